"""Makes one puzzle from a recipe and a seed, and then distrusts it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from nuripress.engine.anneal import COMPOSED, Annealing, anneal
from nuripress.engine.board import shape_for
from nuripress.engine.entry import CompiledKernel, compiled
from nuripress.engine.random import seed_random
from nuripress.engine.view import View
from nuripress.errors import InputError, WorkError
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.interfaces.kind import Kind
from nuripress.kinds.interfaces.parts import Tuning
from nuripress.kinds.operations.explaining import prepare_grader
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.needs import is_needed, rungs_of
from nuripress.kinds.operations.shaping import PathBounds, aim_at, shaped
from nuripress.kinds.operations.solving import count_answers, search_kernel_of
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.grading import course_of
from nuripress.puzzle import Level, Record, Verdict
from nuripress.recipe import Recipe

# Revisions between two chances for Ctrl-C, divided by the cells of the board.
_SLICE = 1 << 17
_PROOF_STEPS = 200_000
_SMALL_ISLAND = 4
"""Medium techniques see every shape of such an island, so harder ones seldom get a turn."""
_IDEAS_IN_A_BUDGET = 8

Watch = Callable[[View, int, int], None]


def check_recipe(recipe: Recipe) -> None:
    """Refuse at once what cannot be made."""
    kind = kind_named(recipe.kind)
    size = (recipe.width, recipe.height)
    if size not in kind.more_sizes and not all(side in kind.sides for side in size):
        least, most = kind.sides[0], kind.sides[-1]
        more = "".join(f", {width}x{height}" for width, height in kind.more_sizes)
        raise InputError(
            f"{kind.title} cannot be made at {recipe.width}x{recipe.height}; "
            f"the sizes are {least}x{least} to {most}x{most}{more}"
        )
    if reason := kind.parts.composer.refusal(recipe):
        raise InputError(f"{_describe(kind, recipe)} cannot be made: {reason}")


def prepare(recipe: Recipe) -> None:
    """Compile or load all the kernels that a recipe needs."""
    for load in KERNEL_LOADERS:
        load(recipe)


def _load_annealer(recipe: Recipe) -> None:
    _annealing_kernel(kind_named(recipe.kind), recipe)


def _load_grader(recipe: Recipe) -> None:
    prepare_grader(recipe.kind, recipe.width, recipe.height)


def _load_search(recipe: Recipe) -> None:
    search_kernel_of(kind_named(recipe.kind), recipe.width, recipe.height)


KERNEL_LOADERS = (_load_annealer, _load_grader, _load_search)
"""The slowest to compile comes first."""


def make(recipe: Recipe, seed: bytes, watch: Watch | None = None) -> Record:
    """A graded and proved puzzle that depends on the recipe and the seed alone.

    Its `extra` is what its origin should note: the name of its `idea`.

    `watch` is given the annealer's state, and its steps and tests since the last call, at each
    pause and at the end of each draft. It may raise.
    """
    check_recipe(recipe)
    kind = kind_named(recipe.kind)
    composer, runner, dice = kind.parts.composer, _annealing_kernel(kind, recipe), Dice(seed)
    state, budget = runner.state, composer.tuning(recipe).max_steps
    state.steps = state.tests = 0
    seed_random(state.random, seed)
    for failed in count():
        idea = composer.draw_idea(recipe, dice, failed)
        drawn = replace(recipe, idea=idea)
        tuning = composer.tuning(drawn)
        share = (tuning.idea_steps or budget // _IDEAS_IN_A_BUDGET) if idea else budget
        _configure(kind, drawn, tuning, state)
        aim_at(runner, PathBounds())
        proved = partial(_proved, kind, drawn, state.draft)
        if record := _anneal(runner, proved, min(budget, state.steps + share), watch):
            record = shaped(drawn, tuning, runner, record, proved)
            return replace(record, extra={"idea": idea.name}) if idea and idea.name else record
        if state.steps >= budget:
            break
    raise WorkError(
        f"{_describe(kind, recipe)} was not found in {budget:,} steps; "
        "try a looser theme, another level or another size"
    )


def _anneal(
    runner: CompiledKernel, proved: Callable[[], Record | None], last_step: int, watch: Watch | None
) -> Record | None:
    state = runner.state
    while (steps := state.steps) < last_step:
        state.pause_at = min(last_step, steps + _SLICE // runner.shape.cells)
        if watch:
            tests = state.tests
            state.pause_at = min(state.pause_at, max(state.give_up_at, steps + 1))
        if runner.run() == COMPOSED and (record := proved()):
            return record
        if watch:
            watch(state, state.steps - steps, state.tests - tests)
    return None


def uses_needed(recipe: Recipe) -> int:
    """How often a made puzzle must need its level's techniques: more often as it grows."""
    cells = recipe.width * recipe.height
    if recipe.theme.layout and recipe.theme.layout.rooms:
        # Given rooms all but settle the solution.
        return 1
    if recipe.level.rank >= Level.HARD.rank and max(recipe.theme.clues or [cells]) <= _SMALL_ISLAND:
        cells //= 3
    if recipe.level is Level.EXPERT:
        return 1 if cells < 100 else 2 + (cells - 100) // 400
    if cells < 100:
        return 1 if cells < 49 else 2
    return 3 + (cells - 100) // 150


