"""A night's work, for a scheduler: the series, its proofs and the books, with a log."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from logging.handlers import RotatingFileHandler
from pathlib import Path

from nuripress.errors import InputError
from nuripress.publish.book.build import build_book
from nuripress.publish.book.inputs import book_changed
from nuripress.publish.daily.audit import audit
from nuripress.publish.daily.config import load_daily_config
from nuripress.publish.daily.folder import locked
from nuripress.publish.daily.report import RunReport
from nuripress.publish.daily.run import update
from nuripress.publish.daily.series import open_series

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
            series = open_series(load_daily_config(config_path), folder, today)
            update(series, report)
            audit(series, report)
        for book_out, book in folders.items():
            with report.attempt(book):
                _refresh(book, book_out, report)
        for problem in report.problems:
            log.info("Failed: %s", problem)
        if report.done:
            log.info("%s", report.summary)
    report.raise_problems()
    return report.summary


def _book_folders(books: Sequence[Path], books_out: Path, out: Path) -> dict[Path, Path]:
    folders: dict[Path, Path] = {}
    for book in dict.fromkeys(books):
        folder = books_out / book.stem
        if folder in folders or folder.resolve() == out.resolve():
            raise InputError(f"{book} would be built into {folder}, which is taken; rename it")
        folders[folder] = book
    return folders


def _refresh(book: Path, out: Path, report: RunReport) -> None:
    if book_changed(book, out):
        build_book(book, out)
        report.done.append(f"built {out}")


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
