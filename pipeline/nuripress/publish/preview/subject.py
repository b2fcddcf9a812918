"""What the preview of a book and that of a series have in common."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from nuripress.errors import InputError
from nuripress.publish.export import ExportLook
from nuripress.publish.preview.status import PageStatus
from nuripress.publish.preview.watching import Stamps, stamps_of
from nuripress.publish.preview.worker import GoneError, Worker
from nuripress.publish.solution import solution_page
from nuripress.publish.typeset.pictures import picture
from nuripress.publish.typeset.typesetter import Data
from nuripress.publish.web.pages import for_readers, to_html
from nuripress.puzzle import Record

CHANGED_MEANWHILE = "that puzzle is no longer in its place; look at the page again"


@dataclass(frozen=True)
class Playable:
    """A puzzle, with the words, type and web templates of its publication."""

    record: Record
    look: ExportLook
    templates: Path | None = None

    def in_form(self, form: str) -> bytes:
        record, look, templates = self.record, self.look, self.templates
        if form == "play.html":
            return to_html([record], answers=True, wording=look.words, templates=templates).encode()
        if form == "solution.html":
            return solution_page(record, look)
        if form == "picture.svg":
            shown = for_readers(record, answer=False)
            return picture(shown, "svg", wording=look.words, fonts=look.faces)
        raise GoneError("there is no such puzzle")


class Drawn(NamedTuple):
    """What the page is to show, and the puzzles in that by their fingerprints."""

    view: Data
    puzzles: dict[str, Playable]


def described(record: Record) -> Data:
    """All that the page knows of a puzzle. Its origin, which holds the code, stays here."""
    puzzle = record.puzzle
    return {
        "kind": puzzle.kind,
        "size": f"{puzzle.width}×{puzzle.height}",
        "level": record.difficulty,
        "score": record.score,
    }


class Subject(ABC):
    """A book or a series. `drawer` makes what is shown, and `builder` does slower work behind it.

    `redraw` and `act` are called from one thread, and the rest from any.
    """

    def __init__(
        self, config: Path, out: Path, status: PageStatus, drawer: Worker, builder: Worker
    ) -> None:
        self.config, self.out = config, out
        self._status, self._drawer, self._builder = status, drawer, builder
        self._puzzles: dict[str, Playable] = {}
        self._store_as_seen: Stamps = {}

    @abstractmethod
    def named_files(self) -> Iterable[Path]:
        """The files and folders that the config names. It raises if the config is refused."""

    @abstractmethod
    def store_files(self) -> Iterable[Path]:
        """Those that show when another command has changed the puzzles."""

    @abstractmethod
    def redraw(self, cancel: threading.Event) -> None:
        """Show the config as it now is."""

    @abstractmethod
    def act(self, action: str, given: Data) -> None:
        """Do what a button asks, and show the result."""

    def store_has_changed(self) -> bool:
        return stamps_of(self.store_files()) != self._store_as_seen

    def note_store(self) -> None:
        self._store_as_seen = stamps_of(self.store_files())

    def puzzle(self, mark: str, form: str) -> bytes:
        if not (puzzle := self._puzzles.get(mark)):
            raise GoneError("there is no such puzzle")
        return self._drawer.call(partial(puzzle.in_form, form))


def field(given: Data, name: str, sort: type) -> Any:
    if type(value := given.get(name)) is not sort:
        raise InputError(f"the request lacks its `{name}`")
    return value
