"""Puzzles and answers as pictures with nothing round them, for a column or a feed."""

from collections.abc import Iterable

from nuripress.errors import InputError
from nuripress.publish.typeset.figures import fitted_figure
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.style import ENDLESS, MM, Frame, PrintStyle
from nuripress.publish.typeset.typesetter import Data, PictureForm, Typesetter
from nuripress.puzzle import Record
from nuripress.wording.files import load_wording
from nuripress.wording.lines import Wording

CELL = 9 * MM
PRINT_PPI = 300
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
    if answer and record.answer is None:
        raise InputError("this puzzle has no answer to draw.")
    shown = record.answer if answer else None
    figure = fitted_figure(typesetter, record.puzzle, shown, _compact, to_solve=True)
    key = not answer and typesetter.has_key(record.puzzle.kind, figure["plan"]["width"])
    return figure | {"key": key}


def _compact(shape: FigureShape) -> FigurePlan:
    """Wide enough for two grids abreast and not three."""
    room = Frame(2.2 * CELL * shape.columns + 30 + shape.words * shape.word_width, ENDLESS)
    if plan := fit(shape, room, CELL, CELL):
        return plan
    raise InputError("this puzzle is too large to draw.")
