"""What it means that a puzzle needs one technique.

The other techniques up to its level must get stuck. A few techniques are quick forms of harder ones
of their level, which would always get round them. For those, the solution must come to a point
where this technique goes on and no other that is as easy does.
"""

from typing import NamedTuple

from nuripress.kinds.interfaces.kind import Kind
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Puzzle


class Rungs(NamedTuple):
    """A bit for each place on a kind's ladder."""

    needed: int = 0
    barred: int = 0
    """Those without which the rest must get stuck."""


def rungs_of(kind: Kind, name: str | None) -> Rungs:
    if name is None:
        return Rungs()
    technique = kind.technique_named(name)
    rungs = list(enumerate(kind.ladder))
    needed = sum(1 << index for index, each in rungs if each.name == name)
    harder = sum(1 << index for index, each in rungs if each.effort > technique.effort)
    return Rungs(needed, needed | harder if name in kind.parts.techniques.subsumed else needed)


def is_needed(kind: Kind, name: str, puzzle: Puzzle) -> bool:
    """Whether a puzzle, which the technique's level finishes, needs it."""
    grader = Grader(kind.parts.techniques, puzzle, kind.technique_named(name).level)
    barred = rungs_of(kind, name).barred
    while grader.gets_stuck(barred) and (step := next(grader.steps(), None)):
        if step.name == name:
            return True
    return False
