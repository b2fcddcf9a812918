"""Illustrated solutions: every step of each puzzle with its picture, as a PDF or a web page."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from nuripress.atomic import write_whole
from nuripress.batch.inspection import ExplainResult, explain_record
from nuripress.errors import InputError
from nuripress.kinds.operations.explaining import conclusion
from nuripress.kinds.operations.moments import Moment, moments
from nuripress.kinds.operations.solving import solve
from nuripress.publish.export import ExportLook
from nuripress.publish.typeset.figures import fitted_figure
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.step_cards import Columns, picture_keys
from nuripress.publish.typeset.style import ENDLESS, MM, PAPERS, Frame, style_for
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.publish.web.pages import Web
from nuripress.puzzle import Level, Record

log = logging.getLogger(__name__)

_PAPER, _MARGIN = PAPERS["a4"], 16 * MM
_PAGE = Frame(_PAPER[0] - 2 * _MARGIN, _PAPER[1] - 2 * _MARGIN)
_SCREEN = Frame(2000, 4000)
"""A browser scales a picture to fit, so none is cut short for want of room."""
_STEP_CELL, _STEP_WIDTH, _WHOLE_CELL = 12.0, 100.0, 22.0
_PIXELS = 2.2
"""To a point, where the screen is wide enough."""


class Solutions:
    """Gathers puzzles, and then writes them to the file `out`."""

    def __init__(self, out: Path, look: ExportLook) -> None:
        if out.suffix.lower() not in (".pdf", ".html", ".htm") or out.is_dir():
            raise InputError(f"--out should name a .pdf or .html file, not {out}")
        self._out, self._is_pdf, self._parts = out, out.suffix.lower() == ".pdf", list[Data]()
        self._typesetter = _typesetter(look)

    def add(self, record: Record, explained: ExplainResult) -> None:
        self._parts.append(_part(self._typesetter, record, explained, self._is_pdf))

    def write(self) -> None:
        if self._parts:
            write_whole(self._out, (_pdf if self._is_pdf else _html)(self._typesetter, self._parts))
            log.info("Wrote %s", self._out)


def solution_page(record: Record, look: ExportLook) -> bytes:
    """One puzzle's solution as a web page."""
    typesetter = _typesetter(look)
    return _html(typesetter, [_part(typesetter, record, explain_record(record), paged=False)])


def _typesetter(look: ExportLook) -> Typesetter:
    return Typesetter(replace(style_for(_PAPER[0]), body=10), look.words, look.faces)


def _pdf(typesetter: Typesetter, parts: Sequence[Data]) -> bytes:
    page = {"width": _PAPER[0], "height": _PAPER[1], "margin": _MARGIN}
    return typesetter.render("solution.typ", page | {"title": parts[0]["title"], "parts": parts})


def _html(typesetter: Typesetter, parts: Sequence[Data]) -> bytes:
    for part in parts:
        shown = [part["start"], *part["cards"], *filter(None, [part["end"]])]
        sources = typesetter.embedded(each["figure"] for each in shown)
        for each, source in zip(shown, sources, strict=True):
            each["source"] = source
            each["width"] = round(_PIXELS * each["figure"]["plan"]["width"])
    web = Web(typesetter.wording)
    return web.render("solution.html", parts=parts, icon=web.source("icon.svg")).encode()


def _part(typesetter: Typesetter, record: Record, explained: ExplainResult, paged: bool) -> Data:
    """A puzzle, its steps, and its answer if they lead to one."""
    puzzle, explanation, wording = record.puzzle, explained.explanation, typesetter.wording
    answer = solve(puzzle).answer if explanation.difficulty else None
    steps = list(moments(replace(record, answer=answer))) if explanation.deductions else []
    columns = Columns.most(typesetter, _PAGE, 24, steps) if paged else Columns(typesetter, _SCREEN)
    cards = [_card(columns, number, moment) for number, moment in enumerate(steps, 1)]
    size = wording.say("puzzle.size", width=puzzle.width, height=puzzle.height)
    level, kind = wording.level(explanation.difficulty), wording.kind(puzzle.kind)
    credit = record.author and wording.say("puzzle.credit", author=record.author)
    caption = wording.say("web.caption", kind=kind, level=level, size=size)
    start = fitted_figure(typesetter, puzzle, None, _whole)
    has_key = typesetter.has_key(puzzle.kind, start["plan"]["width"])
    return {
        "title": wording.say("book.solution", title=record.title or kind),
        "subtitle": " · ".join(filter(None, (caption, credit))),
        "rules": wording.rules(puzzle.kind, [puzzle]),
        "keys": picture_keys(wording, steps) if steps else [],
        "start": {"figure": start | {"key": has_key}},
        "end": answer and {"figure": fitted_figure(typesetter, puzzle, answer, _whole)},
        "conclusion": conclusion(puzzle, explanation, explained.flaw, wording),
    } | ({"steps": columns.run(cards)} if paged else {"cards": cards})


def _card(columns: Columns, number: int, moment: Moment) -> Data:
    level = moment.step.level
    aside = "" if level is Level.EASY else columns.typesetter.wording.level(level)
    head = {"number": str(number), "label": "", "aside": aside, "link": None, "measured": False}
    cell = max(_STEP_CELL, _STEP_WIDTH / max(6, moment.puzzle.width))
    return columns.card(moment, cell) | {"head": head}


def _whole(shape: FigureShape) -> FigurePlan:
    """On the page if it can be. One that is too large is scaled down where it is shown."""
    plan = fit(shape, Frame(_PAGE.width, 0.55 * _PAGE.height), 0, _WHOLE_CELL)
    plan = plan or fit(shape, Frame(ENDLESS, ENDLESS), 0, 0)
    assert plan
    return plan
