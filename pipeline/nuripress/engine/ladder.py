"""Tries a kind's techniques from the easiest up, as a person would.

Techniques of one weight are equally easy, so they look together. The last rung, supposing a cell
and meeting a contradiction, is the same for every kind: see `suppose`.
"""

from functools import singledispatch
from typing import Generic, TypeVar

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, clear
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct
from nuripress.engine.position import Layer, Position

P = TypeVar("P", bound=Position)

EASY, MEDIUM, HARD, EXPERT = range(4)
SUPPOSITION_STEPS = 14
"""The most steps that may lie between a supposition and its contradiction, in most kinds."""
EVERY, CHEAP = range(2)
"""How to look: with every technique, or without the costly ones."""


@kernel
@singledispatch
def survey(position: Position) -> None:
    """Bring what the techniques read up to date with the colours. Colours nothing."""


@inline
@singledispatch
def ladder_size(position: Position) -> tuple[int, int, int]:
    """The numbers of techniques short of supposing, of those before the costly ones, and of flaws.

    This hook and the next two follow from a kind's `Techniques`, which registers them.
    """
    raise NotImplementedError


@inline
@singledispatch
def rung(position: Position, index: int) -> tuple[int, int]:
    """A technique's level and weight."""
    raise NotImplementedError


@kernel
@singledispatch
def use_technique(position: Position, index: int, found: Findings) -> None:
    """Let one technique report, or after the last of those, one flaw."""
    raise NotImplementedError


class Ladder(Struct, Generic[P]):
    position: P
    found: Findings
    supposed: P
    consequences: Findings
    coloured: Board
    """The cells that the last supposition led to, in any layer."""
    harmless: Layer
    """Colours that followed from a supposition that came to a stop and broke no rule. To suppose
    one of them would show no more."""


@kernel
def look(position: Position, found: Findings, level: int, how: int) -> None:
    """Report the easiest techniques up to `level` that see anything, short of supposing."""
    survey(position)
    last, wanted = 0, found.wanted
    for index in range(ladder_size(position)[0 if how == EVERY else 1]):
        its_level, weight = rung(position, index)
        if its_level > level or (found.count and weight > last):
            return
        last, found.running = weight, index
        # A barred technique still looks, since later ones read what it brings up to date.
        found.wanted = wanted.none() if found.barred >> index & 1 else wanted
        use_technique(position, index, found)
        found.wanted = wanted


@inline
def may_suppose(position: Position, found: Findings, level: int) -> bool:
    return level == EXPERT and not found.barred >> ladder_size(position)[0] & 1


@kernel
def is_flawed(position: Position, found: Findings) -> bool:
    """Whether a rule is visibly broken. If so, `found` has the flaw's number and its cells."""
    survey(position)
    clear(found, position, 1)
    techniques, _, flaws = ladder_size(position)
    for index in range(flaws):
        found.running = index
        use_technique(position, techniques + index, found)
        if found.count:
            return True
    return False
