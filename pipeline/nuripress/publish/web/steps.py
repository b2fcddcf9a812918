"""The engine's steps as the player takes them, for its hints and lessons.

The player numbers cells in reading order, grid after grid. `Step` in player/steps.js is the form.
"""

from functools import partial
from itertools import takewhile
from typing import Any

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.marks import Marks, Place, subject_of
from nuripress.kinds.operations.moments import Moment
from nuripress.kinds.shared.plain_rules import islands
from nuripress.puzzle import WHITE, Answer, Deduction, Puzzle, answer_grids
from nuripress.wording.lines import Wording

CLAIM = "+"
"""In one of two grids, the mark of a number that belongs there."""


def hints_for(puzzle: Puzzle, answer: Answer, wording: Wording) -> list[dict[str, Any]]:
    return [_step_to_json(puzzle, answer, step, wording) for step in explain(puzzle).deductions]


def lesson_to_json(moment: Moment, answer: Answer, wording: Wording) -> dict[str, Any]:
    return {
        "start": sorted(_numbered(Marks.of(moment.puzzle, moment.before))),
        "known": _words_found(moment, wording) if moment.puzzle.words else [],
        "step": _step_to_json(moment.puzzle, answer, moment.step, wording),
    }


def _step_to_json(
    puzzle: Puzzle, answer: Answer, step: Deduction, wording: Wording
) -> dict[str, Any]:
    number = partial(_number, puzzle)
    data = {
        "level": step.level.rank,
        "text": wording.sentence(puzzle.kind, step),
        "because": [*map(number, step.because)],
        "marks": _numbered(Marks(puzzle, {}, frozenset()).after(step)),
    }
    if step.sentence and _names_a_word(step):
        rows = answer_grids(puzzle, answer)[0].rows
        island = next(each for each in islands(puzzle, rows) if subject_of(step) in each)
        data["naming"] = {"words": step.sentence.names["word"], "island": [*map(number, island)]}
    return data


def _number(puzzle: Puzzle, cell: Place) -> int:
    row, column, grid = (*cell, 0)[:3]
    return (grid * puzzle.height + row) * puzzle.width + column


def _numbered(marks: Marks) -> list[tuple[int, str]]:
    """The player writes no letter over a clue."""
    dots = dict.fromkeys(marks.clues & marks.signs.keys(), WHITE)
    signs = marks.signs | dots | {cell: CLAIM for cell in marks.clues if len(cell) == 3}
    return [(_number(marks.puzzle, cell), sign) for cell, sign in signs.items()]


def _words_found(moment: Moment, wording: Wording) -> list[str]:
    """A sentence for each word that earlier steps have named but not written: no mark shows it."""
    found = {}
    for step in takewhile(lambda step: step != moment.step, explain(moment.puzzle).deductions):
        if step.sentence and _names_a_word(step):
            found[subject_of(step)] = wording.say("web.player.lesson.named", **step.sentence.names)
        elif step.written:
            found.pop(subject_of(step), None)
    return [*found.values()]


def _names_a_word(step: Deduction) -> bool:
    return "word" in step.facts and not (step.paint or step.white or step.written)
