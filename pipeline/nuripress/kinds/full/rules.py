"""The rules of Full Nurikabe, checked cell by cell."""

from collections.abc import Iterator
from itertools import chain, compress
from typing import cast

from nuripress.kinds.shared import plain_rules as plain
from nuripress.kinds.shared.plain_bits import bit_grid
from nuripress.puzzle import Answer, Puzzle, Rows, clue_places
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
    grid = bit_grid(puzzle.width, puzzle.height)
    numbers = cast(tuple[int, ...], clue_places(puzzle)[1])
    blocks = grid.blocks(sum(compress(grid.spots, map(len(grid.spots).__lt__, numbers))))
    return fault("oversized_block", grid.first(blocks)) if blocks else None


summary = plain.island_count
