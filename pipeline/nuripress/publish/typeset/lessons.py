"""How a kind is taught in print: its solved example, a walk through it, and its techniques."""

from collections import Counter
from collections.abc import Sequence

from nuripress.kinds.operations.moments import Moment
from nuripress.phrase import Joined
from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.cards import TooLargeError
from nuripress.publish.typeset.figures import fitted_figure
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.step_cards import Columns, matched_words
from nuripress.publish.typeset.style import MM, Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Puzzle

_COLUMN = 24
"""In ems: room for a small grid with its text beside it."""
_CELL = 1.7
"""In units of the body type."""
_LARGE_CELLS = 10 * MM, 14 * MM
_LARGE_SURROUND = 46.0
"""The height of a card's column numbers, and its share of the space between cards."""


def example_figures(typesetter: Typesetter, kind: str, frame: Frame, side: float) -> list[Data]:
    """The example and its answer, each with a caption, in grids about `side` wide."""
    puzzle, answer = example(kind, typesetter.wording.language)

    def plan_for(shape: FigureShape) -> FigurePlan:
        if plan := fit(shape, frame, 0, side / puzzle.width):
            return plan
        raise TooLargeError(puzzle)

    return [
        fitted_figure(typesetter, puzzle, shown, plan_for)
        | {"caption": typesetter.wording.say(key)}
        for shown, key in ((None, "book.example"), (answer, "book.example_answer"))
    ]


def lesson_cards(typesetter: Typesetter, moments: Sequence[Moment], frame: Frame) -> Data:
    """Steps that are read with no puzzle at hand, so each has its word list if there is one."""
    style, say = typesetter.style, typesetter.wording.say
    columns = Columns.most(typesetter, frame, _COLUMN)
    cards: list[Data] = []
    for moment in moments:
        cell = _CELL * min(style.body, 10)
        # On a narrow page text goes beneath its picture, and the first card follows a heading.
        if style.large_print and (cards or frame.width >= _COLUMN * style.body):
            cell = _large_cell(moment.puzzle, frame)
        card = columns.card(moment, cell)
        if moment.puzzle.words:
            card["note"] = say("explain.words", words=Joined(_word_list(moment), ", "))
        cards.append(card)
    return columns.run(cards)


def _word_list(moment: Moment) -> tuple[object, ...]:
    """The words that are matched with a letter, and then the rest."""
    rest = Counter(moment.puzzle.words)
    for alike in moment.words.values():
        rest[max(alike, key=rest.__getitem__)] -= 1
    return *matched_words(moment), *sorted(rest.elements())


def _large_cell(puzzle: Puzzle, frame: Frame) -> float:
    """The cell with which a whole number of cards fills a page of large print."""
    least, most = _LARGE_CELLS
    cards = max(1, frame.height // (puzzle.height * least + _LARGE_SURROUND))
    return min(most, (frame.height / cards - _LARGE_SURROUND) / puzzle.height)
