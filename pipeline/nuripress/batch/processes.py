"""A pool of local processes, any of which may be killed at any moment.

The standard pools share one result pipe, and hang if a worker dies halfway through writing to it;
nor can they stop a running task. Here each worker has a pipe of its own, so either side sees the
other's death as the end of that pipe.
"""

import gc
import logging
import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from nuripress.batch import worker_logs
from nuripress.batch.chunks import ChunkResult, work_through
from nuripress.errors import InputError, WorkError

START_METHOD_VARIABLE = "NURIPRESS_START_METHOD"
MAX_DEATHS = 3
"""A chunk is given up when this many workers have died on it."""
_GRACE_SECONDS = 0.3

log = logging.getLogger(__name__)


def start_method() -> str:
    """How workers start. Forked ones have the parent's kernels already loaded."""
    method = os.environ.get(START_METHOD_VARIABLE) or (
        "fork" if sys.platform == "linux" else "spawn"
    )
    known = multiprocessing.get_all_start_methods()
    if method not in known:
        raise InputError(f"{START_METHOD_VARIABLE} is {method!r}; use one of {', '.join(known)}.")
    return method


@contextmanager
def _interrupt_put_off() -> Iterator[None]:
    """Ctrl-C takes effect after the block, so that no worker is half started or half stopped."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    pending = []
    signal.signal(signal.SIGINT, lambda *arguments: pending.append(arguments))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pending:
            handler(*pending[0])


@dataclass
class _PoolWorker:
    process: BaseProcess
    pipe: Connection
    chunks: dict[int, list[Any]] = field(default_factory=dict)
    """Those that it has been sent and has not finished, oldest first."""


class ProcessPool:
    """Up to `width` processes, started as they are needed and replaced if they die."""

    chunk_seconds = 0.05

    def __init__(self, function: Callable[[Any], Any], width: int) -> None:
        self.width = width
        self._function = function
        self._method = start_method()
        self._logs = worker_logs.ForkedLogs() if self._method == "fork" else None
        self._workers: dict[Connection, _PoolWorker] = {}
        self._deaths: Counter[int] = Counter()

    def submit(self, number: int, chunk: list[Any]) -> None:
        if len(self._workers) < self.width and all(w.chunks for w in self._workers.values()):
            self._start_worker()
        worker = min(self._workers.values(), key=lambda worker: len(worker.chunks))
        worker.chunks[number] = chunk
        with suppress(OSError):  # If it has died, `collect` finds out and sends the chunk again.
            worker.pipe.send(chunk)

    def collect(self) -> dict[int, ChunkResult]:
        finished = {}
        ready = wait(list(self._workers))
        for worker in [worker for pipe, worker in self._workers.items() if pipe in ready]:
            try:
                message = worker.pipe.recv()
            except (EOFError, OSError):
                self._replace(worker)
                continue
            if isinstance(message, logging.LogRecord):
                worker_logs.relay(message)
            else:
                number = next(iter(worker.chunks))
                del worker.chunks[number]
                finished[number] = message
        return finished

    @_interrupt_put_off()
    def close(self) -> None:
        """Stop the workers, whatever they are doing."""
        for pipe in self._workers:
            with suppress(OSError):
                pipe.send(None)
        deadline = time.monotonic() + _GRACE_SECONDS
        for worker in list(self._workers.values()):
            self._remove(worker, deadline - time.monotonic())
        if self._logs:
            self._logs.close()

    def _start_worker(self) -> None:
        context: Any = multiprocessing.get_context(self._method)
        try:
            ours, theirs = context.Pipe()
            inherited = [ours, *self._workers] if self._method == "fork" else []
            arguments = (self._function, theirs, inherited, self._logs, worker_logs.levels())
            process = context.Process(target=_serve, args=arguments, daemon=True)
            with theirs, _interrupt_put_off(), interrupts_masked(self._method):
                process.start()
                self._workers[ours] = _PoolWorker(process, ours)
        except OSError as error:
            raise WorkError(f"cannot start a worker ({error}); try fewer --workers.") from None

    def _remove(self, worker: _PoolWorker, patience: float) -> None:
        worker.process.join(max(patience, 0))
        worker.process.kill()
        worker.process.join()
        worker.pipe.close()
        del self._workers[worker.pipe]

    def _replace(self, worker: _PoolWorker) -> None:
        self._remove(worker, _GRACE_SECONDS)
        status = worker.process.exitcode or 0
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        for number in list(worker.chunks)[:1]:
            self._deaths[number] += 1
            if self._deaths[number] >= MAX_DEATHS:
                raise WorkError(
                    f"{MAX_DEATHS} workers died on the same piece of work; the last {how}."
                    " If memory is short, try fewer --workers."
                )
        log.warning("Worker %s %s; another takes over its work.", worker.process.pid, how)
        for number, chunk in worker.chunks.items():
            self.submit(number, chunk)


@contextmanager
def interrupts_masked(method: str) -> Iterator[None]:
    """A worker that starts in here cannot be hit by Ctrl-C before it is able to ignore it."""
    if sys.platform == "win32":
        yield
        return
    if method != "fork":
        resource_tracker.ensure_running()  # Starting it later would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(
    function: Callable[[Any], Any],
    pipe: Connection,
    inherited: list[Connection],
    logs: worker_logs.ForkedLogs | None,
    log_levels: dict[str, int],
) -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # The parent's objects are neither copied nor finalised here.
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # Not a progress bar's stand-ins.
    for parents_end in inherited:
        parents_end.close()
    worker_logs.log_through(logs.handler if logs else worker_logs.piped(pipe.send), log_levels)
    inbox: queue.SimpleQueue[list[Any]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, inbox, logs), daemon=True).start()
    while True:
        outcome = work_through(function, inbox.get())
        try:
            pipe.send(outcome)
        except OSError:
            os._exit(1)


def _listen(
    pipe: Connection, inbox: queue.SimpleQueue[list[Any]], logs: worker_logs.ForkedLogs | None
) -> None:
    """Take chunks as they come, and end the worker, even mid-task, when the parent ends or asks."""
    try:
        while (chunk := pipe.recv()) is not None:
            inbox.put(chunk)
        if logs:
            logs.flush()
    finally:
        os._exit(0)
