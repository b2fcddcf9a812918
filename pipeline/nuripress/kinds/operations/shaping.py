"""Gives a made puzzle's solution a shape, by annealing its draft a little further.

The bounds turn down what the worst tenth or so of published puzzles do: no opening, the first hard
step near the end, or all of them in one corner. A gentle puzzle must keep several steps open
instead. The work is bounded, and when it runs out the best puzzle so far stands.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from nuripress.engine.anneal import COMPOSED
from nuripress.engine.entry import CompiledKernel
from nuripress.kinds.interfaces.parts import Tuning
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.grading import course_of, last_few
from nuripress.puzzle import Level, Puzzle, Record
from nuripress.recipe import Recipe

SEVERAL = 2
"""The fewest open steps that a gentle puzzle should ever leave."""

_SLICE = 64
_GENTLE_WORK = 60_000_000
"""Divided by the square of the cells, the drafts that may be solved for each further open step."""


class PathBounds(NamedTuple):
    """On the fields of `engine.path.Path`. The defaults allow anything."""

    least_opening: int = 0
    first_hard_by: int = 100
    least_reach: int = 0
    open_steps: int = 0


def path_bounds(recipe: Recipe, tuning: Tuning) -> PathBounds:
    cells = recipe.width * recipe.height
    if recipe.level is Level.EASY or tuning.drafted_at:
        return PathBounds()
    # Drafts suppose only near their end, however large they are.
    soonest = 100 - 70 * tuning.suppose_within // cells if recipe.level is Level.EXPERT else 0
    reach = min(6, (recipe.width + recipe.height) // 4) if cells >= 100 else 0
    return PathBounds(min(10, 1000 // cells), max(75 if cells >= 100 else 85, soonest), reach)


def shortfall(puzzle: Puzzle, level: Level, bounds: PathBounds) -> int:
    """How far the grader's solution lies outside the bounds."""
    path = course_of(kind_named(puzzle.kind).parts.techniques, puzzle, level, bounds.open_steps)
    return (
        max(0, bounds.least_opening - path.opening)
        + max(0, path.first_hard - bounds.first_hard_by)
        + max(0, bounds.least_reach - path.reach)
        + path.narrow
    )


def aim_at(runner: CompiledKernel, bounds: PathBounds) -> None:
    schedule = runner.state.schedule
    schedule.least_opening, schedule.first_hard_by, schedule.least_reach = bounds[:3]
    runner.state.path.open_wanted = bounds.open_steps
    runner.state.tested.resize(0)
    if bounds != PathBounds():
        schedule.resumes = runner.state.resumes_left = 0


def shaped(
    recipe: Recipe,
    tuning: Tuning,
    runner: CompiledKernel,
    record: Record,
    proved: Callable[[], Record | None],
) -> Record:
    """`record`, which the annealer has just composed, or a better one. `proved` reads the draft."""
    state, level = runner.state, recipe.level
    state.path.last_few = last_few(record.puzzle)
    if recipe.theme.style == "gentle":
        # The draft's own solution takes its steps in another order, so it aims one higher.
        aims = [PathBounds(open_steps=steps) for steps in range(SEVERAL, tuning.open_steps + 1)]
        judge, tests = (
            PathBounds(open_steps=SEVERAL),
            _GENTLE_WORK // (recipe.width * recipe.height) ** 2,
        )
    else:
        judge, tests = path_bounds(recipe, tuning), state.tests * 2 // 5
        aims = [judge] if judge != PathBounds() else []
    for aim in aims:
        if not (energy := shortfall(record.puzzle, level, aim)):
            continue
        least = shortfall(record.puzzle, level, judge)
        for _ in _composed_again(runner, aim, energy, tests, tuning):
            if (other := proved()) and (off := shortfall(other.puzzle, level, judge)) <= least:
                record, least = other, off
                if not off or aim != aims[-1]:
                    break
        else:
            break
    return record


def _composed_again(
    runner: CompiledKernel, aim: PathBounds, energy: int, tests: int, tuning: Tuning
) -> Iterator[None]:
    """Pause at each draft within the bounds, until so many more have been solved."""
    state, status = runner.state, COMPOSED
    last_test, last_step = state.tests + tests, state.steps + tuning.max_steps // 8
    aim_at(runner, aim)
    while state.tests < last_test and state.steps < last_step:
        if status == COMPOSED:
            state.energy = state.lowest = energy
            state.give_up_at = state.steps + tuning.patience
        state.pause_at = state.steps + _SLICE
        if (status := runner.run()) == COMPOSED:
            yield
