"""Items go out to a pool in chunks, and their results come back in order."""

import time
import traceback
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple, Protocol

LARGEST_CHUNK = 256
CHUNKS_AHEAD = 32
"""How many chunks a worker may get ahead of the oldest unfinished one. This bounds memory."""


class ChunkResult(NamedTuple):
    """A chunk's results, up to the first item that raised `error`."""

    results: list[Any]
    error: Exception | None
    seconds: float


class Pool(Protocol):
    """Workers that apply one function to chunks: local processes, or a cluster."""

    chunk_seconds: float
    """How long a chunk should take, for the cost of sending it to be small beside that."""

    @property
    def width(self) -> int:
        """How many chunks can be worked on at once."""

    def submit(self, number: int, chunk: list[Any]) -> None: ...

    def collect(self) -> dict[int, ChunkResult]:
        """Wait a while, and give the chunks that have finished, by number."""


def work_through(function: Callable[[Any], Any], chunk: list[Any]) -> ChunkResult:
    """What a worker does with a chunk."""
    started = time.perf_counter()
    results, failure = [], None
    try:
        for item in chunk:
            results.append(function(item))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        failure = error
    return ChunkResult(results, failure, time.perf_counter() - started)


class _Feeder:
    """Keeps a pool busy, with chunks sized by how long the last ones took."""

    def __init__(self, pool: Pool, items: Iterator[Any]) -> None:
        self.sent = 0
        self.is_spent = False
        self.error: Exception | None = None
        self._pool = pool
        self._items = items
        self._size = 1
        self._running = 0
        self._per_worker = 1

    def feed(self, oldest: int) -> None:
        width = self._pool.width
        while (
            not self.is_spent
            and self._running < width * self._per_worker
            and self.sent < oldest + width * CHUNKS_AHEAD
        ):
            if chunk := self._take():
                self._pool.submit(self.sent, chunk)
                self.sent += 1
                self._running += 1

    def _take(self) -> list[Any]:
        chunk: list[Any] = []
        try:
            for item in islice(self._items, self._size):
                chunk.append(item)
        except Exception as error:  # The items before it still get their results.
            self.error = error
        self.is_spent = len(chunk) < self._size
        return chunk

    def learn(self, outcome: ChunkResult) -> None:
        self._running -= 1
        items_in_time = len(outcome.results) * self._pool.chunk_seconds / (outcome.seconds + 1e-9)
        self._size = max(1, min(int(items_in_time), 2 * self._size, LARGEST_CHUNK))
        # A second chunk in hand saves waiting for the parent. With slow items it would only sit
        # behind one of them while another worker has nothing to do.
        self._per_worker = 2 if items_in_time > 0.25 else 1


def map_on(pool: Pool, items: Iterator[Any]) -> Iterator[Any]:
    """The pool's result for each item, in order. An error is raised in its item's turn."""
    feeder = _Feeder(pool, items)
    finished: dict[int, ChunkResult] = {}
    oldest = 0
    while True:
        feeder.feed(oldest)
        if oldest in finished:
            outcome = finished.pop(oldest)
            oldest += 1
            yield from outcome.results
            if outcome.error:
                raise outcome.error
        elif oldest == feeder.sent:
            break
        else:
            for number, outcome in pool.collect().items():
                feeder.learn(outcome)
                finished[number] = outcome
    if feeder.error:
        raise feeder.error
