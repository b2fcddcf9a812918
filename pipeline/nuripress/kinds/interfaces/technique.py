"""The named techniques of a kind, as plain data."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nuripress.engine.kernel import switch
from nuripress.puzzle import Level


@dataclass(frozen=True)
class Technique:
    """One way in which a person finds the colour of some cells.

    `weight` is the effort of spotting it, from 1 for a glance. `sentence` may use `{row}` and
    `{column}` (from 1) of the cell that the step is about, and `{clue}`, the clue in that cell.
    """

    name: str
    level: Level
    weight: int
    sentence: str


Ladder = tuple[Technique, ...]
"""A kind's techniques, easiest first."""

SUPPOSE = Technique(
    "suppose",
    Level.EXPERT,
    40,
    "Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}"
    "Then {contradiction}. So that cell is {concluded}.",
)
"""The last rung of a ladder that has an expert level. The engine applies it.

The ladder's module lists in `FLAWS` the contradictions that its `flaw` hook can name.
"""


def in_ladder_order(
    ladder: Ladder, *kernels: Callable[[Any, Any], None]
) -> Callable[[int, Any, Any], None]:
    """One kernel that runs a technique by its place in the ladder. Kernels are matched by name."""
    named = {function.__name__.replace("_", "-"): function for function in kernels}
    return switch([named[technique.name] for technique in ladder if technique is not SUPPOSE])
