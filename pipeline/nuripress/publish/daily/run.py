"""One run of `daily`: publish what is due, draw the site, then make the days ahead."""

import logging
from datetime import date
from pathlib import Path

from nuripress.errors import NuripressError, WorkError
from nuripress.formats.notation import counted
from nuripress.publish.daily.config import load_daily_config
from nuripress.publish.daily.folder import locked
from nuripress.publish.daily.report import RunReport
from nuripress.publish.daily.series import Series, open_series
from nuripress.publish.daily.site import Site
from nuripress.publish.daily.stock import fill, restock, usable_stock
from nuripress.publish.daily.store import Day, Slot

log = logging.getLogger(__name__)


def publish_daily(
    config_path: Path, out: Path, *, today: date | None = None, rebuild: bool = False
) -> str:
    """Bring the series in `out` up to date, and say in a line what that took."""
    config = load_daily_config(config_path)
    report = RunReport()
    with locked(out) as folder:
        update(open_series(config, folder, today), report, rebuild=rebuild)
    report.raise_problems()
    return report.summary


def update(series: Series, report: RunReport, *, rebuild: bool = False) -> None:
    """The site comes before the stock, so that readers never wait for the generator."""
    site = Site(series)
    published = _publish_due_days(series, report.problems)
    site.draw(rebuild=rebuild)
    report.problems += restock(series)
    report.done.append(_news(series, published))
    if rebuild:
        report.done.append(f"drew {counted(len(series.store.dates), 'day')} again")
    ahead = sum(day >= series.next_day for day in series.store.stock)
    report.done.append(f"{counted(ahead, 'day')} in stock")


def _publish_due_days(series: Series, problems: list[NuripressError]) -> list[Day]:
    """Days go out in order. One that cannot be made holds back the rest, until a later run."""
    store, published = series.store, []
    for day in series.days_due():
        slots = _slots_to_publish(series, day, problems)
        if slots is None:
            break
        if slots:
            number = store.day(store.dates[-1]).number + 1 if store.dates else 1
            published.append(Day(day, number, tuple(slot.record for slot in slots)))
            store.add_day(published[-1])
            log.debug("Published No. %d, %s.", number, day)
        store.state.through = day
    store.save_state()
    return published


def _slots_to_publish(
    series: Series, day: date, problems: list[NuripressError]
) -> list[Slot] | None:
    held = usable_stock(series.store, day)
    try:
        return fill(series, day, held)
    except WorkError as error:
        # Pins alone may be only a part of the day. Made puzzles come into stock as a whole day.
        if all(slot.pinned for slot in held):
            problems.append(error)
            return None
        problems.append(WorkError(f"{error}; what was in stock went out in its place"))
        return held


def _news(series: Series, published: list[Day]) -> str:
    store = series.store
    if len(published) > 1:
        first, last = published[0], published[-1]
        return f"Published Nos. {first.number} to {last.number} ({first.date} to {last.date})"
    if published:
        return f"Published No. {published[0].number} ({published[0].date})"
    if store.dates:
        return f"Nothing new since No. {store.day(store.dates[-1]).number} ({store.dates[-1]})"
    return f"The series begins on {series.first_day}"
