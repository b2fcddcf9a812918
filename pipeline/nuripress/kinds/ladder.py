"""The named techniques of a kind, as plain data."""

from dataclasses import dataclass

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
