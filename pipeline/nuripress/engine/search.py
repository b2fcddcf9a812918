"""The one search that counts answers, for every kind.

It probes both colours of each frontier cell. A colour that fails fixes the other, and what both
colours lead to is kept. When a whole round of probes teaches nothing, it branches on the cell
whose two colours together decide most. Only a trail of choices is stored for each branch: going
back replays the trail from the root, which is cheap beside a round of probes.

A step is one propagation, unless a kind's `effort` says more. The kernel can pause after any probe,
so that Python sees Ctrl-C.
"""

from typing import Annotated, Generic, TypeVar

from nuripress.engine.board import Board
from nuripress.engine.geometry import spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import (
    MAX_LAYERS,
    Position,
    colour,
    count_undecided,
    effort,
    frontier,
    layer_count,
    layer_of,
    propagate,
    set_up,
    undecided,
)

P = TypeVar("P", bound=Position)

EXHAUSTED, ENOUGH, PAUSED = range(3)
STEPS_PER_PROBE = 3


class Choice(Struct):
    layer: int
    cell: int
    painted: bool
    guessed: bool
    """The other colour is still to be tried."""


class Agenda(Struct):
    """The probes that one layer still needs."""

    unprobed: Board
    """Not probed since the position last changed."""
    promising: Board
    """Not probed since something changed close by. These go first."""


class Search(Struct, Generic[P]):
    root: P
    """The puzzle; later, the position just before the first guess that is still on the trail."""
    now: P
    if_painted: P
    if_white: P
    first_answer: P
    trail: Annotated[Stack[Choice], Capacity(per_cell=MAX_LAYERS)]
    agendas: Annotated[Stack[Agenda], Capacity(fixed=MAX_LAYERS)]
    guesses: int
    best: Choice
    best_gain: int
    open_count: int
    steps: int
    """Zero starts a new search from `root`."""
    pause_at: int
    answers: int
    wanted: int


def search(state: Search[P]) -> int:
    """Run until the tree is exhausted, the wanted answer is in `now`, or it is time to pause."""
    alive = _start(state) if state.steps == 0 else state.open_count > 0
    while True:
        if alive and state.open_count == 0:
            state.answers += 1
            if state.answers == 1:
                state.first_answer.copy_from(state.now)
            if state.answers >= state.wanted:
                return ENOUGH
            alive = False
        if not alive and not _back_to_guess(state):
            state.open_count = 0
            return EXHAUSTED
        if state.steps + (STEPS_PER_PROBE if alive else 1) > state.pause_at:
            state.open_count = state.open_count if alive else 0
            return PAUSED
        alive = _advance(state) if alive else _take_other_branch(state)


@kernel
def _start(state: Search[P]) -> bool:
    state.answers = state.guesses = 0
    state.trail.resize(0)
    set_up(state.root)
    state.agendas.resize(layer_count(state.root))
    alive = _step(state, state.root)
    state.now.copy_from(state.root)
    for index in range(layer_count(state.now)):
        state.agendas[index].promising = ~state.now.inside.none()
    _new_round(state)
    return alive


@kernel
def _step(state: Search[P], position: P) -> bool:
    alive = propagate(position)
    state.steps += effort(position)
    return alive


@kernel
def _new_round(state: Search[P]) -> None:
    state.best_gain = -1
    state.open_count = count_undecided(state.now)
    for index in range(layer_count(state.now)):
        state.agendas[index].unprobed = frontier(state.now, index)


@kernel
def _advance(state: Search[P]) -> bool:
    """Make the next probe, or the next guess if there is none."""
    for attempt in range(2 * layer_count(state.now)):
        index = attempt % layer_count(state.now)
        agenda = state.agendas[index]
        waiting = agenda.unprobed & agenda.promising if attempt == index else agenda.unprobed
        if waiting:
            spot = waiting.lowest()
            agenda.unprobed -= spot
            agenda.promising -= spot
            return _probe(state, index, spot)
    if state.guesses == 0:
        state.root.copy_from(state.now)
        state.trail.resize(0)
    state.guesses += 1
    best = state.best
    spot = state.now.inside.only(best.cell)
    _record(state, best.layer, spot, best.painted, True)
    alive = _suppose(state, state.if_white, best.layer, spot, best.painted)
    _move_to(state, state.if_white)
    return alive


@kernel
def _suppose(state: Search[P], trial: P, index: int, spot: Board, painted: bool) -> bool:
    trial.copy_from(state.now)
    colour(trial, index, spot, painted)
    return _step(state, trial)


@kernel
def _probe(state: Search[P], index: int, spot: Board) -> bool:
    can_be_white = _suppose(state, state.if_white, index, spot, False)
    can_be_painted = _suppose(state, state.if_painted, index, spot, True)
    if can_be_white != can_be_painted:
        _record(state, index, spot, can_be_painted, False)
        _move_to(state, state.if_painted if can_be_painted else state.if_white)
        return True
    if not can_be_white:
        return False
    if _keep_agreed(state):
        alive = _step(state, state.if_white)
        _move_to(state, state.if_white)
        return alive
    _weigh(state, index, spot)
    return True


@kernel
def _keep_agreed(state: Search[P]) -> bool:
    """If both probes coloured some cells alike, leave `now` with those cells in `if_white`."""
    known = len(state.trail)
    for index in range(layer_count(state.now)):
        one, other = layer_of(state.if_white, index), layer_of(state.if_painted, index)
        fresh = undecided(state.now, index)
        _record(state, index, one.painted & other.painted & fresh, True, False)
        _record(state, index, one.white & other.white & fresh, False, False)
    if len(state.trail) == known:
        return False
    state.if_white.copy_from(state.now)
    _replay(state, state.if_white, known)
    return True


@kernel
def _weigh(state: Search[P], index: int, spot: Board) -> None:
    white_gain = state.open_count - count_undecided(state.if_white)
    painted_gain = state.open_count - count_undecided(state.if_painted)
    if white_gain * painted_gain > state.best_gain:
        state.best_gain = white_gain * painted_gain
        state.best.layer = index
        state.best.cell = spot.first()
        state.best.painted = painted_gain > white_gain


@kernel
def _move_to(state: Search[P], position: P) -> None:
    for index in range(layer_count(position)):
        changed = undecided(state.now, index) - undecided(position, index)
        state.agendas[index].promising |= spread_diagonally(changed)
    state.now.copy_from(position)
    _new_round(state)


@inline
def _record(state: Search[P], index: int, cells: Board, painted: bool, guessed: bool) -> None:
    for cell in cells.cells():
        choice = state.trail.push()
        choice.layer, choice.cell, choice.painted, choice.guessed = index, cell, painted, guessed


@kernel
def _replay(state: Search[P], position: P, start: int) -> None:
    for place in range(start, len(state.trail)):
        choice = state.trail[place]
        colour(position, choice.layer, position.inside.only(choice.cell), choice.painted)


@kernel
def _back_to_guess(state: Search[P]) -> bool:
    """Cut the trail back to its last guess, if there is one."""
    length = len(state.trail)
    while length > 0 and not state.trail[length - 1].guessed:
        length -= 1
    state.trail.resize(length)
    return length > 0


@kernel
def _take_other_branch(state: Search[P]) -> bool:
    guess = state.trail[len(state.trail) - 1]
    guess.painted, guess.guessed = not guess.painted, False
    state.guesses -= 1
    state.if_white.copy_from(state.root)
    _replay(state, state.if_white, 0)
    alive = _step(state, state.if_white)
    _move_to(state, state.if_white)
    return alive
