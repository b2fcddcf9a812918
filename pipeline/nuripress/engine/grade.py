"""Solves a puzzle one step at a time, always by the easiest technique, and adds up the effort."""

from typing import Annotated, Generic, TypeVar

from nuripress.engine.findings import apply, clear
from nuripress.engine.kernel import kernel
from nuripress.engine.ladder import EXPERT, NO_FLAW, Ladder, flaw, look, survey
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import Position, count_undecided, set_up
from nuripress.engine.suppose import Scan, can_suppose, suppose_one

P = TypeVar("P", bound=Position)

FINISHED, STUCK, STEPPED, SUPPOSING = range(4)


class Grading(Struct, Generic[P]):
    ladder: Ladder[P]
    scan: Scan
    uses: Annotated[Stack[int], Capacity(fixed=EXPERT + 1)]
    """The number of steps at each level."""
    effort: int
    hardest: int
    """The last level whose techniques may be used."""
    started: bool
    """False starts again from the clues in the ladder's position."""
    steps: int
    pause_at: int


def grade(state: Grading[P]) -> int:
    """Take steps until `pause_at`. Supposing can be slow, so it pauses too, even within a step."""
    ladder = state.ladder
    if not state.started:
        _start(state)
    while count_undecided(ladder.position):
        clear(ladder.found, ladder.position, 1)
        look(ladder, ladder.position, ladder.found, state.hardest, False)
        if not ladder.found.count and state.hardest == EXPERT and can_suppose(ladder):
            suppose_one(ladder, state.scan)
        if not ladder.found.count:
            return SUPPOSING if state.scan.under_way else STUCK
        if _take_step(state) == EXPERT or state.steps >= state.pause_at:
            return STEPPED
    survey(ladder.position)
    return FINISHED if flaw(ladder.position) == NO_FLAW else STUCK


@kernel
def _start(state: Grading[P]) -> None:
    set_up(state.ladder.position)
    state.started, state.scan.under_way = True, False
    state.effort = state.steps = 0
    state.uses.resize(0)
    for _ in range(EXPERT + 1):
        state.uses.append(0)


@kernel
def _take_step(state: Grading[P]) -> int:
    found = state.ladder.found
    rung = state.ladder.rungs[found.technique]
    apply(found, state.ladder.position)
    state.steps += 1
    state.uses[rung.level] += 1
    # The only open step takes four times the finding of one among many.
    effort = rung.weight * (4 + 12 // found.count)
    state.effort += effort * (4 + state.scan.length) // 4 if rung.level == EXPERT else effort
    return rung.level
