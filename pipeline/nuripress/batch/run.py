"""A run: the first so many different puzzles of a plan, in draw order."""

import itertools
import logging
import os
from collections import Counter
from collections.abc import Callable, Container, Generator, Iterator
from contextlib import closing
from typing import TypeVar

from nuripress.batch.cluster import map_on_cluster
from nuripress.batch.compiling import compile_side_by_side
from nuripress.batch.draws import DrawJob, Failed, Made, Versions
from nuripress.batch.plan import DrawPlan, normal_code
from nuripress.batch.progress import display
from nuripress.batch.seen import Seen
from nuripress.batch.workers import ordered_map, worker_count
from nuripress.errors import InputError, WorkError
from nuripress.formats.notation import counted
from nuripress.kinds.operations import making
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Record
from nuripress.recipe import Recipe

Product = TypeVar("Product")

MAX_COUNT = 10_000_000
MAX_REPEATS = 500
"""A run stops when this many puzzles in a row are ones that it has met."""
MAX_FAILURES = 8
"""A run stops when this many draws in a row give no puzzle."""
KEEP_TRYING_VARIABLE = "NURIPRESS_KEEP_TRYING"
_TINY_EFFORT = 1000
"""Cells in all, weighted by level, that one process makes in a few hundredths of a second."""

log = logging.getLogger(__name__)


class RanDryError(WorkError):
    """The generator finds no more puzzles in the plan. Trying again gives the same."""


class UnmetThemeError(RanDryError):
    """It found not even one, and has given up early."""


def check_run(count: int, workers: int | None) -> None:
    worker_count(workers)
    if not 1 <= count <= MAX_COUNT:
        raise InputError(f"the count should be from 1 to {MAX_COUNT:,}, not {count:,}.")


def title_of(recipe: Recipe) -> str:
    return f"{kind_named(recipe.kind).title} {recipe.width}x{recipe.height}, {recipe.level}"


class Run:
    """Draws from a plan and drops repeats. Only this process decides what is kept."""

    def __init__(
        self,
        plan: DrawPlan,
        exclude: Container[str] = (),
        start: int = 0,
        *,
        met_before: bool = False,
    ) -> None:
        making.check_recipe(plan.recipe)
        self.plan = plan
        self.versions = Versions.of(kind_named(plan.recipe.kind))
        self.kept = 0
        self._exclude = exclude
        self._met_before = met_before
        self._next_index = start
        self._seen = Seen()
        self._repeats = 0
        self._failures = 0
        self._passed_over: Counter[str | None] = Counter()
        """Draws that were not kept: by why they failed, or under None if they were repeats."""

    def recall(self, index: int, fingerprint: str) -> bool:
        """Count a puzzle of an earlier sitting as kept. False if it cannot be the next one."""
        if index < self._next_index or not self._seen.add(fingerprint):
            return False
        self._next_index = index + 1
        self.kept += 1
        return True

    def up_to(
        self,
        count: int,
        finish: Callable[[Record], Product],
        workers: int | None = None,
        scheduler: str | None = None,
    ) -> Generator[Product, None, None]:
        """What `finish` makes of each new record, until `count` are kept in all."""
        if self.kept >= count:
            return
        job = DrawJob(self.plan, self.versions, finish, self._trial())
        indexes = itertools.count(self._next_index)
        if scheduler is None:
            width = self._width(count - self.kept, workers)
            compile_side_by_side([self.plan.recipe], workers)
            making.prepare(self.plan.recipe)
            draws = ordered_map(job, indexes, workers=width)
        else:
            if workers is not None:
                log.warning("--workers has no effect on a cluster, which uses all that it has.")
            draws = map_on_cluster(job, indexes, scheduler)
        with display.get()(title_of(self.plan.recipe), count, self.kept) as show, closing(draws):
            for draw in draws:
                if self._keeps(draw, count):
                    assert isinstance(draw, Made)
                    self.kept += 1
                    show(self.kept)
                    yield draw.product
                    if self.kept == count:
                        break
        self._report_gaps()

    def _trial(self) -> range:
        """Only a theme can make a recipe hopeless, and only one that has never given a puzzle."""
        in_doubt = self.plan.recipe.theme.wishes() and not (self._next_index or self._met_before)
        keep_trying = os.environ.get(KEEP_TRYING_VARIABLE, "") not in ("", "0")
        return range(MAX_FAILURES if in_doubt and not keep_trying else 0)

    def _report_gaps(self) -> None:
        gaps = [
            counted(number, "repeat")
            if reason is None
            else f"{counted(number, 'failed draw')} ({reason.rstrip('.')})"
            for reason, number in self._passed_over.items()
        ]
        if gaps:
            log.info("Passed over %s.", " and ".join(gaps))

    def _width(self, wanted: int, workers: int | None) -> int:
        recipe = self.plan.recipe
        effort = wanted * recipe.width * recipe.height * 3**recipe.level.rank
        if workers is None and effort <= _TINY_EFFORT:
            return 1
        return min(wanted, worker_count(workers))

    def _keeps(self, draw: Made | Failed, count: int) -> bool:
        self._next_index += 1
        if isinstance(draw, Failed):
            if draw.given_up:
                longer = f"To search for longer, set {KEEP_TRYING_VARIABLE}=1."
                raise UnmetThemeError(str(self._dry(count, f"{draw.reason} {longer}")))
            self._passed_over[draw.reason] += 1
            self._failures += 1
            if self._failures == MAX_FAILURES:
                raise self._dry(count, f"{MAX_FAILURES} draws in a row failed: {draw.reason}")
            return False
        self._failures = 0
        if self._seen.add(draw.fingerprint):
            # An excluded puzzle is no repeat the first time: a second volume may have to pass
            # over all of the first.
            self._repeats = 0
            return draw.fingerprint not in self._exclude
        self._passed_over[None] += 1
        self._repeats += 1
        if self._repeats == MAX_REPEATS:
            raise self._dry(
                count,
                f"{MAX_REPEATS} draws in a row were repeats, so this generator finds no more."
                " Ask for fewer, a larger size or a looser theme.",
            )
        return False

    def _dry(self, count: int, reason: str) -> RanDryError:
        recipe = self.plan.recipe
        sort = f"{recipe.level} {recipe.width}x{recipe.height} {recipe.kind}"
        return RanDryError(f"stopped at {self.kept:,} of {count:,} {sort}: {reason.rstrip('.')}.")


def as_record(record: Record) -> Record:
    """The `finish` of a run whose records are wanted as they are."""
    return record


def make_records(
    recipe: Recipe,
    code: str,
    count: int,
    *,
    stream: str = "",
    exclude: Container[str] = (),
    start: int = 0,
    met_before: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Record]:
    """Exactly `count` different puzzles, in draw order, each with its origin.

    `stream` names an independent sequence under the same code, such as one section of a book.
    Puzzles whose fingerprint is in `exclude` are passed over. To add to an earlier run, exclude
    its puzzles and `start` one past its last `origin.index`. `workers` (all usable cores if
    None) has no say in the result. If the puzzles run out, WorkError follows the last of them.
    A recipe that is known to have been `met_before` is not given up early.
    """
    check_run(count or 1, workers)
    run = Run(DrawPlan(recipe, normal_code(code), stream), exclude, start, met_before=met_before)
    return run.up_to(count, as_record, workers, scheduler)
