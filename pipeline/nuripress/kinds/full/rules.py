"""The rules of Full Nurikabe, checked cell by cell."""

from collections.abc import Iterator
from itertools import chain
from typing import cast

from nuripress.formats.notation import at, counted
from nuripress.kinds.shared import plain_rules as plain
from nuripress.puzzle import Answer, Puzzle, Rows


def broken_rule(puzzle: Puzzle, answer: Answer) -> str | None:
    rows = cast(Rows, answer)
    return plain.first(chain(plain.sea_faults(puzzle, answer), _number_faults(puzzle, rows)))


def _number_faults(puzzle: Puzzle, rows: Rows) -> Iterator[str]:
    for island in plain.islands(puzzle, rows):
        for row, column in island:
            if (number := puzzle.clues[row][column]) != len(island):
                cells = counted(len(island), "cell")
                yield f"the {number} at {at((row, column))} lies in an island of {cells}"


def plain_cause(puzzle: Puzzle) -> str | None:
    """A number too large for the grid must be painted, and four such may not fill a block."""
    area = puzzle.width * puzzle.height
    too_large = {cell for cell, number in puzzle.given() if cast(int, number) > area}
    for row, column in sorted(too_large):
        if {(row, column + 1), (row + 1, column), (row + 1, column + 1)} <= too_large:
            return f"every number in the 2x2 block from {at((row, column))} is larger than the grid"
    return None


summary = plain.island_count
