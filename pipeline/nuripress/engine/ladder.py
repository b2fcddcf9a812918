"""Tries a kind's techniques from the easiest up, as a person would.

Techniques of one weight are equally easy, so they look together. The last rung, supposing a cell
and meeting a contradiction, is the same for every kind: see `suppose`.
"""

from functools import singledispatch
from typing import Annotated, Generic, TypeVar

from nuripress.engine.findings import Findings
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import MAX_LAYERS, Layer, Position

P = TypeVar("P", bound=Position)

EASY, MEDIUM, HARD, EXPERT = range(4)
NO_FLAW = 0
SUPPOSITION_STEPS = 14
"""The most steps that may lie between a supposition and its contradiction."""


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
    rungs: Annotated[Stack[Rung], Capacity(fixed=32)]
    position: P
    found: Findings
    supposed: P
    consequences: Findings
    chain: Annotated[Stack[Layer], Capacity(fixed=SUPPOSITION_STEPS * MAX_LAYERS)]
    """The cells that the last supposition led to: every layer for each round of steps."""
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
