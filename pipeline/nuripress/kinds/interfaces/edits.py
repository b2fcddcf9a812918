"""The small changes that a repair may make to a puzzle of some kind."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from nuripress.puzzle import Cell, Clue, Puzzle

CLUES, ROOMS = "clues", "rooms"


class Edit(NamedTuple):
    """What some cells are to hold."""

    cells: tuple[tuple[Cell, Clue | None], ...]
    strangeness: int = 0
    """Orders the edits of as many cells: from 0 for the one that a setter would think of first."""
    field: str = CLUES

    def made_to(self, puzzle: Puzzle) -> Puzzle:
        rows = list(getattr(puzzle, self.field))
        for (row, column), value in self.cells:
            rows[row] = (*rows[row][:column], value, *rows[row][column + 1 :])
        return replace(puzzle, **{self.field: tuple(rows)})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Edits:
    """Any clue may also be moved and, where cells may be empty, taken away."""

    values: Callable[[Puzzle, Clue | None], Sequence[Clue]]
    """What may stand in place of a clue, or in an empty cell, with the nearest first."""
    only_moved: tuple[Clue, ...] = ()
    more: Callable[[Puzzle], Iterable[Edit]] = lambda puzzle: ()
