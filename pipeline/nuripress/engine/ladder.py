"""Tries a kind's techniques from the easiest up, as a person would.

Techniques of one weight are equally easy, so they look together. The last rung, supposing a cell
and meeting a contradiction, is the same for every kind and lives here.
"""

from functools import singledispatch
from typing import Annotated, Generic, TypeVar

from nuripress.engine.board import Board
from nuripress.engine.findings import NO_LIMIT, Findings, admit, apply, clear, keep
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Room, Stack, Struct
from nuripress.engine.position import Position, colour, frontier, layer_count

P = TypeVar("P", bound=Position)

EASY, MEDIUM, HARD, EXPERT = range(4)
NO_FLAW = 0
SUPPOSITION_STEPS = 8
"""The most easy or medium steps that may lie between a supposition and its contradiction."""
_SUPPOSITIONS_COMPARED = 4


@kernel
@singledispatch
def survey(position: Position) -> None:
    """Bring what the techniques read up to date with the colours. Colours nothing."""


@kernel
@singledispatch
def use_technique(position: Position, index: int, found: Findings) -> None:
    """Let one technique of the kind's ladder report. It must end even on a broken position."""
    raise NotImplementedError


@kernel
@singledispatch
def flaw(position: Position) -> int:
    """After a survey: the number, from 1, of a rule that is visibly broken, or NO_FLAW."""
    raise NotImplementedError


class Rung(Struct):
    level: int
    weight: int


class Ladder(Struct, Generic[P]):
    rungs: Annotated[Stack[Rung], Room(fixed=32)]
    position: P
    found: Findings
    supposed: P
    consequences: Findings
    chain: Findings
    """After a single step by supposition, the cells that the wrong colour led to."""
    contradiction: int


@kernel
def look(ladder: Ladder[P], position: P, found: Findings, level: int, thorough: bool) -> None:
    """Report the easiest techniques up to `level` that see anything, short of supposing.

    If `thorough` and those are of `level` itself, every other technique of that level looks too.
    """
    survey(position)
    weight = 0
    for index in range(len(ladder.rungs)):
        rung = ladder.rungs[index]
        if rung.level > level or rung.level == EXPERT:
            return
        harder = found.count and rung.weight > weight
        if harder and not (thorough and ladder.rungs[found.technique].level == level):
            return
        weight, found.running = rung.weight, index
        use_technique(position, index, found)


@kernel
def suppose(ladder: Ladder[P]) -> None:
    """Report cells of which one colour soon breaks a rule.

    A single step takes the shortest of the first few, since a reader has to follow it.
    """
    position, found = ladder.position, ladder.found
    if ladder.rungs[len(ladder.rungs) - 1].level != EXPERT:
        return
    found.running = len(ladder.rungs) - 1
    shortest, best = SUPPOSITION_STEPS + 1, (0, position.inside, False)
    for index in range(layer_count(position)):
        for spot in frontier(position, index):
            for painted in (False, True):
                if found.count == _SUPPOSITIONS_COMPARED:
                    break
                if not _refutes(ladder, index, spot, painted, SUPPOSITION_STEPS):
                    continue
                if found.limit == NO_LIMIT:
                    _conclude(found, index, spot, painted)
                    break
                found.count += 1
                while shortest and _refutes(ladder, index, spot, painted, shortest - 1):
                    shortest, best = shortest - 1, (index, spot, painted)
    if shortest <= SUPPOSITION_STEPS:
        _refutes(ladder, best[0], best[1], best[2], shortest)
        seen, found.count = found.count, 0
        _conclude(found, best[0], best[1], best[2])
        found.count = seen


@kernel
def _conclude(found: Findings, index: int, spot: Board, wrongly_painted: bool) -> None:
    admit(found, spot.first())
    if wrongly_painted:
        keep(found, index, spot.none(), spot)
    else:
        keep(found, index, spot, spot.none())


@kernel
def _refutes(ladder: Ladder[P], index: int, spot: Board, painted: bool, steps: int) -> bool:
    supposed, consequences = ladder.supposed, ladder.consequences
    supposed.copy_from(ladder.position)
    colour(supposed, index, spot, painted)
    clear(ladder.chain, supposed, steps)
    while steps > 0:
        clear(consequences, supposed, steps)
        look(ladder, supposed, consequences, MEDIUM, False)
        if not consequences.count:
            break
        apply(consequences, supposed)
        steps -= consequences.count
        for layer in range(layer_count(supposed)):
            cells = consequences.layers[layer]
            keep(ladder.chain, layer, cells.painted, cells.white)
    survey(supposed)
    ladder.contradiction = flaw(supposed)
    return ladder.contradiction != NO_FLAW
