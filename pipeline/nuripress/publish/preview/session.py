"""A preview's life: each save and each click becomes a task, and tasks are done in turn."""

import queue
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from nuripress.errors import InputError, NuripressError, WorkError
from nuripress.formats.yaml_tree import read_yaml
from nuripress.publish.book.config import BookConfig
from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.preview import watching
from nuripress.publish.preview.book import BookPreview
from nuripress.publish.preview.series import SeriesPreview
from nuripress.publish.preview.status import PageStatus
from nuripress.publish.preview.subject import Subject
from nuripress.publish.preview.worker import Cancelled, Worker
from nuripress.publish.typeset.typesetter import Data
from nuripress.resources import is_file

_DRAWER_PATIENCE = 5
"""Seconds. It holds the last good pages and warm caches, so it is not killed lightly."""
_BUILDER_PATIENCE = 0.1
"""It holds the lock, which the next draft is waiting for."""


class Session:
    """A save cancels the redraw before it. What a click has asked for is never cancelled."""

    def __init__(self, config: Path, book_out: Path, series_out: Path) -> None:
        if not is_file(config):
            raise InputError(f"there is no config {config}; `nuripress init` writes some to edit.")
        self.config = config
        self.status = PageStatus(config)
        self._scratch = tempfile.TemporaryDirectory(prefix="nuripress-", ignore_cleanup_errors=True)
        self._workers = (
            Worker(self._scratch.name, _DRAWER_PATIENCE),
            Worker(self._scratch.name, _BUILDER_PATIENCE),
        )
        self.book = BookPreview(config, book_out, self.status, *self._workers)
        self._series = SeriesPreview(config, series_out, self.status, *self._workers)
        self.subject: Subject = self.book
        self._tasks: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._cancel, self._ended = threading.Event(), threading.Event()
        self._named: set[Path] = set()
        self._possible: set[Path] = set()
        self._stamps: watching.Stamps = {}

    def run(self) -> None:
        """Work until a signal's handler raises, as that of Ctrl-C does."""
        threads = [threading.Thread(target=each, daemon=True) for each in (self._work, self._watch)]
        with ExitStack() as stack:
            stack.enter_context(self._scratch)
            for worker in self._workers:
                stack.enter_context(closing(worker))
            stack.callback(lambda: self._cancel.set())
            for thread in threads:
                thread.start()
            # Python would crash if it ended while the watcher is in its library.
            stack.callback(threads[-1].join)
            stack.callback(self._ended.set)
            while all(thread.is_alive() for thread in threads):
                threads[0].join(0.2)  # On Windows, Ctrl-C does not end a wait.
        raise WorkError("the preview has stopped, for the reason above")

    def act(self, action: str, given: Data) -> None:
        """Do what a button asks, once its turn has come."""
        done: Future[None] = Future()

        def task() -> None:
            try:
                self.subject.act(action, given)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)
            finally:
                self.status.busy(None)

        self._tasks.put(task)
        done.result()

    def _work(self) -> None:
        while True:
            self._tasks.get()()

    def _redraw(self, cancel: threading.Event) -> None:
        with suppress(Cancelled):
            if not cancel.is_set():
                self.subject.note_store()
                try:
                    self.subject.redraw(cancel)
                except NuripressError as error:
                    if not cancel.is_set():
                        self.status.fail(error)
                if not cancel.is_set():
                    self.status.busy(None)

    def _follow_store(self, cancel: threading.Event) -> None:
        """Asked in turn, since the change may be that of the task before."""
        if self.subject.store_has_changed():
            self._redraw(cancel)

    def _watch(self) -> None:
        self._follow_save()
        store: watching.Stamps = {}
        for _ in watching.stirrings(lambda: {*self._inputs(), *store}, self._ended):
            if watching.stamps_of(self._inputs()) != self._stamps:
                self._follow_save()
            if store != (store := watching.stamps_of(self.subject.store_files())):
                self._tasks.put(partial(self._follow_store, self._cancel))

    def _inputs(self) -> set[Path]:
        named = watching.with_contents({*self._named, *watching.PACKAGED}, self.subject.out)
        return {self.config, *self._possible, *named}

    def _follow_save(self) -> None:
        self._cancel.set()
        self._cancel = threading.Event()
        before = watching.stamps_of(self._inputs())
        self._possible = watching.possible_files(self.config) or self._possible
        with suppress(Exception):  # The redraw meets it too, and reports it.
            if not self.status.has_view:
                self.subject = self._series if _is_series(self.config) else self.book
            self._named = set(self.subject.named_files())
        self.status.sources = self._inputs()
        # A file saved while it was being read keeps its earlier stamp, and so is read again.
        now = watching.stamps_of(self.status.sources)
        self._stamps = {path: before.get(path, stamp) for path, stamp in now.items()}
        self._tasks.put(partial(self._redraw, self._cancel))


def _is_series(config: Path) -> bool:
    """Going by most of its keys, so that a misspelt one gets the right message."""
    keys = read_yaml(config)
    return isinstance(keys, dict) and (
        len(keys.keys() & DailyConfig.model_fields) > len(keys.keys() & BookConfig.model_fields)
    )
