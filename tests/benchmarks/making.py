"""The time to make a puzzle, over the time that the referee needs just to check it.

One process, warm, with grading and the final proof. Making and checking take turns, so that a noisy
machine slows both alike. Every puzzle that is checked must be accepted.
"""

import argparse
import runpy
import sys
import time
from pathlib import Path
from statistics import mean, median

from nuripress.errors import InputError
from nuripress.kinds.operations.files import record_to_json
from nuripress.kinds.operations.making import check_recipe, make, prepare
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.puzzle import Level
from nuripress.recipe import Recipe
from tests.samples import SHARED

MAIN_KINDS = ("nurikabe", "nurimeizu")
MOST_CHECKED = 100

# Width, height, level, how many to make, and the target ratio.
MAIN_ROWS = [
    (10, 10, "easy", 1000, 0.5),
    (10, 10, "medium", 1000, 0.5),
    (10, 10, "hard", 1000, 2),
    (10, 10, "expert", 1000, 8),
    (20, 20, "medium", 30, 3),
    (30, 30, "medium", 10, 5),
    (36, 20, "medium", 10, 5),
]


def rows_of(kind):
    if kind.name in MAIN_KINDS:
        return MAIN_ROWS
    largest = kind.sides[-1]
    return [(8, 8, "medium", 100, 10), *((largest, largest, level, 5, None) for level in Level)]


def timed(function, *arguments):
    started = time.perf_counter()
    result = function(*arguments)
    return result, time.perf_counter() - started


def measure(recipe, count, judge):
    """The seconds to make each puzzle, and to check an even sample of them."""
    prepare(recipe)
    making, checking = [], []
    for number in range(count):
        record, seconds = timed(make, recipe, f"bench {number}".encode())
        making.append(seconds)
        if number % -(-count // MOST_CHECKED) == 0:
            verdict, seconds = timed(judge, record_to_json(record), 600)
            if verdict != "ok":
                sys.exit(f"the referee says {verdict!r} of {record_to_json(record)}")
            checking.append(seconds)
    return making, checking


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=[kind.name for kind in KINDS])
    parser.add_argument("--referee", type=Path, default=SHARED / "referee.py")
    parser.add_argument("--share", type=float, default=1, help="make this share of each count")
    options = parser.parse_args()
    if not options.referee.is_file():
        parser.error(f"there is no referee at {options.referee}; give --referee")
    judge = runpy.run_path(str(options.referee))["judge"]
    print("| puzzle | made | mean ms | slowest / median | referee ms | ratio | target |")
    print("| --- |" + " ---: |" * 6)
    for kind in map(kind_named, options.kinds):
        for width, height, level, count, target in rows_of(kind):
            recipe = Recipe(kind.name, width, height, Level(level))
            try:
                check_recipe(recipe)
            except InputError:
                continue
            making, checking = measure(recipe, max(1, round(count * options.share)), judge)
            print(
                f"| {kind.name} {width}x{height} {level} | {len(making)} "
                f"| {mean(making) * 1e3:.1f} | {max(making) / median(making):.1f} "
                f"| {mean(checking) * 1e3:.1f} | {mean(making) / mean(checking):.2f} "
                f"| {target or ''} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
