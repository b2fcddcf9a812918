"""Counts a puzzle's answers."""

from collections.abc import Sequence
from dataclasses import replace

from nuripress.engine.entry import CompiledKernel
from nuripress.errors import InputError, WorkError
from nuripress.kinds.interfaces.kind import Kind
from nuripress.kinds.operations.files import check_puzzle
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.probing import Probing, search_kernel
from nuripress.puzzle import Answer, Puzzle, Record, Solution, Verdict

# Up to about a minute's work. A step costs more on a larger board, so this is divided by its cells.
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
    puzzle = check_puzzle(puzzle)
    return _checked(puzzle, _unchecked(puzzle, max_steps))


def verify(record: Record) -> str | None:
    """What is wrong with a record, or None if its puzzle has one answer, the stored one."""
    return verify_all([record])[0]


def verify_all(records: Sequence[Record]) -> list[str | None]:
    """Each stage is done for all in turn, which keeps its code in the processor's caches."""
    puzzles = [check_puzzle(record.puzzle) for record in records]
    solutions = list(map(_checked, puzzles, list(map(_unchecked, puzzles))))
    return list(map(_stored_fault, puzzles, (record.answer for record in records), solutions))


def _checked(puzzle: Puzzle, solution: Solution) -> Solution:
    broken_rule = kind_named(puzzle.kind).rules.broken_rule
    for answer in (solution.answer, solution.other_answer):
        if answer is not None and (broken := broken_rule(puzzle, answer)):
            raise WorkError(f"the solver gave a wrong answer ({broken}); please report this puzzle")
    return solution


def _stored_fault(puzzle: Puzzle, answer: Answer | None, solution: Solution) -> str | None:
    if answer is not None and answer != solution.answer:
        if broken := kind_named(puzzle.kind).rules.broken_rule(puzzle, answer):
            return f"its stored answer is wrong: {broken}"
        if solution.verdict is Verdict.UNIQUE:
            return "its stored answer is not the one that the solver finds"
    return fault_of(solution)


def fault_of(solution: Solution) -> str | None:
    """Why a count did not show exactly one answer, if it did not."""
    fault = _FAULTS.get(solution.verdict)
    return f"{fault}: {solution.cause}" if solution.cause else fault


def count_answers(puzzle: Puzzle, max_steps: int | None = None) -> Solution:
    """Count to two by our own search alone, for a puzzle known to be well formed."""
    solver = kind_named(puzzle.kind).parts.solver
    probing = Probing(solver, puzzle)
    default = _DEFAULT_BUDGET // (probing.board_cells * solver.step_cost)
    probing.run(min(max_steps or default, _MOST_STEPS))
    return probing.solution()


def prepare_solver(puzzle: Puzzle) -> None:
    """Compile or load the search for puzzles of this kind and size."""
    search_kernel_of(kind_named(puzzle.kind), puzzle.width, puzzle.height)


def search_kernel_of(kind: Kind, width: int, height: int) -> CompiledKernel:
    return search_kernel(kind.parts.solver, kind.name, width, height)


def _unchecked(puzzle: Puzzle, max_steps: int | None = None) -> Solution:
    kind = kind_named(puzzle.kind)
    if cause := kind.rules.plain_cause(puzzle):
        return Solution(Verdict.NONE, cause=str(cause))
    fallback = kind.parts.solver.fallback
    if fallback is None or (max_steps is not None and max_steps <= fallback.after):
        return count_answers(puzzle, max_steps)
    probed = count_answers(puzzle, fallback.after)
    if probed.verdict is not Verdict.UNDECIDED:
        return probed
    learnt = fallback.solve(puzzle, max_steps and max_steps - probed.steps)
    return replace(
        learnt, steps=probed.steps + learnt.steps, seconds=probed.seconds + learnt.seconds
    )
