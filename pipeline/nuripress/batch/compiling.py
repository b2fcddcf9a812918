"""Fills the cache with the kernels that some recipes lack, on several cores at once."""

import logging
from collections.abc import Callable, Iterable
from functools import partial

from nuripress.batch.workers import ordered_map, worker_count
from nuripress.engine.board import shape_for
from nuripress.engine.entry import lacking_file
from nuripress.kinds.operations.making import KERNEL_LOADERS
from nuripress.recipe import Recipe

Job = list[Callable[[], None]]

log = logging.getLogger(__name__)


def compile_side_by_side(recipes: Iterable[Recipe], workers: int | None) -> None:
    """Does nothing where one process would be as quick: that compiles each on first use."""
    width = worker_count(workers)
    if width == 1 or len(jobs := _jobs(recipes, width)) < 2:
        return
    done, total = 0, sum(map(len, jobs))
    for count in ordered_map(_compile, jobs, workers=min(width, len(jobs))):
        done += count
        log.info("Kernels ready: %d of %d.", done, total)


def _jobs(recipes: Iterable[Recipe], width: int) -> list[Job]:
    """Kernels of one kind and shape share some work, so they part only for an idle core."""
    families = {(each.kind, shape_for(each.width, each.height)): each for each in recipes}
    jobs: list[Job] = []
    for recipe in families.values():
        loads = (partial(loader, recipe) for loader in KERNEL_LOADERS)
        jobs.append(list(filter(lacking_file, loads)))
    jobs = list(filter(None, jobs))
    while 0 < len(jobs) < width and len(longest := max(jobs, key=len)) > 1:
        jobs.insert(0, [longest.pop(0)])
    return jobs


def _compile(job: Job) -> int:
    for load in job:
        load()
    return len(job)
