"""A series on one day: its config, its store, and which dates are whose turn."""

import hashlib
import logging
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path
from uuid import UUID

from nuripress.batch.plan import new_code
from nuripress.batch.run import UnmetThemeError
from nuripress.publish.daily.archive import Archive
from nuripress.publish.daily.config import DailyConfig, load_daily_config
from nuripress.publish.daily.folder import SeriesFolder, locked
from nuripress.publish.daily.proof import load_stock
from nuripress.publish.daily.store import SeriesStore
from nuripress.recipe import Recipe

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
    store: SeriesStore
    archive: Archive
    code: str
    today: date
    unmet: dict[Recipe, UnmetThemeError] = field(default_factory=dict)
    """What this run has given up on, so that it is not tried again for every day."""

    @property
    def next_day(self) -> date:
        """The first date that is still open. Until a day is published, `start` can move."""
        if not self.store.dates:
            return self.config.start or min([self.today, *self.store.delivered])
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


@contextmanager
def opened(
    config_path: Path, out: Path, today: date | None = None, *, restart: bool = False
) -> Iterator[Series]:
    """The series in `out`, once no other run is using it."""
    config = load_daily_config(config_path)
    with locked(out) as folder:
        yield open_series(config, folder, today, restart=restart)


def open_series(
    config: DailyConfig, folder: SeriesFolder, today: date | None = None, *, restart: bool = False
) -> Series:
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
    archive = Archive(store := SeriesStore(folder))
    if restart and _start_has_moved(config, store):
        _set_aside(folder)
        archive = Archive(store := SeriesStore(folder))
    _settle_start(config, store)
    state, code = store.state, config.code
    if code is None:
        code = state.code = state.code or new_code()
    state.id = state.id or _feed_id(config, code, folder)
    store.save_state()
    load_stock(store, archive.prover)
    return Series(config, store, archive, code, today or real_today)


def _feed_id(config: DailyConfig, code: str, folder: SeriesFolder) -> UUID:
    """The published one, or else one that only the same puzzles at the same place share."""
    with suppress(FileNotFoundError):
        atom = (folder.public / "atom.xml").read_bytes()
        if found := re.search(rb"<id>(urn:uuid:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})<", atom):
            return UUID(found[1].decode())
    recipes = [[slot.recipe() for slot in slots] for slots in config.schedule.week]
    week = [[(r.kind, r.width, r.height, str(r.level)) for r in day] for day in recipes]
    salt = f"{config.base_url} {config.title} {config.start} {week}"
    # A slow hash, so that the id is no quicker a way than the puzzles to test guesses at the code.
    digest = hashlib.pbkdf2_hmac("sha256", code.encode(), salt.encode(), 100_000, dklen=16)
    return UUID(bytes=digest, version=4)


def _start_has_moved(config: DailyConfig, store: SeriesStore) -> bool:
    """Whether `start` leads to another first day than the published one."""
    if not (config.start and store.dates):
        return False
    gap = (store.dates[0] - config.start).days
    if config.start == store.state.start and 0 <= gap < 7:
        return False  # Those were days of rest, whatever the schedule says now.
    skipped = (config.start + ONE_DAY * number for number in range(gap))
    return gap < 0 or any(config.schedule.week[day.weekday()] for day in skipped)


def _settle_start(config: DailyConfig, store: SeriesStore) -> None:
    if not _start_has_moved(config, store):
        store.state.start = config.start or (store.state.start if store.dates else None)
        return
    error = config.error(
        "start",
        f"this series began on {store.dates[0]}, and published days keep their numbers. To go on"
        " with it, remove `start` or give that date. If it was a trial, run `nuripress daily` once"
        f" with --restart, which sets it aside and begins again on {config.start}.",
    )
    if config.start != store.state.start:
        raise error
    log.warning("%s", error)  # Release 1 took such a start, so the series must go on.


def _set_aside(folder: SeriesFolder) -> None:
    trial = next(path for n in count(1) if not (path := folder.root / f"trial-{n}").exists())
    trial.mkdir()
    for part in filter(Path.exists, (folder.public, folder.store)):
        shutil.move(part, trial)
    # What a newspaper has been given stays true in the new series.
    if (delivered := SeriesFolder(trial).delivered).exists():
        shutil.copytree(delivered, folder.delivered)
    log.warning("The earlier series is set aside in %s, with its stock and pins.", trial)
