"""This checkout against release 1, taking turns, through the public API and the command line.

Calls are timed in CPU seconds on one core, with kernels compiled; commands by the clock, on two.
"""

import argparse
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import mean

from tests.benchmarks.installations import Installation, release_1
from tests.samples import ROOT, SHARED

SIDES = {10: 40, 15: 16, 20: 8, 25: 5, 30: 5}
"""For the time per cell: how many puzzles of each side are made."""

# The sections of the sample book, without the keys that release 1 would refuse.
BOOK = "title: Islands and Mazes\ncode: bench\nhints: yes\nsections:\n" + "".join(
    f"  - {{kind: {kind}, size: {size}, difficulty: {level}, count: {count}, per_page: {fit}}}\n"
    for kind in ("nurikabe", "nurimeizu")
    for size, level, count, fit in [
        ("7x7", "easy", 12, 4),
        ("10x10", "medium", 12, 2),
        ("12x12", "hard", 8, 1),
        ("10x10", "expert", 4, 1),
    ]
)


class Match:
    """Each method gives release 1's seconds and ours, or None if it cannot be run."""

    def __init__(self, sides, asked, folder):
        self.sides, self.asked, self.folder = sides, asked, folder
        self._made = {}

    def scaled(self, count):
        return max(1, round(count * self.asked.share))

    def turns(self, count, run, summary=mean):
        times = [[run(side, turn) for side in self.sides] for turn in range(count)]
        return [summary(column) for column in zip(*times, strict=True)]

    def solve(self, kind):
        if not (path := self.asked.puzzles / f"{kind}.jsonl").is_file():
            print(f"There is no {path}; give its folder as --puzzles.", file=sys.stderr)
            return None
        most = self.scaled(150)
        return self.turns(7, lambda side, _: side.call("solve", path=str(path), most=most), min)

    def verify(self):
        """A thousand puzzles over and over, since making them all would take minutes."""
        few, many = self.folder / "few.jsonl", self.folder / "many.jsonl"
        recipe = ("nurikabe", "--size", "7x7", "--code", "bench", "--count", 1000)
        self.sides[0].command("generate", *recipe, "--out", few)
        many.write_bytes(few.read_bytes() * self.scaled(20))
        self.turns(1, lambda side, _: side.command("verify", few))
        return self.turns(1, lambda side, _: side.command("verify", many))

    def generate(self, kind, size, level, count, plain=False, **theme):
        def make(side, turn, **changes):
            options = {"kind": kind, "size": size, "difficulty": level, "code": f"bench {turn}"}
            return side.call(
                "generate", **options | theme | (side.plain if plain else {}) | changes
            )

        if (key := (kind, size, level, count, plain, *theme.items())) not in self._made:
            self.turns(1, partial(make, difficulty="medium"))
            self._made[key] = self.turns(self.scaled(count), make)
        return self._made[key]

    def first(self, *arguments):
        def run(side, _):
            with tempfile.TemporaryDirectory() as folder:
                given = [each.format(folder=folder, book=book) for each in arguments]
                return side.command(*given, NURIPRESS_CACHE=f"{folder}/cache")

        book = self.folder / "book.yaml"
        book.write_text(BOOK)
        return self.turns(self.scaled(1), run)


def making(*recipe, **theme):
    return lambda match: match.generate(*recipe, **theme)


# By name: the label, the target, and how to measure it.
ROWS = {
    "solve-nurikabe": ("`solve`, published Nurikabe", 3, lambda match: match.solve("nurikabe")),
    "solve-nurimeizu": ("`solve`, published Nurimeizu", 5, lambda match: match.solve("nurimeizu")),
    "verify": ("`verify` of a large file, two cores", 3, Match.verify),
    "20-hard": (
        "plain Nurikabe 20x20 hard",
        4,
        making("nurikabe", 20, "hard", SIDES[20], plain=True),
    ),
    "30-medium": (
        "plain Nurikabe 30x30 medium",
        3,
        making("nurikabe", 30, "medium", SIDES[30], plain=True),
    ),
    "30-hard": (
        "plain Nurikabe 30x30 hard",
        6,
        making("nurikabe", 30, "hard", SIDES[30], plain=True),
    ),
    "symmetry": (
        "Nurikabe 10x10 medium, `symmetry: point`",
        4,
        making("nurikabe", 10, "medium", 20, symmetry="point"),
    ),
    "clues": ("Nurikabe 10x10 medium, `clues: 4`", 5, making("nurikabe", 10, "medium", 8, clues=4)),
    "nurimeizu": ("Nurimeizu 30x30 expert", 5, making("nurimeizu", 30, "expert", 6)),
    "double": ("Double 8x8 medium", 4, making("double", 8, "medium", 12)),
    "word": ("Word 8x8 medium", 3, making("word", 8, "medium", 25)),
    "first-generate": (
        "a first `generate`, empty cache, two cores",
        1.8,
        lambda match: match.first("generate", "nurikabe", "--code", "bench"),
    ),
    "first-book": (
        "a first `book`, empty cache, two cores",
        1.8,
        lambda match: match.first("book", "{book}", "--out", "{folder}/book"),
    ),
}
PER_CELL = "per-cell"


def shown(seconds):
    for unit, name in ((1, "s"), (1e-3, "ms"), (1e-6, "µs")):
        if seconds >= unit or name == "µs":
            return f"{seconds / unit:.{1 if seconds < 10 * unit else 0}f} {name}"


def table_row(label, times, *more):
    old, new = times
    cells = (label, shown(old), shown(new), f"{old / new:.1f}", *more)
    return f"| {' | '.join(map(str, cells))} |"


def print_targets(match, names):
    print("| | release 1 | now | times as fast | target |\n| --- |" + " ---: |" * 4)
    for label, target, measure in map(ROWS.get, names):
        times = measure(match)
        print(table_row(label, times, target) if times else f"| {label} | | | not run | {target} |")
    print()


def print_per_cell(match):
    print("| plain Nurikabe, a cell | release 1 | now | times as fast |\n| --- |" + " ---: |" * 3)
    for level in ("medium", "hard"):
        for side, count in SIDES.items():
            times = match.generate("nurikabe", side, level, count, plain=True)
            print(table_row(f"{side}x{side} {level}", [each / side**2 for each in times]))


def main(arguments=None):
    every = [*ROWS, PER_CELL]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=every, help=f"any of {', '.join(every)}")
    parser.add_argument("--release-1", type=Path, help="its installation; by default from git")
    parser.add_argument("--puzzles", type=Path, default=SHARED / "puzzles", help="published ones")
    parser.add_argument("--share", type=float, default=1, help="multiplies the size of each sample")
    asked = parser.parse_args(arguments)
    if unknown := [name for name in asked.rows if name not in every]:
        parser.error(f"there is no row {unknown[0]}; the rows are {', '.join(every)}")
    ours = Installation("this checkout", plain={"style": "plain"})
    ours.settings["PYTHONPATH"] = str(ROOT / "pipeline")
    with tempfile.TemporaryDirectory() as name, closing(ours):
        folder = Path(name)
        with closing(release_1(asked.release_1, folder)) as old:
            match = Match((old, ours), asked, folder)
            if names := [name for name in asked.rows if name in ROWS]:
                print_targets(match, names)
            if PER_CELL in asked.rows:
                print_per_cell(match)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    main()
