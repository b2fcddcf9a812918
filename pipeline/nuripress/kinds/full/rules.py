"""The rules of Full Nurikabe, checked cell by cell."""

from collections.abc import Iterator
from itertools import chain
from typing import cast

from nuripress.kinds.shared import plain_rules as plain
from nuripress.puzzle import Answer, Puzzle, Rows
from nuripress.wording.fault import Fault, counted, fault


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    rows = cast(Rows, answer)
    return plain.first(chain(plain.sea_faults(puzzle, answer), _number_faults(puzzle, rows)))


def _number_faults(puzzle: Puzzle, rows: Rows) -> Iterator[Fault]:
    for island in plain.islands(puzzle, rows):
        for row, column in island:
            if (number := puzzle.clues[row][column]) != len(island):
                cells = counted("cells", len(island))
                yield fault("wrong_number", (row, column), number=number, cells=cells)


def plain_cause(puzzle: Puzzle) -> Fault | None:
    """A number too large for the grid must be painted, and four such may not fill a block."""
    area = puzzle.width * puzzle.height
    too_large = {cell for cell, number in puzzle.given() if cast(int, number) > area}
    for row, column in sorted(too_large):
        if {(row, column + 1), (row + 1, column), (row + 1, column + 1)} <= too_large:
            return fault("oversized_block", (row, column))
    return None


summary = plain.island_count
