"""How much faster several workers make a file of puzzles than one does."""

import filecmp
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.generating import generate, recipe_parser


def main():
    parser = recipe_parser(__doc__, "10x10")
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        warm, start, one, many = (Path(name, f"{number}.jsonl") for number in range(4))
        generate(asked, 1, warm)
        start_up = generate(asked, 1, start).seconds
        alone = generate(asked, asked.count, one, "--workers", 1)
        shared = generate(asked, asked.count, many, "--workers", asked.workers)
        if not filecmp.cmp(one, many, shallow=False):
            sys.exit("the two files differ")
    working = (alone.seconds - start_up) / (shared.seconds - start_up)
    print(
        f"{asked.count:,} {asked.difficulty} {asked.size} {asked.kind}, the same bytes both times"
    )
    print(f"1 worker: {alone.seconds:.1f} s, of which {start_up:.1f} s is start-up")
    print(f"{asked.workers} workers: {shared.seconds:.1f} s, parent CPU {shared.parent_cpu:.1f} s")
    print(f"{alone.seconds / shared.seconds:.2f}x as whole commands, {working:.2f}x after start-up")


if __name__ == "__main__":
    main()
