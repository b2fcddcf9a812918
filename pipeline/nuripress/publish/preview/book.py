"""A book's preview: first its pages, then its files."""

import secrets
import threading
from functools import partial
from pathlib import Path

from nuripress.errors import InputError
from nuripress.publish.book.config import OUTPUTS, STORE
from nuripress.publish.book.draft import COVER_PAGE
from nuripress.publish.book.editions import load_editions
from nuripress.publish.book.inputs import named_files
from nuripress.publish.preview import book_jobs
from nuripress.publish.preview.subject import Drawn, Subject, field
from nuripress.publish.preview.worker import GoneError
from nuripress.publish.typeset.typesetter import Data


class BookPreview(Subject):
    _shown: Drawn | None = None
    _passed: Drawn | None = None
    """The last draft that went through preflight."""
    _in_sight = "", COVER_PAGE

    def named_files(self) -> list[Path]:
        return named_files(load_editions(self.config))

    def store_files(self) -> list[Path]:
        return [self.out / STORE]

    def redraw(self, cancel: threading.Event) -> None:
        self._status.begin("Drawing the pages")
        self._draw(cancel)
        self._status.busy("Finishing the files")
        try:
            job = partial(book_jobs.build, self.config, self.out)
            written = self._builder.call(job, self._status.hear, cancel)
        except InputError:
            if self._passed:
                self._show(self._passed)
            raise
        if written:
            self.note_store()
        self._settle()

    def act(self, action: str, given: Data) -> None:
        if action == "replace":
            number, mark = field(given, "number", int), field(given, "id", str)
            self._status.busy(f"Replacing puzzle {number}")
            job = partial(book_jobs.replace, self.config, self.out, number, mark)
            self._builder.call(job, self._status.hear)
        elif action == "write":
            if not self._shown or self._shown.view["key"] != field(given, "key", str):
                raise InputError("the book has changed meanwhile; look at it again")
            self._status.busy("Writing the files")
            write = partial(book_jobs.build, self.config, self.out, list(self._shown.puzzles))
            if not self._builder.call(write, self._status.hear):
                raise InputError("the config now gives other puzzles; look at them first")
        else:
            raise GoneError("a book has no such action")
        self.note_store()
        self._draw(None)
        self._settle()

    def _draw(self, cancel: threading.Event | None) -> None:
        keep = [drawn.view["key"] for drawn in (self._shown, self._passed) if drawn]
        key = secrets.token_hex(8)
        job = partial(book_jobs.draw, self.config, self.out, key, keep, self._in_sight)
        self._show(self._drawer.call(job, self._status.hear, cancel))

    def _show(self, drawn: Drawn) -> None:
        self._shown, self._puzzles = drawn, drawn.puzzles
        self._status.show(view=drawn.view | {"files": self._files()})

    def _settle(self) -> None:
        assert self._shown
        self._passed = self._shown
        self._show(self._shown)

    def _files(self) -> list[str]:
        """The finished files, by their paths in the book's folder. The store is none of them."""
        editions = self._shown.view["editions"] if self._shown else []
        paths = (Path(edition, name) for edition in editions for name in OUTPUTS)
        return [path.as_posix() for path in paths if (self.out / path).is_file()]

    def file(self, name: str) -> bytes:
        if name not in self._files():
            raise GoneError("there is no such file")
        return (self.out / name).read_bytes()  # Held open, Windows would not let it be replaced.

    def layout(self, key: str, edition: str) -> Data:
        return self._drawer.call(partial(book_jobs.layout, key, edition))

    def page(self, key: str, edition: str, number: int, pixels: int) -> bytes:
        self._in_sight = edition, number
        return self._drawer.call(partial(book_jobs.picture, key, edition, number, pixels))
