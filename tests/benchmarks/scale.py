"""A run against one ten times as long: time, memory, and that all verify and none repeats."""

import sys
import tempfile
import time
from pathlib import Path

import psutil

from nuripress.batch.run import MAX_COUNT
from nuripress.batch.seen import Seen
from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.fingerprint import fingerprint
from tests.benchmarks.generating import generate, recipe_parser, watched


def report(label, cost):
    print(
        f"{label:<20} {cost.seconds:8.1f} s   parent {cost.parent_mb:4.0f} MB"
        f"   largest worker {cost.worker_mb:4.0f} MB"
    )


def runs(asked, folder):
    generate(asked, 1, folder / "warm.jsonl")
    seconds = []
    for count in (asked.count // 10, asked.count):
        out = folder / f"{count}.jsonl"
        cost = generate(asked, count, out)
        seconds.append(cost.seconds)
        report(f"generate {count:,}", cost)
        report(f"verify {count:,}", watched("verify", out))
        found = [fingerprint(record.puzzle) for record in read_records(out)]
        if not len(found) == len(set(found)) == count:
            sys.exit(f"{len(found):,} records, {len(set(found)):,} different; {count:,} asked for")
    print(f"All verify, none repeats. Ten times the puzzles took {seconds[1] / seconds[0]:.1f}x.")


def duplicate_index(count):
    process = psutil.Process()
    before, started = process.memory_info().rss, time.process_time()
    seen = Seen()
    new = sum(seen.add(f"{number:032x}") for number in range(count))
    megabytes = (process.memory_info().rss - before) / 1e6
    each = (time.process_time() - started) / count * 1e6
    print(f"The duplicate index of {new:,} puzzles: {megabytes:.0f} MB, {each:.1f} µs each.")


def main():
    parser = recipe_parser(__doc__, "7x7")
    parser.add_argument("--count", type=int, default=100_000, help="of the longer run")
    parser.add_argument("--index", type=int, default=MAX_COUNT, help="fingerprints to index")
    asked = parser.parse_args()
    if asked.index:
        duplicate_index(asked.index)
    if asked.count:
        with tempfile.TemporaryDirectory() as folder:
            runs(asked, Path(folder))


if __name__ == "__main__":
    main()
