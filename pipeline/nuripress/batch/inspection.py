"""Solves, verifies, explains or hints at each entry of an input, in order, across the cores.

The grader is imported where it is used, so that `solve` starts without it.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import TypeVar

from nuripress.batch.workers import ordered_map
from nuripress.errors import InputError
from nuripress.formats.entries import InputEntry, Portion, failure
from nuripress.kinds.operations import solving
from nuripress.kinds.operations.files import check_progress, entries_of
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Explanation, Hint, Puzzle, Record, Solution, Verdict

Result = TypeVar("Result")
P = TypeVar("P", bound=Portion)

GLANCE_STEPS = 2000
"""The search spent on asking why the techniques did not finish a puzzle."""


Audit = tuple[str, str | None, str | None]
"""What `verify` says of an entry: its name, its fault, and its fingerprint if it could be read.

A record would be slow to send, and even a named tuple costs a twentieth of the work.
"""


@dataclass(frozen=True)
class ExplainResult:
    """`flaw` is set if the puzzle was found to have no answer, or several."""

    explanation: Explanation
    flaw: Solution | None


def solve_each(
    entries: Iterable[InputEntry], max_steps: int | None, workers: int | None
) -> Iterator[tuple[InputEntry, Solution | None]]:
    """Each entry with its result, which is None for one that could not be read. Likewise below."""
    return _each(partial(_solve, max_steps), solving.prepare_solver, entries, workers)


def verify_each(portions: Iterable[Portion], workers: int | None) -> Iterator[Audit]:
    """Reading a small puzzle takes as long as proving it, so the workers do both."""
    prepared = _prepared(portions, solving.prepare_solver)
    with closing(ordered_map(_audits, prepared, workers=workers)) as results:
        yield from chain.from_iterable(results)


def answer_each(
    entries: Iterable[InputEntry], workers: int | None
) -> Iterator[tuple[InputEntry, Record | str | None]]:
    return _each(answered, solving.prepare_solver, entries, workers)


def explain_each(
    entries: Iterable[InputEntry], workers: int | None
) -> Iterator[tuple[InputEntry, ExplainResult | None]]:
    return _each(explain_record, _prepare_explainer, entries, workers)


def hint_each(
    entries: Iterable[InputEntry], workers: int | None
) -> Iterator[tuple[InputEntry, Hint | None]]:
    from nuripress.kinds.operations.hinting import hint

    return _each(hint, _prepare_hinter, map(_with_progress, entries), workers)


def answered(record: Record) -> Record | str:
    """The record with its proved answer, or what is wrong with it."""
    if record.answer is None:
        solution = solving.solve(record.puzzle)
        if solution.verdict is not Verdict.UNIQUE:
            return f"its verdict is {solution.verdict}, not unique"
        return replace(record, answer=solution.answer)
    return solving.verify(record) or record


def _solve(max_steps: int | None, record: Record) -> Solution:
    return solving.solve(record.puzzle, max_steps)


def _audits(portion: Portion) -> list[Audit]:
    entries = list(entries_of([portion], paintings=True))
    records = [entry.record for entry in entries if entry.record]
    fingerprints = [fingerprint(record.puzzle) for record in records]
    found = zip(solving.verify_all(records), fingerprints, strict=True)
    return [
        (entry.name, *next(found)) if entry.record else (entry.name, entry.error, None)
        for entry in entries
    ]


def explain_record(record: Record) -> ExplainResult:
    from nuripress.kinds.operations.explaining import explain

    explanation = explain(record.puzzle)
    if explanation.difficulty is not None:
        return ExplainResult(explanation, None)
    solution = solving.solve(record.puzzle, GLANCE_STEPS)
    flawed = solution.verdict in (Verdict.NONE, Verdict.MULTIPLE)
    return ExplainResult(explanation, solution if flawed else None)


def _prepare_explainer(puzzle: Puzzle) -> None:
    from nuripress.kinds.operations.explaining import prepare_grader

    prepare_grader(puzzle.kind, puzzle.width, puzzle.height)


def _prepare_hinter(puzzle: Puzzle) -> None:
    solving.prepare_solver(puzzle)
    _prepare_explainer(puzzle)


def _with_progress(entry: InputEntry) -> InputEntry:
    if entry.record is None:
        return entry
    try:
        return replace(entry, record=replace(entry.record, progress=check_progress(entry.record)))
    except InputError as error:
        return replace(failure(entry.place, str(error)), id=entry.id)


def _each(
    work: Callable[[Record], Result],
    prepare: Callable[[Puzzle], None],
    entries: Iterable[InputEntry],
    workers: int | None,
) -> Iterator[tuple[InputEntry, Result | None]]:
    waiting: deque[InputEntry] = deque()

    def records() -> Iterator[Record | None]:
        for entry in _prepared(entries, prepare):
            waiting.append(entry)
            yield entry.record

    with closing(ordered_map(partial(_if_read, work), records(), workers=workers)) as results:
        for result in results:
            yield waiting.popleft(), result


def _prepared(portions: Iterable[P], prepare: Callable[[Puzzle], None]) -> Iterator[P]:
    """Load kernels here, for workers to inherit. A puzzle that a glance rules out needs none."""
    prepared: set[tuple[str, int, int]] = set()
    for portion in portions:
        if isinstance(portion, InputEntry) and portion.record:
            puzzle = portion.record.puzzle
            sort = (puzzle.kind, puzzle.width, puzzle.height)
            if sort not in prepared and not kind_named(puzzle.kind).rules.plain_cause(puzzle):
                prepared.add(sort)
                prepare(puzzle)
        yield portion


def _if_read(work: Callable[[Record], Result], record: Record | None) -> Result | None:
    return None if record is None else work(record)
