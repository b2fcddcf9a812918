"""A night's work, for a scheduler: the series, its proofs and the books, with a log."""

import logging
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from logging.handlers import RotatingFileHandler
from pathlib import Path

from nuripress.errors import InputError, WorkError
from nuripress.formats.notation import counted
from nuripress.publish.book.build import build_book
from nuripress.publish.book.inputs import book_changed
from nuripress.publish.daily.config import load_daily_config
from nuripress.publish.daily.folder import locked
from nuripress.publish.daily.report import RunReport
from nuripress.publish.daily.run import update
from nuripress.publish.daily.series import Series, open_series
from nuripress.resources import same_file

SAMPLE_DAYS = 7
LOG_BYTES = 1_000_000
OLD_LOGS = 5

log = logging.getLogger(__name__)


def run_nightly(
    config_path: Path,
    out: Path,
    *,
    today: date | None = None,
    books: Sequence[Path] = (),
    books_out: Path = Path("output"),
) -> str:
    """Do it all under the series' lock, and say in a line what was done."""
    folders = _book_folders(books, books_out, out)
    report = RunReport()
    with locked(out) as folder, _logged(out / "nightly.log"):
        with report.attempt(config_path):
            _publish(open_series(load_daily_config(config_path), folder, today), report)
        for book_out, book in folders.items():
            with report.attempt(book):
                if book_changed(book, book_out):
                    build_book(book, book_out)
                    report.done.append(f"built {book_out}")
        for problem in report.problems:
            log.info("Failed: %s", problem)
        if report.done:
            log.info("%s", report.summary)
    report.raise_problems()
    return report.summary


def _publish(series: Series, report: RunReport) -> None:
    """What `daily` does, and the same checks for each new day and for a few old ones in turn."""
    store, state = series.store, series.store.state
    old = store.dates[: bisect_right(store.dates, state.proved_through or date.min)]
    turn = bisect_right(old, state.sampled_through or date.min)
    sample = [old[(turn + step) % len(old)] for step in range(min(SAMPLE_DAYS, len(old)))]
    update(series, report, recheck=[*sample, *store.dates[len(old) :]])
    proved = series.archive.days([*sample, *store.dates[len(old) :]])
    state.proved_through = max(store.dates, default=None)
    state.sampled_through = sample[-1] if sample else None
    store.save_state()
    for latest in series.archive.days(store.dates[-1:]):
        if (lost := latest.number - len(store.dates)) > 0:
            report.problems.append(
                WorkError(f"{store.folder.store} has lost {counted(lost, 'day')}")
            )
    if not series.archive.prover.failure:
        report.done.append(f"{counted(len(proved), 'day')} proved again")


def _book_folders(books: Sequence[Path], books_out: Path, out: Path) -> dict[Path, Path]:
    folders: dict[Path, Path] = {}
    for book in dict.fromkeys(books):
        folder = books_out / book.stem
        if folder in folders or same_file(folder, out):
            raise InputError(f"{book} would be built into {folder}, which is taken; rename it")
        folders[folder] = book
    return folders


@contextmanager
def _logged(path: Path) -> Iterator[None]:
    """Copy the package's log to a file. The lock keeps two runs from rotating it at once."""
    handler = RotatingFileHandler(path, maxBytes=LOG_BYTES, backupCount=OLD_LOGS, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    package = logging.getLogger("nuripress")
    level = package.level
    package.setLevel(min(package.getEffectiveLevel(), logging.INFO))
    package.addHandler(handler)
    try:
        yield
    finally:
        package.removeHandler(handler)
        package.setLevel(level)
        handler.close()
