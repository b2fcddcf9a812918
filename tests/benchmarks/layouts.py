"""How many published 10x10 Nurikabe layouts, with their values blanked, are filled at a level."""

import argparse
import time
from statistics import median

from nuripress import NuripressError, read
from nuripress.kinds.operations.making import make, prepare
from nuripress.layout import ANY_CLUE, ClueLayout
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme
from tests.samples import SHARED, keeps_layout


class TooSlowError(Exception):
    pass


def seconds_to_fill(puzzle, level, limit):
    layout = ClueLayout(tuple(tuple(clue and ANY_CLUE for clue in row) for row in puzzle.clues))
    started = time.process_time()

    def watch(*_):
        if time.process_time() - started > limit:
            raise TooSlowError

    try:
        record = make(Recipe("nurikabe", 10, 10, level, Theme(layout=layout)), b"fill", watch)
    except (NuripressError, TooSlowError):
        return None
    assert keeps_layout(record.puzzle, layout)
    return time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--difficulty", type=Level, default=Level.HARD)
    parser.add_argument("--every", type=int, default=1, help="take only each Nth puzzle")
    parser.add_argument("--seconds", type=float, default=10, help="of CPU, for each")
    args = parser.parse_args()
    puzzles = (record.puzzle for record in read(SHARED / "puzzles" / "nurikabe.jsonl"))
    puzzles = [puzzle for puzzle in puzzles if puzzle.width == puzzle.height == 10][:: args.every]
    prepare(Recipe("nurikabe", 10, 10))
    times = [seconds_to_fill(puzzle, args.difficulty, args.seconds) for puzzle in puzzles]
    filled = [seconds for seconds in times if seconds is not None]
    print(
        f"{len(filled)} of {len(times)} filled at {args.difficulty} within {args.seconds:g} s;"
        f" median {1000 * median(filled):.0f} ms, slowest {max(filled):.1f} s"
    )


if __name__ == "__main__":
    main()
