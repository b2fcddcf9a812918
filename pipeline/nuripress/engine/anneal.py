"""Composes a puzzle by annealing a draft whose answer is always valid.

First the draft is revised until its style has no blemish, which is cheap to test. From then on a
revision must keep the style, and the energy is the number of cells that the level's techniques
leave open, plus a penalty while they are needed too seldom. At zero the puzzle is solved by sound
deduction alone. A draft that stops improving has its style eased, or is thrown away.
"""

from functools import singledispatch
from typing import Annotated, Generic, TypeVar

from nuripress.engine.board import Board
from nuripress.engine.findings import NO_LIMIT, Findings, apply, clear
from nuripress.engine.kernel import kernel
from nuripress.engine.ladder import CHEAP, EVERY, EXPERT, THOROUGH, Ladder, look, may_suppose, rung
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.path import Path, begin_path, note_choice, note_step
from nuripress.engine.position import Position, count_undecided, open_cells, set_up
from nuripress.engine.random import Random, chance
from nuripress.engine.suppose import suppose_all

COMPOSED, PAUSED = range(2)
_UNTESTED = 1 << 30
_USES_FOR_A_NEED = 2
_PERCENT_A_UNIT = 5
_REMEMBERED = 1024


class Draft(Struct):
    """An answer with its clues. A kind's subclass adds those, and the theme that Python sets."""

    width: int
    height: int
    inside: Board


D = TypeVar("D", bound=Draft)
P = TypeVar("P", bound=Position)


@kernel
@singledispatch
def sketch(draft: Draft, random: Random) -> None:
    """Start again with a valid answer and clues that fit it, in any style."""
    raise NotImplementedError


@kernel
@singledispatch
def revise(draft: Draft, random: Random, focus: Board) -> bool:
    """Make a small change in or near `focus`. False if it made none, or an invalid one."""
    raise NotImplementedError


@kernel
@singledispatch
def style_penalty(draft: Draft) -> int:
    """How far the draft is from its style and theme. Zero is good enough to print."""
    return 0


@kernel
@singledispatch
def ease(draft: Draft) -> bool:
    """Allow a draft that is stuck to stray further from its style. False if it may not."""
    return False


@kernel
@singledispatch
def penalised_cells(draft: Draft) -> Board:
    """The cells where the blemishes lie, as far as they have a place."""
    return draft.inside.none()


@kernel
@singledispatch
def load_clues(draft: Draft, position: Position) -> None:
    """Write the draft's clues into a position, ready for `set_up`."""
    raise NotImplementedError


@kernel
@singledispatch
def clue_digest(draft: Draft) -> int:
    """A hash of all that is printed, which spares solving the same clues again. Zero for none."""
    return 0


@kernel
@singledispatch
def expect_answer(draft: Draft, found: Findings) -> None:
    """Narrow `may_paint` and `may_whiten` to the draft's answer."""


@kernel
@singledispatch
def revision_focus(position: Position) -> Board:
    """Where a revision may help, once the techniques have stopped."""
    return open_cells(position)


@kernel
@singledispatch
def note_stall(draft: Draft, position: Position) -> None:
    """Let a draft remember more than one focus of where the techniques stopped."""


@kernel
@singledispatch
def missing_steps(draft: Draft, position: Position) -> int:
    """Once the techniques have stopped: how many more steps of some sort the kind wants."""
    return 0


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
    digest: int
    focus: Board
    style_penalty: int
    energy: int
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
        if state.steps >= state.give_up_at:
            _start_or_ease(state)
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
def _start_or_ease(state: Annealing[D, P]) -> None:
    state.eased = state.give_up_at > 0 and ease(state.draft)
    if not state.eased:
        sketch(state.draft, state.random)
        state.focus = state.draft.inside
        state.energy, state.digest = _UNTESTED, 0
    state.style_penalty = style_penalty(state.draft)
    state.lowest = 2 * _UNTESTED
    state.give_up_at = state.steps + state.schedule.patience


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
    if not left or not state.schedule.mending:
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
    tested = state.tested[(digest >> 20) % _REMEMBERED]
    if not digest or tested.digest != digest:
        tested.digest = digest
        _test(state, tested)
    if tested.energy <= state.energy + _tolerance(state.random, state.schedule.temperature):
        state.energy, state.focus, state.digest = tested.energy, tested.focus, digest
        _accept(state)


@kernel
def _test(state: Annealing[D, P], tested: Tested) -> None:
    position, schedule = state.ladder.position, state.schedule
    state.tests += 1
    position.inside = state.trial.inside
    load_clues(state.trial, position)
    set_up(position)
    missing_uses = _solve(state) + missing_steps(state.trial, position)
    tested.energy = count_undecided(position) + schedule.use_penalty * missing_uses
    tested.energy += _path_penalty(state.path, schedule)
    note_stall(state.trial, position)
    focus = revision_focus(position)
    tested.focus = focus if focus else position.inside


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
        apply(found, position)


@kernel
def _find_steps(state: Annealing[D, P], limit: int, barred: int) -> None:
    ladder, schedule = state.ladder, state.schedule
    position, found = ladder.position, ladder.found
    clear(found, position, limit)
    expect_answer(state.trial, found)
    found.barred = barred
    look(position, found, schedule.level, THOROUGH if limit == NO_LIMIT else CHEAP)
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
