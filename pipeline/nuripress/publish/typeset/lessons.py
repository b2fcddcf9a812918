"""How a kind is taught in print: its solved example, a walk through it, and its techniques."""

from collections.abc import Sequence

from nuripress.kinds.operations.moments import Moment
from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.cards import TooLargeError
from nuripress.publish.typeset.figures import answer_figure, answer_shape, clue_shape, puzzle_figure
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.step_cards import Columns, card_run, most_columns, step_card
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Puzzle

_COLUMN = 24
"""In ems: room for a small grid with its text beside it."""
_CELL = 1.7
"""In units of the body type."""


def example_figures(typesetter: Typesetter, kind: str, frame: Frame, side: float) -> list[Data]:
    """The example and its answer, each with a caption, in grids about `side` wide."""
    puzzle, answer = example(kind)
    cell = side / puzzle.width
    asked = _plan(clue_shape(typesetter, [puzzle]), puzzle, frame, cell)
    solved = _plan(answer_shape(typesetter, [puzzle]), puzzle, frame, cell)
    say = typesetter.wording.say
    return [
        puzzle_figure(typesetter, puzzle, asked) | {"caption": say("book.example")},
        answer_figure(typesetter, puzzle, answer, solved) | {"caption": say("book.example_answer")},
    ]


def lesson_cards(typesetter: Typesetter, moments: Sequence[Moment], frame: Frame) -> Data:
    """Steps that are read with no puzzle at hand, so each has its word list if there is one."""
    style, say = typesetter.style, typesetter.wording.say
    columns = Columns(frame, most_columns(style, frame, _COLUMN))
    cell = _CELL * min(style.body, 10)
    cards = []
    for moment in moments:
        words = ", ".join(sorted(moment.puzzle.words or ()))
        note = words and say("explain.words", words=words)
        cards.append(step_card(typesetter, moment, columns, cell) | {"note": note})
    return card_run(style, cards, columns)


def _plan(shape: FigureShape, puzzle: Puzzle, frame: Frame, cell: float) -> FigurePlan:
    if plan := fit(shape, frame, 0, cell):
        return plan
    raise TooLargeError(puzzle)
