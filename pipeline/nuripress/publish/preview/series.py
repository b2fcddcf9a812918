"""A series' preview: the stock as a calendar. Nothing here writes to the public site."""

import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path

from nuripress.errors import InputError, NuripressError
from nuripress.formats.config import paths_in
from nuripress.kinds.operations.files import read_text, records_of
from nuripress.publish.daily import editor
from nuripress.publish.daily.config import load_daily_config, one_line, parse_date
from nuripress.publish.daily.folder import SeriesFolder
from nuripress.publish.daily.report import RunReport
from nuripress.publish.daily.series import ONE_DAY, Series, opened
from nuripress.publish.daily.site import Site
from nuripress.publish.daily.stock import fill, is_ready, restock
from nuripress.publish.export import ExportLook
from nuripress.publish.preview.subject import (
    CHANGED_MEANWHILE,
    Drawn,
    Playable,
    Subject,
    described,
    field,
)
from nuripress.publish.preview.worker import GoneError
from nuripress.publish.typeset.typesetter import Data

log = logging.getLogger(__name__)


class SeriesPreview(Subject):
    def named_files(self) -> Iterator[Path]:
        return paths_in(load_daily_config(self.config))

    def store_files(self) -> list[Path]:
        folder = SeriesFolder(self.out)
        return [*folder.store.glob("stock/*.json"), *folder.delivered.glob("*.json")]

    def redraw(self, cancel: threading.Event | None) -> None:
        self._status.begin("Reading the stock")
        job = partial(_calendar, self.config, self.out)
        view, self._puzzles = self._drawer.call(job, self._status.hear, cancel)
        self._status.show(view=view)

    def act(self, action: str, given: Data) -> None:
        if action not in _ACTIONS:
            raise GoneError("a series has no such action")
        self._status.busy("Changing the stock")
        job = partial(_ACTIONS[action], self.config, self.out, given)
        self._drawer.call(job, self._status.hear)
        self.note_store()
        self.redraw(None)


def _calendar(config_path: Path, out: Path) -> Drawn:
    with opened(config_path, out) as series:
        config, store = series.config, series.store
        Site(series)  # It refuses what the next run would.
        # Once readers or a newspaper depend on a series, only a click or a run changes its stock.
        if not (store.folder.public.exists() or store.dates or store.delivered):
            for problem in _fill_all(series)[:1]:
                log.error("%s", problem)
    stock = {day: slots for day, slots in store.stock.items() if day not in store.dates}
    due = _days_to_stock(series)
    view = {
        "sort": "series",
        "title": config.title,
        "out": str(out),
        "today": str(series.today),
        "days": [_day(series, day, day in due) for day in _weeks_of({series.today, *due, *stock})],
    }
    look = ExportLook(False, config.wording, config.language, config.fonts)
    records = (slot.record for slots in stock.values() for slot in slots)
    return Drawn(view, {str(each.id): Playable(each, look, config.template) for each in records})


def _days_to_stock(series: Series) -> set[date]:
    """Those that a run would fill, and today if it has yet to be published."""
    days = set(islice(series.days_ahead(), series.config.stock))
    return days | {series.today} if series.today >= series.next_day else days


def _weeks_of(days: set[date]) -> list[date]:
    mondays = sorted({day - ONE_DAY * day.weekday() for day in days})
    return [monday + ONE_DAY * step for monday in mondays for step in range(7)]


def _day(series: Series, day: date, is_due: bool) -> Data:
    store = series.store
    slots = [] if day in store.dates else store.stock.get(day, [])
    state = "open" if day >= series.next_day else "past"
    is_made = is_due or not all(slot.pinned for slot in slots)
    if day in store.dates or day in store.delivered:
        state = "published" if day in store.dates else "delivered"
    elif state == "open" and is_made and not is_ready(series, day):
        state = "outdated"
    return {
        "date": str(day),
        "state": state,
        "slots": [
            described(slot.record)
            | {"id": slot.record.id, "number": slot.number, "pinned": slot.pinned}
            | {"title": slot.record.title}
            for slot in slots
        ],
    }


def _fill_all(series: Series) -> list[NuripressError]:
    report = RunReport(problems=[*restock(series)])
    if series.today >= series.next_day:
        with report.attempt(series.store.folder.root):
            fill(series, series.today)
    return report.problems


def _restock(config: Path, out: Path, given: Data) -> None:
    with opened(config, out) as series:
        RunReport(problems=_fill_all(series)).raise_problems()


def _reject(config: Path, out: Path, given: Data) -> None:
    day, number = parse_date(field(given, "date", str)), field(given, "number", int)
    held = {slot.number: slot.record.id for slot in editor.look_at_stock(config, out, day)[day]}
    if held.get(number) != field(given, "id", str):
        raise InputError(CHANGED_MEANWHILE)
    editor.reject(config, out, day, number)


def _pin(config: Path, out: Path, given: Data) -> None:
    day = parse_date(field(given, "date", str))
    number = None if given.get("number") is None else field(given, "number", int)
    record, *more = islice(records_of(read_text(field(given, "puzzle", str))), 2)
    if more:
        raise InputError("that is more than one puzzle; pin them one at a time")
    typed = {name: str(given.get(name) or "").strip() for name in ("title", "author", "source")}
    credits: Data = {name: one_line(text) for name, text in typed.items() if text}
    editor.pin(config, out, day, replace(record, **credits), number)


_ACTIONS: dict[str, Callable[[Path, Path, Data], None]] = {
    "restock": _restock,
    "reject": _reject,
    "pin": _pin,
}
