"""Counts a puzzle's answers."""

import time
from collections.abc import Iterator
from dataclasses import replace

from nuripress.engine.board import shape_for
from nuripress.engine.entry import Machine, machine
from nuripress.engine.search import ENOUGH, PAUSED, Search, search
from nuripress.errors import InputError, WorkError
from nuripress.kinds.files import check_puzzle
from nuripress.kinds.kind import Kind
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Answer, Puzzle, Record, Solution, Verdict

# A step costs more on a larger board, so these are divided by its cells. The slice is the work
# between two chances for Ctrl-C; the default budget is up to about a minute's.
_SLICE = 1 << 20
_DEFAULT_BUDGET = 4_000_000_000
_MOST_STEPS = 1 << 62

_FAULTS = {
    Verdict.MULTIPLE: "it has more than one answer",
    Verdict.NONE: "it has no answer",
    Verdict.UNDECIDED: "its answers could not be counted within the budget of steps",
}


def solve(puzzle: Puzzle, max_steps: int | None = None) -> Solution:
    """Whether a puzzle has exactly one answer. Each answer given has passed the rule checker."""
    if max_steps is not None and max_steps < 1:
        raise InputError(f"the budget of steps must be 1 or more, not {max_steps}")
    check_puzzle(puzzle)
    kind = kind_named(puzzle.kind)
    if cause := kind.rules.plain_cause(puzzle):
        return Solution(Verdict.NONE, cause=cause)
    solution = _count_with_learner(kind, puzzle, max_steps)
    for answer in (solution.answer, solution.other_answer):
        if answer is not None and (broken := kind.rules.broken_rule(puzzle, answer)):
            raise WorkError(f"the solver gave a wrong answer ({broken}); please report this puzzle")
    return solution


def verify(record: Record) -> str | None:
    """What is wrong with a record, or None if its puzzle has one answer, the stored one."""
    puzzle = record.puzzle
    solution = solve(puzzle)
    if record.answer is not None and record.answer != solution.answer:
        if broken := kind_named(puzzle.kind).rules.broken_rule(puzzle, record.answer):
            return f"its stored answer is wrong: {broken}"
        if solution.verdict is Verdict.UNIQUE:
            return "its stored answer is not the one that the solver finds"
    fault = _FAULTS.get(solution.verdict)
    return f"{fault}: {solution.cause}" if solution.cause else fault


def count_answers(puzzle: Puzzle, max_steps: int | None = None) -> Solution:
    """Count to two by our own search alone, for a puzzle known to be well formed."""
    kind = kind_named(puzzle.kind)
    runner = _loaded(kind, puzzle, wanted=2)
    started = time.perf_counter()
    status = _run(runner, max_steps or _DEFAULT_BUDGET // runner.shape.cells)
    seconds = time.perf_counter() - started
    state, read = runner.state, kind.solver.read_answer
    answer = read(puzzle, state.first_answer) if state.answers else None
    if status == ENOUGH:
        return Solution(Verdict.MULTIPLE, answer, read(puzzle, state.now), state.steps, seconds)
    if status == PAUSED:
        return Solution(Verdict.UNDECIDED, None, None, state.steps, seconds)
    return Solution(Verdict.UNIQUE if answer else Verdict.NONE, answer, None, state.steps, seconds)


def all_answers(puzzle: Puzzle) -> Iterator[Answer]:
    """Every answer, with no budget. Solve nothing else in this thread until it is exhausted."""
    kind = kind_named(puzzle.kind)
    runner = _loaded(kind, puzzle, wanted=1)
    while _run(runner, _MOST_STEPS) == ENOUGH:
        yield kind.solver.read_answer(puzzle, runner.state.now)


def prepare_solver(puzzle: Puzzle) -> None:
    """Compile or load the search for puzzles of this kind and size."""
    search_machine(kind_named(puzzle.kind), puzzle.width, puzzle.height)


def search_machine(kind: Kind, width: int, height: int) -> Machine:
    return machine(search, Search[kind.solver.position], shape_for(width, height))  # type: ignore[name-defined]


def _count_with_learner(kind: Kind, puzzle: Puzzle, max_steps: int | None) -> Solution:
    learner = kind.solver.learner
    if learner is None or (max_steps is not None and max_steps <= learner.after(puzzle)):
        return count_answers(puzzle, max_steps)
    probed = count_answers(puzzle, learner.after(puzzle))
    if probed.verdict is not Verdict.UNDECIDED:
        return probed
    paused = search_machine(kind, puzzle.width, puzzle.height).state
    learnt = learner.solve(puzzle, paused, max_steps and max_steps - probed.steps)
    return replace(
        learnt, steps=probed.steps + learnt.steps, seconds=probed.seconds + learnt.seconds
    )


def _loaded(kind: Kind, puzzle: Puzzle, wanted: int) -> Machine:
    runner = search_machine(kind, puzzle.width, puzzle.height)
    state = runner.state
    state.root.inside = [(1 << puzzle.width) - 1] * puzzle.height
    kind.solver.load(puzzle, state.root)
    state.steps, state.wanted = 0, wanted
    return runner


def _run(runner: Machine, budget: int) -> int:
    state, slice_steps = runner.state, _SLICE // runner.shape.cells
    pause_at = state.steps
    while True:
        state.pause_at = pause_at = min(budget, pause_at + slice_steps)
        status = runner.run()
        if status != PAUSED or pause_at == budget:
            return status
