"""What a solver has in their grids, cell by cell, for any kind."""

from dataclasses import dataclass, replace
from typing import Self

from nuripress.kinds.registry import kind_named
from nuripress.puzzle import (
    PAINTED,
    UNDECIDED,
    WHITE,
    Answer,
    Cell,
    Cells,
    Deduction,
    Puzzle,
    answer_grids,
)

Place = tuple[int, ...]
"""A cell as a step gives it: with its grid, if there are several."""


@dataclass(frozen=True)
class Marks:
    puzzle: Puzzle
    signs: dict[Place, str]
    """Paint, a dot or a letter, for each cell that has been marked."""
    clues: frozenset[Place]
    """The cells that are white because they hold a clue, whether they are dotted or not."""

    @classmethod
    def of(cls, puzzle: Puzzle, progress: Answer | None = None) -> Self:
        """From a part-solved grid or an answer; with neither, before the first step."""
        notation = kind_named(puzzle.kind).notation
        grids = answer_grids(puzzle, progress or notation.answer_form.blank(puzzle))
        signs: dict[Place, str] = {}
        clues: set[Place] = set()
        for number, grid in enumerate(grids):
            within = (number,) if len(grids) > 1 else ()
            for row, line in enumerate(grid.rows):
                signs |= {(row, at, *within): s for at, s in enumerate(line) if s != UNDECIDED}
            if notation.has_empty_cells:  # Where every cell has a clue, any may be painted.
                clues |= {(*cell, *within) for cell, _ in grid.puzzle.given()}
        return cls(puzzle, signs, frozenset(clues))

    def is_open(self, cell: Place) -> bool:
        return cell not in self.signs and cell not in self.clues

    def wrong(self, answer: "Marks") -> Cells:
        """The marks that an answer does not have. A dot fits any white cell."""
        unlike = {
            cell
            for cell, sign in self.signs.items()
            if sign != answer.signs[cell] and (sign != WHITE or answer.signs[cell] == PAINTED)
        }
        return tuple(sorted(unlike | (self.clues - answer.clues)))

    def lacking(self, answer: "Marks") -> set[Place]:
        """The paint and the letters of an answer that are still missing. Dots are only notes."""
        needed = {cell for cell, sign in answer.signs.items() if sign != WHITE} - answer.clues
        return {cell for cell in needed if self.signs.get(cell) != answer.signs[cell]}

    def after(self, step: Deduction) -> Self:
        signs = dict.fromkeys(step.paint, PAINTED) | dict.fromkeys(step.white, WHITE)
        dealt = {cell for cell in step.written if self.puzzle.clues[cell[0]][cell[1]]}
        signs |= {cell: text for cell, text in step.written.items() if cell not in dealt}
        return replace(self, signs=self.signs | signs, clues=self.clues | dealt)


def subject_of(step: Deduction) -> Cell:
    """The cell that a step is about, such as the clue of its island."""
    return int(step.facts["row"]) - 1, int(step.facts["column"]) - 1
