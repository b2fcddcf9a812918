"""An ordered map over worker processes, in bounded memory."""

import math
import os
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import TypeVar

from nuripress.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_WORKERS = 1024
TINY_SECONDS = 0.2
"""A job that takes no longer than this is not worth a pool."""

_MOST_ON_WINDOWS = 60
"""It can wait on only so many pipes at once."""
_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def usable_cores() -> int:
    """The cores that this process may run on, within its container's quota."""
    has_affinity = hasattr(os, "sched_getaffinity")
    cores = len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    try:
        quota, period = map(int, _CPU_QUOTA.read_text().split())
    except (OSError, ValueError):
        return cores
    return min(cores, math.ceil(quota / period))


def worker_count(workers: int | None) -> int:
    """How many workers to use when a user asks for `workers`."""
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise InputError(f"the number of workers should be from 1 to {MAX_WORKERS:,}.")
    # A daemon may have no children. Only multiprocessing makes one, and it is slow to import.
    if (processes := sys.modules.get("multiprocessing")) and processes.current_process().daemon:
        return 1
    wanted = workers or usable_cores()
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], *, workers: int | None = None
) -> Generator[Result, None, None]:
    """Like `map`, across processes. `items` is read only a bounded way ahead, and may be endless.

    `function`, the items and the results must pickle. An error, from `function` or from `items`,
    is raised after the results before it. Closing the iterator stops the workers.

    With `workers` left at None, the job starts in this process and moves to all usable cores
    once it proves not to be tiny. `items` is always read in this process, so a generator that
    prepares each item's kernels has them compiled once, before any worker needs them.
    """
    width = worker_count(workers)
    remaining = iter(items)
    if width == 1:
        yield from map(function, remaining)
        return
    if workers is None:
        yield from _while_tiny(function, remaining)
    for first in remaining:
        try:
            second = next(remaining)
        except Exception as error:
            yield function(first)
            if isinstance(error, StopIteration):
                return
            raise
        yield from _in_pool(function, chain([first, second], remaining), width)


def _in_pool(
    function: Callable[[Item], Result], items: Iterator[Item], width: int
) -> Iterator[Result]:
    from nuripress.batch.chunks import map_on
    from nuripress.batch.processes import ProcessPool

    with closing(ProcessPool(function, width)) as pool:
        yield from map_on(pool, items)


def _while_tiny(function: Callable[[Item], Result], items: Iterator[Item]) -> Iterator[Result]:
    spent = 0.0
    for item in items:
        started = time.perf_counter()
        result = function(item)
        spent += time.perf_counter() - started
        yield result
        if spent > TINY_SECONDS:
            return
