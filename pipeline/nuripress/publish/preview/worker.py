"""A process that stays warm between jobs, and can be stopped in the middle of one."""

import logging
import multiprocessing
import os
import queue
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from nuripress.batch import worker_logs
from nuripress.batch.processes import interrupts_masked, start_method
from nuripress.batch.progress import Show, display
from nuripress.errors import InputError, WorkError
from nuripress.publish.daily.report import cause_of

Result = TypeVar("Result")

END_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
"""From `kill` or a closed terminal. They end the preview as Ctrl-C does."""

_STOP, _COMMITTED = b"stop", b"committed"
_TICK = 0.05
_LAST_WORDS = 1.0
"""Seconds in which a job may save its puzzles when the preview ends."""

log = logging.getLogger(__name__)


class Cancelled(BaseException):
    """The job is no longer wanted. Like Ctrl-C, it passes the handlers of ordinary failures."""


class GoneError(InputError):
    """The browser asks for what there is not, or no longer is."""


Listener = Callable[[logging.LogRecord | str], None]
"""Takes what a job logs, and its progress in words."""
_Outcome = tuple[Any, BaseException | None]
"""A job's result, or its error."""


class Worker:
    """Runs one job at a time, in a process that is started when it is needed.

    A cancelled job stops at its next puzzle. One that has not after `patience` seconds is killed,
    which the stores are made to survive. What it leaves in `scratch` is the caller's to delete.
    """

    def __init__(self, scratch: str, patience: float) -> None:
        self._scratch, self._patience = scratch, patience
        self._turn = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def call(
        self,
        job: Callable[[], Result],
        listen: Listener = lambda _: None,
        cancel: threading.Event | None = None,
    ) -> Result:
        """`job` and its result must pickle. It raises our errors or, given `cancel`, Cancelled."""
        try:
            result, error = self._run(job, listen, cancel or threading.Event())
            if error:
                raise error
        except Cancelled:
            if cancel is None:
                raise WorkError("the preview has ended") from None
            raise
        return cast(Result, result)

    def close(self) -> None:
        self._closed = True
        try:
            with self._turn:
                self._kill()
        finally:
            if running := self._running:  # After a second Ctrl-C, Python would wait for it.
                running[0].kill()

    def _run(self, job: object, listen: Listener, cancel: threading.Event) -> _Outcome:
        with self._turn:
            if self._closed or cancel.is_set():
                raise Cancelled
            if self._running and not self._running[0].is_alive():
                self._kill()
            self._running = self._running or self._start()
            try:
                self._running[1].send(job)
                return self._await(self._running[1], listen, cancel)
            except (EOFError, OSError):
                self._kill()
                raise WorkError("the process that does the work has died; try again") from None

    def _await(self, pipe: Connection, listen: Listener, cancel: threading.Event) -> _Outcome:
        cancelled_at, committed = None, False
        while True:
            if cancelled_at is None and (cancel.is_set() or self._closed):
                cancelled_at = time.monotonic()
                pipe.send(_STOP)
            if pipe.poll(_TICK):
                if isinstance(message := pipe.recv(), tuple):
                    return message
                if message == _COMMITTED:
                    committed = True
                else:
                    listen(message)
            patience = min(self._patience, _LAST_WORDS) if self._closed else self._patience
            if cancelled_at and not committed and time.monotonic() > cancelled_at + patience:
                self._kill()
                raise Cancelled

    def _start(self) -> tuple[BaseProcess, Connection]:
        # Never forked, as the server has threads. Not a daemon, so it can have workers of its own.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._scratch, worker_logs.levels()))
        with theirs, interrupts_masked("spawn"):
            process.start()
        return process, ours

    def _kill(self) -> None:
        if self._running:
            process, pipe = self._running
            process.kill()
            process.join()
            pipe.close()
            self._running = None


# The rest runs in the worker.

_stop = threading.Event()
_outbox: queue.SimpleQueue[object] = queue.SimpleQueue()


def commit() -> None:
    """From here the job is left to finish, since it writes files that belong together."""
    _check_wanted()
    _outbox.put(_COMMITTED)


def _check_wanted() -> None:
    if _stop.is_set():
        raise Cancelled


@contextmanager
def _progress(label: str, total: int, done: int) -> Iterator[Show]:
    def show(now: int) -> None:
        _outbox.put(f"{label}: {now:,} of {total:,} made")
        _check_wanted()

    show(done)
    yield show


def _serve(pipe: Connection, scratch: str, log_levels: dict[str, int]) -> None:
    for number in (signal.SIGINT, *END_SIGNALS):
        signal.signal(number, signal.SIG_IGN)  # The server hears it, and cancels the job.
    tempfile.tempdir = scratch
    worker_logs.log_through(worker_logs.piped(_outbox.put), log_levels)
    display.set(_progress)
    jobs: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(pipe, jobs), daemon=True).start()
    threading.Thread(target=_send, args=(pipe,), daemon=True).start()
    while True:
        _outbox.put(_outcome(jobs.get()))


def _outcome(job: Callable[[], object]) -> _Outcome:
    try:
        multiprocessing.set_start_method(start_method(), force=True)
        return job(), None
    except Cancelled:
        return None, Cancelled()
    except Exception as error:
        log.debug("where it happened:", exc_info=True)
        # Our errors' subclasses need not pickle.
        sort = next(
            (each for each in (GoneError, InputError) if isinstance(error, each)), WorkError
        )
        return None, sort(cause_of(error))


def _receive(pipe: Connection, jobs: queue.SimpleQueue[Callable[[], object]]) -> None:
    """The worker ends with the server, even one that was killed."""
    with suppress(EOFError, OSError):
        while True:
            if (message := pipe.recv()) == _STOP:
                _stop.set()
            else:
                _stop.clear()
                jobs.put(message)
    _stop.set()
    time.sleep(_LAST_WORDS)
    os._exit(0)


def _send(pipe: Connection) -> None:
    with suppress(OSError):
        while True:
            pipe.send(_outbox.get())
