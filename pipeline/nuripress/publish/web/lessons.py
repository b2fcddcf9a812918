"""A lesson as the player takes it: the marks that it starts with, and the step to make."""

from typing import Any

from nuripress.kinds.operations.moments import Moment
from nuripress.publish.web.steps import CLAIM, PlayerSteps
from nuripress.puzzle import PAINTED, UNDECIDED, WHITE, Answer, Puzzle, answer_grids
from nuripress.wording.lines import Wording


def lesson_to_json(moment: Moment, answer: Answer, wording: Wording) -> dict[str, Any]:
    start, end = (_marks(moment.puzzle, each) for each in (moment.before, moment.after))
    step = PlayerSteps(moment.puzzle, answer, [moment.step]).to_json(0, wording)
    # Out of its solution, a step cannot tell a number that is dealt from one that is only white.
    step["marks"] = [(cell, mark) for cell, mark in end.items() if start.get(cell) != mark]
    return {"start": [*start.items()], "step": step}


def _marks(puzzle: Puzzle, progress: Answer) -> dict[int, str]:
    grids, marks = answer_grids(puzzle, progress), {}
    for index, grid in enumerate(grids):
        clues = (clue for row in grid.puzzle.clues for clue in row)
        cells = zip("".join(grid.rows), clues, strict=True)
        for cell, (sign, clue) in enumerate(cells, index * puzzle.width * puzzle.height):
            if clue is not None and len(grids) > 1:
                marks[cell] = CLAIM
            elif sign != UNDECIDED:
                marks[cell] = sign if clue is None or sign == PAINTED else WHITE
    return marks
