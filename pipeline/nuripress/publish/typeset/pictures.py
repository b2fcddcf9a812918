"""Puzzles and answers as pictures with nothing round them, for a column or a feed."""

from collections.abc import Iterable
from typing import Literal

from nuripress.errors import InputError
from nuripress.publish.typeset.figures import (
    answer_figure,
    answer_shape,
    puzzle_figure,
    puzzle_shape,
)
from nuripress.publish.typeset.fitting import fit
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.style import MM, Frame, PrintStyle
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Record
from nuripress.wording.files import load_wording
from nuripress.wording.lines import Wording

PictureForm = Literal["svg", "png", "pdf"]

CELL = 9 * MM
PRINT_PPI = 300
_ENDLESS = 1e6
_STYLE = PrintStyle(small=9, body=12)


def picture(
    shown: Record | Iterable[Record],
    form: PictureForm,
    *,
    answer: bool = False,
    ppi: float = PRINT_PPI,
    wording: Wording | None = None,
    fonts: Fonts | None = None,
) -> bytes:
    """One puzzle, or its stored answer, with cells of 9 mm. `ppi` applies to a PNG.

    A PDF may hold several, each on a page of its own size.
    """
    typesetter = Typesetter(_STYLE, wording or load_wording(), fonts or Fonts())
    records = [shown] if isinstance(shown, Record) else shown
    figures = [_figure(typesetter, record, answer) for record in records]
    return typesetter.render("picture.typ", {"figures": figures}, form, ppi)


def _figure(typesetter: Typesetter, record: Record, answer: bool) -> Data:
    puzzle = record.puzzle
    shape = (answer_shape if answer else puzzle_shape)(typesetter, [puzzle])
    # Wide enough for two grids abreast and not three, which keeps a picture compact.
    room = Frame(2.2 * CELL * puzzle.width + 30 + shape.words * shape.word_width, _ENDLESS)
    plan = fit(shape, room, CELL, CELL)
    if plan is None:
        raise InputError("this puzzle is too large to draw.")
    if not answer:
        key = typesetter.has_key(puzzle.kind, plan.width)
        return puzzle_figure(typesetter, puzzle, plan) | {"key": key}
    if record.answer is None:
        raise InputError("this puzzle has no answer to draw.")
    return answer_figure(typesetter, puzzle, record.answer, plan) | {"key": False}
