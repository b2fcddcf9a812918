"""Illustrated solutions: every step of each puzzle with its picture, as a PDF or a web page."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from nuripress.atomic import write_whole
from nuripress.batch.inspection import ExplainResult, explain_record
from nuripress.errors import InputError
from nuripress.kinds.operations.explaining import conclusion
from nuripress.kinds.operations.moments import Moment, moments
from nuripress.kinds.operations.solving import solve
from nuripress.publish.export import ExportLook
from nuripress.publish.typeset.figures import answer_figure, answer_shape, clue_shape, puzzle_figure
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.step_cards import (
    Columns,
    card_run,
    columns_for,
    most_columns,
    step_card,
)
from nuripress.publish.typeset.style import MM, PAPERS, Frame, style_for
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.publish.web.pages import Web
from nuripress.puzzle import Level, Record
from nuripress.wording.lines import Wording

log = logging.getLogger(__name__)

_PAPER, _MARGIN = PAPERS["a4"], 16 * MM
_PAGE = Frame(_PAPER[0] - 2 * _MARGIN, _PAPER[1] - 2 * _MARGIN)
_SCREEN = Frame(2000, 4000)
"""A browser scales a picture to fit, so none is cut short for want of room."""
_STEP_CELL, _STEP_WIDTH, _WHOLE_CELL = 12.0, 100.0, 22.0
_PIXELS = 2.2
"""To a point, where the screen is wide enough."""


@dataclass(frozen=True)
class _Worked:
    """A puzzle to be illustrated. Its record has an answer if the steps lead to one."""

    record: Record
    conclusion: str
    has_steps: bool


class Solutions:
    """Gathers puzzles, and then writes them to one file."""

    def __init__(self, out: Path, look: ExportLook) -> None:
        if out.suffix.lower() not in _WRITERS or out.is_dir():
            raise InputError(f"--out should name a .pdf or .html file, not {out}")
        self._out, self._worked = out, list[_Worked]()
        self._typesetter = _typesetter(look)

    def add(self, record: Record, explained: ExplainResult) -> None:
        self._worked.append(_worked(record, explained, self._typesetter.wording))

    def write(self) -> None:
        if self._worked:
            writer = _WRITERS[self._out.suffix.lower()]
            write_whole(self._out, writer(self._typesetter, self._worked))
            log.info("Wrote %s", self._out)


def solution_page(record: Record, look: ExportLook) -> bytes:
    """One puzzle's solution as a web page."""
    return _html(_typesetter(look), [_worked(record, explain_record(record), look.words)])


def _typesetter(look: ExportLook) -> Typesetter:
    return Typesetter(replace(style_for(_PAPER[0]), body=10), look.words, look.faces)


def _worked(record: Record, explained: ExplainResult, wording: Wording) -> _Worked:
    puzzle, explanation = record.puzzle, explained.explanation
    answer = solve(puzzle).answer if explanation.difficulty else None
    return _Worked(
        replace(record, answer=answer, difficulty=explanation.difficulty),
        conclusion(puzzle, explanation, explained.flaw, wording),
        bool(explanation.deductions),
    )


def _pdf(typesetter: Typesetter, solutions: Sequence[_Worked]) -> bytes:
    def part(worked: _Worked) -> Data:
        steps = _steps(worked)
        columns = columns_for(typesetter, steps, _PAGE, most_columns(typesetter.style, _PAGE, 24))
        run = card_run(typesetter.style, list(_cards(typesetter, steps, columns)), columns)
        return _frame(typesetter, worked, steps) | {"steps": run}

    parts = [part(worked) for worked in solutions]
    page = {"width": _PAPER[0], "height": _PAPER[1], "margin": _MARGIN}
    return typesetter.render("solution.typ", page | {"title": parts[0]["title"], "parts": parts})


def _html(typesetter: Typesetter, solutions: Sequence[_Worked]) -> bytes:
    def part(worked: _Worked) -> Data:
        steps = _steps(worked)
        cards = list(_cards(typesetter, steps, Columns(_SCREEN, 1)))
        data = _frame(typesetter, worked, steps)
        shown = [data["start"], *cards, *filter(None, [data["end"]])]
        sources = typesetter.embedded(each["figure"] for each in shown)
        for each, source in zip(shown, sources, strict=True):
            each["source"] = source
            each["width"] = round(_PIXELS * each["figure"]["plan"]["width"])
        return data | {"cards": cards}

    parts, web = [part(worked) for worked in solutions], Web(typesetter.wording)
    return web.render("solution.html", parts=parts, icon=web.source("icon.svg")).encode()


_WRITERS = {".pdf": _pdf, ".html": _html, ".htm": _html}


def _steps(worked: _Worked) -> list[Moment]:
    return list(moments(worked.record)) if worked.has_steps else []


def _cards(typesetter: Typesetter, steps: Sequence[Moment], columns: Columns) -> Iterator[Data]:
    for number, moment in enumerate(steps, 1):
        level = moment.step.level
        aside = "" if level is Level.EASY else typesetter.wording.level(level)
        head = {"number": str(number), "label": "", "aside": aside, "link": None, "measured": False}
        cell = max(_STEP_CELL, _STEP_WIDTH / max(6, moment.puzzle.width))
        yield step_card(typesetter, moment, columns, cell) | {"head": head}


def _frame(typesetter: Typesetter, worked: _Worked, steps: Sequence[Moment]) -> Data:
    """What comes before the steps and after them."""
    record, puzzle, wording = worked.record, worked.record.puzzle, typesetter.wording
    size = wording.say("puzzle.size", width=puzzle.width, height=puzzle.height)
    level, kind = wording.level(record.difficulty), wording.kind(puzzle.kind)
    credit = record.author and wording.say("puzzle.credit", author=record.author)
    caption = wording.say("web.caption", kind=kind, level=level, size=size)
    supposes = any(moment.step.contradiction for moment in steps)
    keys = ("picture_key", *["supposition_key"] * supposes) if steps else ()
    start = puzzle_figure(typesetter, puzzle, _whole(clue_shape(typesetter, [puzzle])))
    has_key = typesetter.has_key(puzzle.kind, start["plan"]["width"])
    solved = _whole(answer_shape(typesetter, [puzzle]))
    end = record.answer and {"figure": answer_figure(typesetter, puzzle, record.answer, solved)}
    return {
        "title": wording.say("book.solution", title=record.title or kind),
        "subtitle": " · ".join(filter(None, (caption, credit))),
        "rules": wording.rules(puzzle.kind, [puzzle]),
        "keys": [wording.say(f"book.{key}") for key in keys],
        "start": {"figure": start | {"key": has_key}},
        "end": end,
        "conclusion": worked.conclusion,
    }


def _whole(shape: FigureShape) -> FigurePlan:
    """On the page if it can be. One that is too large is scaled down where it is shown."""
    plan = fit(shape, Frame(_PAGE.width, 0.55 * _PAGE.height), 0, _WHOLE_CELL)
    plan = plan or fit(shape, Frame(1e5, 1e5), 0, 0)
    assert plan
    return plan
