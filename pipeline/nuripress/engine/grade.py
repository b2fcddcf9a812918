"""Solves a puzzle one step at a time, always by the easiest technique, and adds up the effort."""

from typing import Annotated, Generic, TypeVar

from nuripress.engine.board import Board
from nuripress.engine.findings import apply, clear
from nuripress.engine.kernel import kernel
from nuripress.engine.ladder import (
    EASY,
    EVERY,
    EXPERT,
    Ladder,
    is_flawed,
    ladder_size,
    look,
    may_suppose,
    rung,
)
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.path import Path, begin_path, note_choice, note_step
from nuripress.engine.position import Position, colour, count_undecided, set_up
from nuripress.engine.suppose import Scan, look_ahead, suppose_one

P = TypeVar("P", bound=Position)

START, GO_ON, RETRACE, FOLLOW = range(4)
FINISHED, STUCK, BROKEN, FOUND, SUPPOSING = range(5)


class Grading(Struct, Generic[P]):
    task: int
    """START from the clues in the ladder's position, or GO_ON. Where the step in hand is a
    supposition, RETRACE it from its beginning, or FOLLOW it a step further."""
    ladder: Ladder[P]
    scan: Scan
    wanted: Board
    """Only steps that decide one of these cells are found, suppositions apart."""
    uses: Annotated[Stack[int], Capacity(fixed=EXPERT + 1)]
    """The number of steps at each level."""
    effort: int
    easy_effort: int
    """The effort of all the steps, and of the easy ones among them."""
    hardest: int
    """The last level whose techniques may be used."""
    barred: int
    """A bit for each rung that may not."""
    path: Path
    steps: int
    pause_at: int


def grade(state: Grading[P]) -> int:
    """Take the step in hand, and more until `pause_at`. The last is left in hand, in `found`.

    So Python sees a step beside the position that it rests on, and a start takes a solver's marks
    as the step in hand. Supposing can be slow, so it pauses too, even within a step.
    """
    ladder = state.ladder
    position, found = ladder.position, ladder.found
    if state.task >= RETRACE:
        return _follow(state)
    if state.task == START:
        _start(state)
    while True:
        apply(found, position)
        if not count_undecided(position):
            return BROKEN if is_flawed(position, ladder.consequences) else FINISHED
        clear(found, position, 1)
        found.wanted, found.barred = state.wanted, state.barred
        look(position, found, state.hardest, EVERY)
        if not found.count and may_suppose(position, found, state.hardest):
            found.wanted = position.inside
            suppose_one(ladder, state.scan)
        if not found.count:
            return SUPPOSING if state.scan.under_way else STUCK
        if _count_step(state) == EXPERT or state.steps >= state.pause_at:
            return FOUND


@kernel
def _start(state: Grading[P]) -> None:
    set_up(state.ladder.position)
    begin_path(state.path, state.ladder.position)
    state.scan.under_way = False
    state.effort = state.easy_effort = state.steps = 0
    state.uses.resize(0)
    for _ in range(EXPERT + 1):
        state.uses.append(0)


@kernel
def _count_step(state: Grading[P]) -> int:
    position, found = state.ladder.position, state.ladder.found
    level, weight = rung(position, found.technique)
    state.steps += 1
    state.uses[level] += 1
    note_step(state.path, position, found, state.hardest)
    if state.path.open_wanted and level < EXPERT:
        note_choice(state.path, position, found, state.ladder.consequences, state.hardest)
    # The only open step takes four times the finding of one among many.
    effort = weight * (4 + 12 // found.count)
    length = state.scan.length if found.technique == ladder_size(position)[0] else 0
    state.path.longest_supposition = max(state.path.longest_supposition, length)
    state.effort += effort * (4 + length) // 4
    state.easy_effort += effort if level == EASY else 0
    return level


@kernel
def _follow(state: Grading[P]) -> int:
    """Leave a supposition's next step, or its contradiction, in `consequences`."""
    supposed, found, scan = state.ladder.supposed, state.ladder.consequences, state.scan
    if state.task == RETRACE:
        supposed.copy_from(state.ladder.position)
        colour(supposed, scan.layer, scan.spot, scan.painted)
    else:
        apply(found, supposed)
    if is_flawed(supposed, found):
        return BROKEN
    found.wanted = state.wanted
    look_ahead(supposed, found, scan.level)
    return FOUND if found.count else STUCK
