"""What probing has left of a puzzle, as plain data."""

from dataclasses import dataclass

from nuripress.engine.board import column_of, row_of
from nuripress.engine.view import View, cells_of
from nuripress.kinds.shared.plain_rules import groups
from nuripress.puzzle import Cell, Puzzle


@dataclass(frozen=True)
class Prospect:
    """An island: the cells that it has, and all that it might have. A `?` has no size."""

    clue: Cell
    size: int | None
    cells: frozenset[Cell]
    reach: frozenset[Cell]


@dataclass(frozen=True)
class Remainder:
    puzzle: Puzzle
    white: frozenset[Cell]
    islands: tuple[Prospect, ...]
    """Finished ones too. What none of them reaches is painted."""


def remainder_of(puzzle: Puzzle, position: View) -> Remainder:
    """Read a position that propagation has brought to rest."""
    growing = {(row_of(each.clue), column_of(each.clue)): each for each in position.islands}
    white = cells_of(position.white)
    pieces = {cell: piece for piece in groups(puzzle, white) for cell in piece}
    islands = []
    for clue, size in puzzle.given():
        cells = reach = pieces[clue]
        if clue in growing:
            cells, reach = cells_of(growing[clue].cells), cells_of(growing[clue].reach)
        known_size = size if isinstance(size, int) else None
        islands.append(Prospect(clue, known_size, frozenset(cells), frozenset(reach)))
    return Remainder(puzzle, frozenset(white), tuple(islands))
