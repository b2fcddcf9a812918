"""Progress on standard error: a bar on a terminal, and elsewhere a line now and then."""

import logging
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from nuripress.batch.progress import Show

log = logging.getLogger(__name__)

LEAST_GAP, MOST_GAP = 5.0, 60.0
"""Seconds between lines. The gap widens as a long command goes on."""


class ProgressDisplay:
    """One clock for all the runs of a command, so that many short ones are heard from too."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._due = LEAST_GAP
        self._made = 0

    def __call__(self, label: str, total: int, done: int) -> AbstractContextManager[Show]:
        can_redraw = sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
        return (_bar if can_redraw else self._lines)(label, total, done)

    @contextmanager
    def _lines(self, label: str, total: int, done: int) -> Iterator[Show]:
        ended = threading.Event()

        def show(now: int) -> None:
            nonlocal done
            self._made, done = self._made + now - done, now

        def report() -> None:
            while not ended.wait(self._due - self._seconds()):
                seconds = self._seconds()
                self._due = seconds + min(max(LEAST_GAP, seconds / 10), MOST_GAP)
                in_all = f", {self._made:,} in all" if self._made > done else ""
                log.info(
                    "%s: %s made%s, after %d s.", label, f"{done:,} of {total:,}", in_all, seconds
                )

        # A thread, because one puzzle may keep this one busy for minutes.
        reporter = threading.Thread(target=report, daemon=True)
        reporter.start()
        try:
            yield show
        finally:
            ended.set()
            reporter.join()

    def _seconds(self) -> float:
        return time.monotonic() - self._started


@contextmanager
def _bar(label: str, total: int, done: int) -> Iterator[Show]:
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} of {task.total:,}"),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        # On a terminal, results are printed above the bar. A pipe must get them itself.
        redirect_stdout=sys.stdout.isatty(),
    )
    with bar:
        task = bar.add_task(label, total=total, completed=done)
        yield lambda done: bar.update(task, completed=done)
