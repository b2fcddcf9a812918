"""One run of `daily`: publish what is due, draw the site, then make the days ahead."""

import logging
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from nuripress.errors import NuripressError, WorkError
from nuripress.formats.notation import counted
from nuripress.publish.daily.report import RunReport
from nuripress.publish.daily.series import Series, opened
from nuripress.publish.daily.site import Site
from nuripress.publish.daily.stock import fill, restock
from nuripress.publish.daily.store import Day

log = logging.getLogger(__name__)


def publish_daily(
    config_path: Path,
    out: Path,
    *,
    today: date | None = None,
    rebuild: bool = False,
    restart: bool = False,
) -> str:
    """Bring the series in `out` up to date, and say in a line what that took."""
    report = RunReport()
    with opened(config_path, out, today, restart=restart) as series:
        update(series, report, rebuild=rebuild)
    report.raise_problems()
    return report.summary


def update(
    series: Series, report: RunReport, *, rebuild: bool = False, recheck: Iterable[date] = ()
) -> None:
    """The site comes before the stock, so that readers never wait for the generator."""
    site = Site(series)
    published = _publish_due_days(series, report.problems)
    report.problems += site.draw(recheck, rebuild=rebuild)
    archive = series.archive
    report.problems += [*archive.refused.values(), *restock(series)]
    report.problems += filter(None, [archive.prover.failure])
    report.done.append(_news(series, published))
    if rebuild:
        drawn = len(series.store.dates) - len(archive.refused)
        report.done.append(f"drew {counted(drawn, 'day')} again")
    ahead = sum(day >= series.next_day for day in series.store.stock)
    report.done.append(f"{counted(ahead, 'day')} in stock")


def _publish_due_days(series: Series, problems: list[NuripressError]) -> list[Day]:
    """Days go out in order. One that cannot be made holds back the rest, until a later run."""
    store, published = series.store, []
    for day in series.days_due():
        slots = store.stock.get(day, [])
        try:
            slots = fill(series, day)
        except WorkError as error:
            # Pins alone may be only a part of the day. Made puzzles come into stock as a whole day.
            if all(slot.pinned for slot in slots):
                problems.append(error)
                break
            problems.append(WorkError(f"{error}; what was in stock went out in its place"))
        if slots:
            published.append(series.archive.add(day, (slot.record for slot in slots)))
            store.set_stock(day, [])
            log.debug("Published No. %d, %s.", published[-1].number, day)
        store.state.through = day
    store.save_state()
    return published


def _news(series: Series, published: list[Day]) -> str:
    if len(published) > 1:
        first, last = published[0], published[-1]
        return f"Published Nos. {first.number} to {last.number} ({first.date} to {last.date})"
    if published:
        return f"Published No. {published[0].number} ({published[0].date})"
    if dates := series.store.dates:
        latest = series.archive.days(dates[-1:])
        return "Nothing new" + "".join(f" since No. {day.number} ({day.date})" for day in latest)
    return f"The series begins on {series.first_day}"
