"""A series on one day: its config, its store, and which dates are whose turn."""

import logging
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import count

from nuripress.batch.plan import new_code
from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.daily.folder import SeriesFolder
from nuripress.publish.daily.recovery import adopt_public_days
from nuripress.publish.daily.store import SeriesStore

EXAMPLE_CODE = "replace-with-a-private-code"
ONE_DAY = timedelta(days=1)
LONGEST_BACKLOG = 7305
"""Twenty years of days. More than that to catch up on is a mistyped date."""

log = logging.getLogger(__name__)


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Series:
    config: DailyConfig
    folder: SeriesFolder
    store: SeriesStore
    code: str
    today: date

    @property
    def next_day(self) -> date:
        """The first date that is still open. Until a day is published, `start` can move."""
        if not self.store.dates:
            return self.config.start or self.today
        return max(self.store.dates[-1], self.store.state.through or date.min) + ONE_DAY

    def days_due(self) -> list[date]:
        first = self.next_day
        backlog = (self.today - first).days + 1
        if backlog > LONGEST_BACKLOG:
            message = f"{backlog:,} days lie between {first} and {self.today}; is a year mistyped?"
            raise self.config.error("start", message)
        return [first + ONE_DAY * number for number in range(backlog)]

    def days_ahead(self) -> Iterator[date]:
        """The open dates after today, without end."""
        first = max(self.next_day, self.today + ONE_DAY)
        return (first + ONE_DAY * number for number in count())

    @property
    def first_day(self) -> date:
        """Before any day is published: the first that will have a puzzle."""
        days = (self.next_day + ONE_DAY * number for number in count())
        week = self.config.schedule.week
        return next(day for day in days if week[day.weekday()] or day in self.store.stock)


def open_series(config: DailyConfig, folder: SeriesFolder, today: date | None = None) -> Series:
    """The series in a locked folder. `today` is by default the date in the series' time zone."""
    real_today = now().astimezone(config.zone).date()
    if today and today > real_today:
        log.warning("%s lies ahead: what is published early cannot be taken back.", today)
    if config.code == EXAMPLE_CODE:
        log.warning(
            "%s: this is the example's code, so anyone can work out your future puzzles."
            " Replace it, or remove the line to have a private one drawn.",
            config.where("code"),
        )
    store = SeriesStore(folder)
    adopt_public_days(folder, store)
    _check_start(config, store)
    state = store.state
    state.id = state.id or str(uuid.uuid5(uuid.NAMESPACE_URL, config.base_url))
    code = config.code
    if code is None:
        code = state.code = state.code or new_code()
    store.save_state()
    return Series(config, folder, store, code, today or real_today)


def _check_start(config: DailyConfig, store: SeriesStore) -> None:
    state = store.state
    if not store.dates or state.start is None:
        state.start = min(filter(None, [config.start, *store.dates[:1]]), default=None)
    if store.dates and config.start not in (None, state.start, store.dates[0]):
        raise config.error(
            "start",
            f"this series began on {state.start}, and published days keep their numbers. Put"
            " `start` back or remove it; for a new series, use another --out.",
        )