def _describe(kind: Kind, recipe: Recipe) -> str:
    themed = " with this theme" if recipe.theme.wishes() else ""
    article = "an" if recipe.level in (Level.EASY, Level.EXPERT) else "a"
    return f"{article} {recipe.level} {recipe.width}x{recipe.height} {kind.title}{themed}"


def _annealing_kernel(kind: Kind, recipe: Recipe) -> CompiledKernel:
    struct = Annealing[kind.parts.composer.draft, kind.parts.techniques.position]  # type: ignore[name-defined]
    return compiled(anneal, struct, shape_for(recipe.width, recipe.height), kind.name)


def _configure(kind: Kind, recipe: Recipe, tuning: Tuning, state: View) -> None:
    schedule, draft = state.schedule, state.draft
    schedule.level, schedule.uses = (tuning.drafted_at or recipe.level).rank, uses_needed(recipe)
    schedule.use_penalty, schedule.patience = tuning.use_penalty, tuning.patience
    schedule.temperature, schedule.style_temperature = tuning.temperature, tuning.style_temperature
    schedule.suppose_within, schedule.mending = tuning.suppose_within, tuning.mending
    # What a puzzle `needs` shows only in a whole solution.
    schedule.resumes = 0 if recipe.theme.needs else tuning.resumes
    schedule.needed, schedule.barred = rungs_of(kind, recipe.theme.needs)
    schedule.costly = tuning.costly or any(
        step.costly for step in kind.ladder[: schedule.needed.bit_length()]
    )
    draft.width, draft.height = recipe.width, recipe.height
    draft.inside = [(1 << recipe.width) - 1] * recipe.height
    kind.parts.composer.configure(recipe, draft)
    state.give_up_at = 0


def _proved(kind: Kind, recipe: Recipe, draft: View) -> Record | None:
    """The record, if the printed puzzle alone shows its level and its one answer."""
    if not (composed := kind.parts.composer.read(recipe, draft)):
        return None
    puzzle, answer = composed
    grade = course_of(kind.parts.techniques, puzzle, recipe.level, 0).grade
    if grade is None or grade.level != recipe.level or grade.uses < uses_needed(recipe):
        return None
    if recipe.theme.needs and not is_needed(kind, recipe.theme.needs, puzzle):
        return None
    solution = count_answers(puzzle, _PROOF_STEPS)
    if solution.verdict is Verdict.UNDECIDED:
        return None
    fault: object = kind.rules.broken_rule(puzzle, answer)
    if fault is None and (solution.verdict, solution.answer) != (Verdict.UNIQUE, answer):
        fault = f"the count of its answers says {solution.verdict}"
    if fault:
        # Sound techniques finished this puzzle, so one of our own parts is wrong.
        raise RuntimeError(f"{_describe(kind, recipe)} failed its proof: {fault}: {puzzle!r}")
    return Record(puzzle, answer, fingerprint(puzzle), grade.level, grade.score)
