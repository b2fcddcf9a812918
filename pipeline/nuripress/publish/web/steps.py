"""The engine's steps as the player takes them, for its hints and lessons.

The player numbers cells in reading order, grid after grid. `Step` in player/steps.js is the form.
"""

from collections.abc import Sequence
from typing import Any, cast

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.shared.plain_rules import islands
from nuripress.puzzle import PAINTED, WHITE, Answer, Deduction, Puzzle, answer_grids
from nuripress.wording.lines import Wording

CLAIM = "+"
"""In one of two grids, the mark of a number that belongs there."""


def hints_for(puzzle: Puzzle, answer: Answer, wording: Wording) -> list[dict[str, Any]]:
    steps = explain(puzzle).deductions
    solution = PlayerSteps(puzzle, answer, steps)
    return [solution.to_json(index, wording) for index in range(len(steps))]


class PlayerSteps:
    """The steps that solve one puzzle, from its first."""

    def __init__(self, puzzle: Puzzle, answer: Answer, steps: Sequence[Deduction]) -> None:
        self._puzzle, self._steps = puzzle, steps
        self._grids = answer_grids(puzzle, answer)
        self._dealt_at = {
            cell: index
            for index, step in enumerate(steps)
            for cell in step.white
            if len(cell) == 3 and self._grids[cell[2]].puzzle.clues[cell[0]][cell[1]] is not None
        }
        """A number's cell may be found white before it is dealt to its grid, but never after."""

    def marks(self, index: int) -> dict[int, str]:
        """What a step enters. One that only finds an island's word enters nothing."""
        step = self._steps[index]
        marks = dict.fromkeys(step.paint, PAINTED)
        marks |= {
            cell: CLAIM if self._dealt_at.get(cell) == index else WHITE for cell in step.white
        }
        if "spelling" in step.facts:
            rows, clues = self._grids[0].rows, self._puzzle.clues
            marks |= {(r, c): rows[r][c] for r, c in self._island(step) if clues[r][c] is None}
        return {self._number(cell): mark for cell, mark in marks.items()}

    def to_json(self, index: int, wording: Wording) -> dict[str, Any]:
        step, marks = self._steps[index], self.marks(index)
        data = {
            "level": step.level.rank,
            "text": wording.sentence(self._puzzle.kind, step),
            "because": [*map(self._number, step.because)],
            "marks": [*marks.items()],
        }
        if not marks and step.sentence and "word" in step.sentence.names:
            words = cast(Sequence[str], step.sentence.names["word"])
            island = [*map(self._number, self._island(step))]
            data["naming"] = {"words": [*words], "island": island}
        return data

    def _island(self, step: Deduction) -> Sequence[tuple[int, int]]:
        clue = int(step.facts["row"]) - 1, int(step.facts["column"]) - 1
        return next(each for each in islands(self._puzzle, self._grids[0].rows) if clue in each)

    def _number(self, cell: tuple[int, ...]) -> int:
        row, column, grid = (*cell, 0)[:3]
        return (grid * self._puzzle.height + row) * self._puzzle.width + column
