"""The sentences of the techniques that look ahead, which tell what each way would lead to."""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from nuripress.kinds.interfaces.scene import Reason, Scene, direction, listed, short
from nuripress.kinds.nurimeizu.flaw_reasons import at_fault, first_flaw
from nuripress.kinds.nurimeizu.trial import Trial, room_at, rooms_at
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell

CELLS_AHEAD = 2
"""How far past a fork the route is followed while it has no choice."""


class Outcome(NamedTuple):
    trial: Trial
    story: tuple[Phrase, ...]
    because: Set[Cell]
    flaw: Reason | None = None

    def told(self) -> "Outcome":
        """With the flaw, if there is one, as the end of the story."""
        flaw = first_flaw(self.trial)
        if not flaw:
            return self
        return Outcome(
            self.trial, (*self.story, flaw.sentence), {*self.because, *at_fault(flaw)}, flaw
        )


def _line(key: str, **names: object) -> Phrase:
    return Phrase(f"steps.nurimeizu.{key}", names)


def _by_blocks(outcome: Outcome, allowed: Set[Cell], *, painted: bool) -> Outcome:
    """Give a colour to those allowed rooms that would complete a 2x2 block of the other."""
    trial = outcome.trial
    waiting = allowed - (trial.painted if painted else trial.white)
    rooms = [room for room in trial.fillers(painted=not painted) if room & waiting]
    if not rooms:
        return outcome
    other = trial.white if painted else trial.painted
    blocks = (trial.scene.full_block(other | room, room) for room in rooms)
    case = "paint" if painted else "white"
    line = _line(f"by-blocks.{case}", rooms=listed(map(min, rooms)), count=len(rooms))
    after = trial.coloured(set().union(*rooms), painted=painted)
    return Outcome(after, (*outcome.story, line), {*outcome.because}.union(*blocks))


def _leanest(scene: Scene, run: Callable[[Set[Cell]], Outcome]) -> Outcome:
    """The outcome with no room coloured by the 2x2 rule that its flaw can spare."""
    allowed, outcome = scene.open_cells, run(scene.open_cells)
    if outcome.flaw:
        for room in rooms_at(scene, allowed & (outcome.trial.white | outcome.trial.painted)):
            if (shorter := run(allowed - room)).flaw:
                allowed, outcome = allowed - room, shorter
    return outcome


def knock_on(scene: Scene) -> Reason:
    painted = not scene.paint
    start = Trial.of(scene).coloured(room_at(scene, scene.subject), painted=painted)

    def run(allowed: Set[Cell]) -> Outcome:
        outcome = _by_blocks(Outcome(start, (), set()), allowed, painted=not painted)
        outcome = _by_blocks(outcome, allowed, painted=painted)
        return outcome._replace(trial=outcome.trial.pencilled()).told()

    outcome = _leanest(scene, run)
    return scene.reason(outcome.because, scene.colours, story=Joined(outcome.story))


def route_fork(scene: Scene) -> Reason:
    return _fork(scene, 0)


def follow_fork(scene: Scene) -> Reason:
    return _fork(scene, CELLS_AHEAD)


def _fork(scene: Scene, ahead: int) -> Reason:
    trial, cell = Trial.of(scene), scene.subject
    exits, needed = sorted(trial.ways(cell) - trial.on), -trial.spare(cell, trial.on)
    story: list[Phrase] = []
    because, left = set(trial.from_mark(cell)), []
    for taken in combinations(exits, needed):
        ways = tuple(direction(cell, way) for way in taken)
        outcome = _leanest(scene, partial(_follow, trial, taken, ahead))
        coloured = outcome.trial.painted if scene.paint else outcome.trial.white
        if scene.decided <= coloured and not outcome.flaw:
            left.append(taken)
            because |= {*taken} | (outcome.because if scene.paint else set())
        else:
            story += [_line("fork.try", ways=ways), *outcome.story]
            because |= {*taken, *outcome.because}
    story.append(_line(f"fork.{scene.colours}", count=len(left), room=short(min(scene.decided))))
    return scene.reason(because, place=trial.on_its_way(cell), story=Joined(tuple(story)))


def _follow(trial: Trial, cells: Iterable[Cell], ahead: int, allowed: Set[Cell]) -> Outcome:
    """Lead the route through some cells, and on for as long as it has no choice."""
    scene, outcome = trial.scene, Outcome(trial, (), set())
    while True:
        trial = replace(outcome.trial, on=outcome.trial.on | {*cells})
        trial = trial.coloured(set().union(*rooms_at(scene, trial.on - trial.white)), painted=False)
        outcome = _by_blocks(outcome._replace(trial=trial), allowed, painted=True)
        trial = outcome.trial.pencilled()
        outcome = outcome._replace(trial=trial).told()
        free = scene.all_cells - trial.off
        tight = {cell for cell in trial.on if trial.spare(cell, free) <= 0}
        cells = (scene.beside(tight) & free) - trial.on
        if outcome.flaw or not ahead or not cells:
            return outcome
        story = (*outcome.story, _line("fork.onward", cells=listed(cells)))
        outcome, ahead = Outcome(trial, story, outcome.because | cells), ahead - 1
