"""Composes a puzzle by annealing a draft whose answer is always valid.

First the draft is revised until its style has no blemish, which is cheap to test. From then on a
revision must keep the style, and the energy is the number of cells that the level's techniques
leave open, plus a penalty while they are needed too seldom. At zero the puzzle is solved by sound
deduction alone. A draft that stops improving has its style eased, or is thrown away.
"""

from typing import Annotated, Generic, TypeVar

from nuripress.engine.board import Board
from nuripress.engine.draft import (
    Draft,
    clue_digest,
    disturbed,
    ease,
    expect_answer,
    load_clues,
    missing_steps,
    note_resumed,
    note_stall,
    penalised_cells,
    revise,
    revision_focus,
    sketch,
    style_penalty,
)
from nuripress.engine.findings import NO_LIMIT, apply, clear
from nuripress.engine.kernel import kernel
from nuripress.engine.ladder import CHEAP, EASY, EVERY, EXPERT, Ladder, look, may_suppose, rung
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.path import Path, begin_path, note_choice, note_step
from nuripress.engine.position import Position, count_undecided, set_up
from nuripress.engine.random import Random, chance
from nuripress.engine.suppose import suppose_all
from nuripress.engine.trail import Trail, adopt, doubt, note_round

COMPOSED, PAUSED = range(2)
_UNTESTED = 1 << 30
_USES_FOR_A_NEED = 2
_PERCENT_A_UNIT = 5
_REMEMBERED = 1024
_MENDABLE = 4
"""A revision that causes a greater penalty than this is seldom mended."""
_CELLS_SKETCHED_IN_A_STEP = 4


D = TypeVar("D", bound=Draft)
P = TypeVar("P", bound=Position)


class AnnealingSchedule(Struct):
    """Set by Python for each run."""

    level: int
    uses: int
    """How often the easier techniques must stall and the level's own get them going again."""
    use_penalty: int
    temperature: int
    """The chance, in percent, of tolerating each further unit of energy."""
    style_temperature: int
    mending: int
    """How many more revisions may be tried to mend the blemishes that one has caused."""
    patience: int
    """Steps without a new low before the draft is eased or thrown away."""
    costly: bool
    """Whether the level's costly techniques are tried."""
    suppose_within: int
    """Supposing and the costly techniques are too slow with more undecided cells than this."""
    resumes: int
    """How many revisions in a row may be accepted on a test that did not start from blank."""
    needed: int
    barred: int
    """Bits for rungs. Those not `barred` must stall, where a `needed` one goes on."""
    least_opening: int
    first_hard_by: int
    least_reach: int
    """Bounds on the fields of `Path`."""


class Tested(Struct):
    """What came of solving some clues."""

    digest: int
    energy: int
    penalty: int
    """The part of the energy that is not for open cells."""
    focus: Board


class Annealing(Struct, Generic[D, P]):
    schedule: AnnealingSchedule
    random: Random
    draft: D
    trial: D
    mended: D
    ladder: Ladder[P]
    path: Path
    tested: Annotated[Stack[Tested], Capacity(fixed=_REMEMBERED)]
    """By digest: a third of all revisions lead to clues that were tried a moment ago. Python
    empties it when it changes the schedule."""
    trail: Trail
    resumes_left: int
    digest: int
    focus: Board
    style_penalty: int
    energy: int
    penalty: int
    lowest: int
    give_up_at: int
    """Zero asks for a new sketch."""
    eased: bool
    steps: int
    """A step is one revision tried."""
    tests: int
    pause_at: int


def anneal(state: Annealing[D, P]) -> int:
    """Run until `draft` is a puzzle of the level, or it is time to pause."""
    while len(state.tested) < _REMEMBERED:
        state.tested.push().digest = 0
    while state.steps < state.pause_at:
        if state.steps >= state.give_up_at and not _start_or_ease(state):
            continue
        state.steps += 1
        state.trial.copy_from(state.draft)
        if not revise(state.trial, state.random, state.focus):
            continue
        if state.style_penalty:
            _judge_style(state)
        elif _mend(state):
            _judge_solving(state)
            if state.energy == 0:
                state.give_up_at = 0
                return COMPOSED
    return PAUSED


@kernel
def _start_or_ease(state: Annealing[D, P]) -> bool:
    state.eased = state.give_up_at > 0 and ease(state.draft)
    if not state.eased:
        if not sketch(state.draft, state.random):
            state.steps += state.draft.inside.count() // _CELLS_SKETCHED_IN_A_STEP
            state.give_up_at = 0
            return False
        state.focus = state.draft.inside
        state.energy, state.digest, state.resumes_left = _UNTESTED, 0, 0
        state.trail.rounds.resize(0)
    state.style_penalty = style_penalty(state.draft)
    state.lowest = 2 * _UNTESTED
    state.give_up_at = state.steps + state.schedule.patience
    return True


@kernel
def _tolerance(random: Random, temperature: int) -> int:
    """An exponentially distributed allowance, drawn without floating point."""
    allowance = 0
    while chance(random, temperature):
        allowance += 1
    return allowance


@kernel
def _accept(state: Annealing[D, P]) -> None:
    state.draft.copy_from(state.trial)
    if state.energy + state.style_penalty < state.lowest:
        state.lowest = state.energy + state.style_penalty
        state.give_up_at = state.steps + state.schedule.patience


@kernel
def _judge_style(state: Annealing[D, P]) -> None:
    found = style_penalty(state.trial)
    if found <= state.style_penalty + _tolerance(state.random, state.schedule.style_temperature):
        state.style_penalty = found
        _accept(state)
        # A blemish often cannot be mended where it lies, so look elsewhere too.
        place = penalised_cells(state.draft)
        state.focus = place if place and chance(state.random, 70) else state.draft.inside


