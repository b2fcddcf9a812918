"""The folder of a series: who may write to it, and how."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from nuripress.atomic import write_whole
from nuripress.errors import InputError, WorkError
from nuripress.publish.shared.locking import alone_in

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class SeriesFolder:
    """What lies under `--out`. Only `public` is fit to serve."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.public = root / "public"
        self.store = root / "store"
        self.delivered = self.store / "delivered"
        self.drafts = root / ".drafts"

    @property
    def has_series(self) -> bool:
        # Unlike Path.is_file, this does not raise in a folder that we may not read.
        return os.path.isfile(self.store / "series.json")  # noqa: PTH113

    def write(self, path: Path, content: bytes | str) -> None:
        """Replace a file in one step, unless it holds `content` already.

        The draft lies outside `public`, so even a killed run leaves no half-written file there.
        """
        data = content.encode() if isinstance(content, str) else content
        with suppress(FileNotFoundError):
            if path.read_bytes() == data:
                return
        try:
            write_whole(path, data, self.drafts)
        except WorkError as error:
            if getattr(error.__cause__, "errno", None) != errno.EXDEV:
                raise
            write_whole(path, data)  # `public` is on another disk.


@contextmanager
def locked(root: Path) -> Iterator[SeriesFolder]:
    """The folder at `root`, once no other run is using it."""
    folder = SeriesFolder(root)
    _check_place(folder)
    with alone_in(root):
        try:
            shutil.rmtree(folder.drafts, ignore_errors=True)
            yield folder
        finally:
            shutil.rmtree(folder.drafts, ignore_errors=True)


def _check_place(folder: SeriesFolder) -> None:
    """Two slips of `--out` cannot be undone: serving the store, and writing over another site."""
    root = folder.root.resolve()
    for outer in map(SeriesFolder, root.parents):
        if root.is_relative_to(outer.public) and outer.has_series:
            raise InputError(
                f"{folder.root} would put the private store on the site of the series in"
                f" {outer.root}; give that folder as --out, or one outside its public/"
            )
    # A site of ours whose store is lost still has its player, which is written before any page.
    is_ours = folder.has_series or any(folder.public.glob("assets/player-*.js"))
    if not is_ours and (front := folder.public / "index.html").exists():
        raise InputError(f"{front} belongs to another site; move it, or choose another --out")


def names_in(folder: Path) -> set[str]:
    try:
        return set(os.listdir(folder))  # noqa: PTH208 (a Path for each would take far longer)
    except FileNotFoundError:
        return set()


def dates_in(folder: Path, suffix: str = "") -> list[date]:
    """The dates that a folder has entries for, in order. No entry is opened."""
    dates = []
    for name in names_in(folder):
        if name[10:] == suffix and _DATE.match(name):
            with suppress(ValueError):
                dates.append(date.fromisoformat(name[:10]))
    return sorted(dates)
