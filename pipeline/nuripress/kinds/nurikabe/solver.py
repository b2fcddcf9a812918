"""Nurikabe is searched by the islands' propagation, with slower methods to fall back on."""

from nuripress.engine.position import propagate
from nuripress.kinds.interfaces.parts import FallbackSolver, Solver
from nuripress.kinds.shared.islands.position import Islands, load
from nuripress.kinds.shared.islands.propagation import propagate_islands
from nuripress.puzzle import Puzzle, Solution

propagate.register(Islands, propagate_islands)


def _solve_hard(puzzle: Puzzle, max_steps: int | None) -> Solution:
    # Few puzzles get here, and the rest should not wait for the outside engine to load.
    from nuripress.kinds.nurikabe.hard.turns import take_turns

    return take_turns(puzzle, max_steps)


SOLVER = Solver(Islands, load, fallback=FallbackSolver(after=20_000, solve=_solve_hard))