@kernel
def _mend(state: Annealing[D, P]) -> bool:
    """Whether the trial has no blemish, after some more revisions where it had.

    Under a strict theme, such as clues of one value, hardly any single revision is allowed.
    """
    left = style_penalty(state.trial)
    if not left or not state.schedule.mending or left > _MENDABLE:
        return not left
    place = penalised_cells(state.trial)
    for _ in range(state.schedule.mending):
        if not place:
            break
        state.steps += 1
        state.mended.copy_from(state.trial)
        if revise(state.mended, state.random, place):
            found = style_penalty(state.mended)
            if found <= left:
                state.trial.copy_from(state.mended)
                left, place = found, penalised_cells(state.trial)
    return not left


@kernel
def _judge_solving(state: Annealing[D, P]) -> None:
    digest = clue_digest(state.trial)
    if digest and digest == state.digest:
        _accept(state)
        return
    most = state.energy + _tolerance(state.random, state.schedule.temperature)
    tested, resumes = state.tested[(digest >> 20) % _REMEMBERED], state.schedule.resumes
    # Only the energy is remembered, and not the trail.
    if not digest or tested.digest != digest or (resumes and tested.energy <= most):
        tested.digest = digest
        _test(state, tested)
    if tested.energy > most:
        return
    if resumes:
        _keep_trail(state, tested)
    state.energy, state.penalty = tested.energy, tested.penalty
    state.focus, state.digest = tested.focus, digest
    _accept(state)


@kernel
def _keep_trail(state: Annealing[D, P], tested: Tested) -> None:
    """The trial is accepted. If it is time, or it seems finished, correct its energy."""
    if state.resumes_left == 1 or (state.resumes_left and tested.energy == tested.penalty):
        state.resumes_left = 0
        _test(state, tested)
    adopt(state.trail)
    if state.resumes_left:
        state.resumes_left -= 1
    elif tested.energy > tested.penalty:
        state.resumes_left = state.schedule.resumes


@kernel
def _test(state: Annealing[D, P], tested: Tested) -> None:
    position, schedule = state.ladder.position, state.schedule
    state.tests += 1
    position.inside = state.trail.doubted = state.trial.inside
    state.trail.fresh.resize(0)
    load_clues(state.trial, position)
    set_up(position)
    if state.resumes_left:
        _resume(state)
    missing_uses = _solve(state) + missing_steps(state.trial, position)
    penalty = schedule.use_penalty * missing_uses + _path_penalty(state.path, schedule)
    # Only a whole solution shows its uses and its path.
    tested.penalty = state.penalty if state.resumes_left else penalty
    tested.energy = count_undecided(position) + tested.penalty
    note_stall(state.trial, position)
    focus = revision_focus(position)
    tested.focus = focus if focus else position.inside


@kernel
def _resume(state: Annealing[D, P]) -> None:
    position, answer = state.ladder.position, state.ladder.found
    kept = doubt(state.trail, disturbed(state.trial, state.draft))
    expect_answer(state.trial, answer)
    position.painted |= kept & answer.may_paint
    position.white |= kept & answer.may_whiten
    note_resumed(position, state.trail.doubted)


@kernel
def _solve(state: Annealing[D, P]) -> int:
    """Go as far as the level's techniques do, and count the uses that they and `needed` lack."""
    ladder, schedule, path = state.ladder, state.schedule, state.path
    position, found, uses, barred = ladder.position, ladder.found, 0, schedule.barred
    begin_path(path, position)
    # Open steps are counted as a person meets them, so then they are taken one at a time.
    limit = 1 if path.open_wanted else NO_LIMIT
    while True:
        _find_steps(state, limit, barred)
        if barred and not found.count:
            _find_steps(state, limit, 0)
            if found.count and _is_needed(ladder, schedule):
                barred = 0
        if not found.count:
            return max(0, schedule.uses - uses) + (_USES_FOR_A_NEED if barred else 0)
        level = rung(position, found.technique)[0]
        uses += level == schedule.level
        note_step(path, position, found, schedule.level)
        if path.open_wanted and level < EXPERT:
            note_choice(path, position, found, ladder.consequences, schedule.level)
        if schedule.resumes:
            note_round(state.trail, found, level == EASY)
        apply(found, position)


@kernel
def _find_steps(state: Annealing[D, P], limit: int, barred: int) -> None:
    ladder, schedule = state.ladder, state.schedule
    position, found = ladder.position, ladder.found
    clear(found, position, limit)
    expect_answer(state.trial, found)
    found.barred = barred
    look(position, found, schedule.level, CHEAP)
    if not found.count and count_undecided(position) <= schedule.suppose_within:
        if schedule.costly:
            look(position, found, schedule.level, EVERY)
        if not found.count and may_suppose(position, found, schedule.level):
            suppose_all(ladder)


@kernel
def _is_needed(ladder: Ladder[P], schedule: AnnealingSchedule) -> bool:
    """Whether the step in hand is the needed one, with no way round, not even a costly one."""
    if not schedule.needed >> ladder.found.technique & 1:
        return False
    others = ladder.consequences
    clear(others, ladder.position, 1)
    others.barred = schedule.barred
    look(ladder.position, others, schedule.level, EVERY)
    return not others.count


@kernel
def _path_penalty(path: Path, schedule: AnnealingSchedule) -> int:
    off = max(0, schedule.least_opening - path.opening)
    off += max(0, path.first_hard - schedule.first_hard_by)
    reach = max(0, schedule.least_reach - path.reach)
    return path.narrow + (off + _PERCENT_A_UNIT - 1) // _PERCENT_A_UNIT + reach
