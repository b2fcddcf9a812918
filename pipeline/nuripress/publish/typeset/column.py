"""A puzzle for a newspaper: a picture exactly as wide as its column, in black ink alone."""

import io
import math
from collections.abc import Sequence
from functools import partial

from PIL import Image

from nuripress.errors import InputError
from nuripress.publish.typeset.figures import fitted_figure
from nuripress.publish.typeset.fitting import GAP, FigurePlan, FigureShape, fit
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.style import ENDLESS, MM, Frame, PrintStyle
from nuripress.publish.typeset.typesetter import Data, PictureForm, Typesetter
from nuripress.puzzle import Record
from nuripress.wording.lines import Wording

PPI = 600
"""Line art wants twice what a photograph does."""

_STYLE = PrintStyle(smallest=5, small=7, body=8, heading=13, newsprint=True)
_INSET = 1.5
"""Room for the half of a grid's frame that lies outside it."""
_LEAST_CELL, _PENCIL_CELL, _LARGEST_CELL = 3 * MM, 4.8 * MM, 20 * MM
_ANSWER_SHARE = 0.42


class Column:
    def __init__(self, width: float, wording: Wording, fonts: Fonts) -> None:
        self._width, self.wording = width, wording
        self._room = width - 2 * _INSET
        self._typesetter = Typesetter(_STYLE, wording, fonts)

    def render(
        self,
        record: Record,
        form: PictureForm,
        *,
        series: str,
        dateline: str,
        answers: Sequence[tuple[str, Record]],
    ) -> bytes:
        """A puzzle over its rules and over other puzzles' `answers`, each with a caption."""
        typesetter, wording, puzzle = self._typesetter, self.wording, record.puzzle
        kind = wording.kind(puzzle.kind)
        credits = [
            record.title and kind,
            record.author and wording.say("puzzle.credit", author=record.author),
            record.source and wording.say("web.source", source=record.source),
        ]
        data = {
            "width": self._width,
            "inset": _INSET,
            "series": series,
            "dateline": dateline,
            "title": record.title or kind,
            "level": wording.level(record.difficulty),
            "rank": record.difficulty.rank if record.difficulty else None,
            "credit": " · ".join(filter(None, credits)),
            "figure": fitted_figure(typesetter, puzzle, None, self._puzzle_plan, to_solve=True),
            "key": typesetter.has_key(puzzle.kind, self._room),
            "rules": wording.say(f"column.rules.{puzzle.kind}"),
            "answers": [self._answer(earlier) | {"caption": text} for text, earlier in answers],
        }
        drawn = typesetter.render("column.typ", data, form, PPI)
        return _grey_png(drawn) if form == "png" else drawn

    def _puzzle_plan(self, shape: FigureShape) -> FigurePlan:
        """Several grids, each as wide as the column, would run down a whole page."""
        abreast = ((self._room + GAP) / shape.grids - GAP) / shape.columns - 0.1
        most = _LARGEST_CELL if shape.grids == 1 else max(abreast, _PENCIL_CELL)
        return self._plan(shape, _LEAST_CELL, most)

    def _answer(self, record: Record) -> Data:
        most = min(_ANSWER_SHARE * self._room / record.puzzle.width, 4.5 * MM)
        plan_for = partial(self._plan, least=0, most=most)
        return fitted_figure(self._typesetter, record.puzzle, record.answer, plan_for)

    def _plan(self, shape: FigureShape, least: float, most: float) -> FigurePlan:
        # A word list goes beneath its grid, and grids one under another, rather than shrink it.
        full = min(most, 0.99 * self._room / shape.columns)
        for cell in (max(least, full), least):
            if plan := fit(shape, Frame(self._room, ENDLESS), cell, most):
                return plan
        widest = shape.columns * (max(least, shape.legible) + 0.05)
        needed = math.ceil((max(widest, shape.word_width) + 2 * _INSET) / MM)
        raise InputError(
            f"a {shape.columns}x{shape.rows} grid cannot be read in so narrow a column;"
            f" give a --width of {needed}mm or more"
        )


def _grey_png(data: bytes) -> bytes:
    """With one channel, and with its resolution, from which a layout program takes its width."""
    with Image.open(io.BytesIO(data)) as image:
        image.convert("L").save(saved := io.BytesIO(), "png", dpi=(PPI, PPI))
    return saved.getvalue()
