"""Runs the shared search on one puzzle, in slices short enough for Ctrl-C."""

import time
from functools import cache

from nuripress.engine.board import Shape, shape_for
from nuripress.engine.entry import CompiledKernel, compiled
from nuripress.engine.search import ENOUGH, PAUSED, Search, search
from nuripress.engine.view import View
from nuripress.kinds.interfaces.parts import Solver
from nuripress.puzzle import Answer, Puzzle, Solution, Verdict

# A step costs more on a larger board, so this is divided by its cells.
_SLICE = 1 << 20


def search_kernel(solver: Solver, kind: str, width: int, height: int) -> CompiledKernel:
    return compiled(search, *_search_on(solver.position, width, height), kind)  # type: ignore[arg-type]


@cache
def _search_on(position: type, width: int, height: int) -> tuple[object, Shape]:
    return Search[position], shape_for(width, height)  # type: ignore[valid-type]


def verdict_on(answers: list[Answer], complete: bool, steps: int, seconds: float) -> Solution:
    """What some different answers show. `complete` means that there is no other."""
    if len(answers) > 1:
        return Solution(Verdict.MULTIPLE, answers[0], answers[1], steps, seconds)
    if not complete:
        return Solution(Verdict.UNDECIDED, None, None, steps, seconds)
    if answers:
        return Solution(Verdict.UNIQUE, answers[0], None, steps, seconds)
    return Solution(Verdict.NONE, None, None, steps, seconds)


class Probing:
    """A search that can be run further. A thread has room for one for each solver and shape."""

    def __init__(self, solver: Solver, puzzle: Puzzle, wanted: int = 2) -> None:
        self._solver, self._puzzle = solver, puzzle
        self._kernel = search_kernel(solver, puzzle.kind, puzzle.width, puzzle.height)
        self._state = state = self._kernel.state
        root = state.root
        root.inside = [(1 << puzzle.width) - 1] * puzzle.height
        solver.load(puzzle, root)
        state.steps, state.answers, state.wanted = 0, 0, wanted
        self.board_cells = self._kernel.shape.cells
        self.status = PAUSED
        self.seconds = 0.0

    @property
    def steps(self) -> int:
        return int(self._state.steps)

    def run(self, until: int) -> int:
        """Search on until there is an outcome, or the steps since the start reach `until`."""
        state, run = self._state, self._kernel.run
        pause_at, slice_steps = state.steps, _SLICE // self.board_cells
        while True:
            state.pause_at = pause_at = min(until, pause_at + slice_steps)
            started = time.perf_counter()
            status = run()
            self.seconds += time.perf_counter() - started
            if status != PAUSED or pause_at == until:
                self.status = status
                return status

    def latest_answer(self) -> Answer:
        """The answer that `run` has just stopped at."""
        return self._solver.read_answer(self._puzzle, self._state.now)

    def answers(self) -> list[Answer]:
        """The answers so far of a search that wants two."""
        state, read = self._state, self._solver.read_answer
        first = [read(self._puzzle, state.first_answer)] if state.answers else []
        return [*first, self.latest_answer()] if self.status == ENOUGH else first

    def settled(self) -> View:
        """Of a paused search, the position that every answer not yet found agrees with."""
        return self._state.root if self._state.guesses else self._state.now

    def solution(self) -> Solution:
        return verdict_on(self.answers(), self.status != PAUSED, self.steps, self.seconds)
