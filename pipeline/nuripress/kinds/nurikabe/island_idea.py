"""What one Nurikabe must keep to, beyond its recipe."""

from dataclasses import dataclass, replace
from typing import Any

from nuripress.kinds.shared.islands.temperament import Temperament
from nuripress.kinds.shared.placement import NO_SYMMETRY
from nuripress.puzzle import Cell, Clue
from nuripress.recipe import Idea

STRICT_UP_TO = 150
"""On more cells than this, an idea that leaves no freedom makes some corner hopeless."""


@dataclass(frozen=True)
class IslandIdea(Idea):
    temperament: Temperament
    symmetry: int = NO_SYMMETRY
    values: tuple[int, ...] = ()
    """The only ones allowed, if any are given."""
    clues: tuple[tuple[Cell, Clue | None], ...] = ()
    """The cells that must have a clue, each with its value if that is fixed."""
    free: tuple[Cell, ...] | None = None
    """The other cells that may have one, unless all may."""

    @property
    def mean(self) -> int:
        """What the mean clue should come to, in tenths."""
        if self.values:
            return 10 * sum(self.values) // len(self.values)
        return max(self.temperament.least_mean, 9 * self.temperament.favourite) or 34

    def clue_count(self, cells: int) -> int:
        white = self.temperament.least_white or 41
        count = (white + 2) * cells // (10 * max(self.mean, 24))
        # Symmetric clues are sown two at a time.
        return min(count, self.temperament.most_clues - bool(self.symmetry))

    def plus(self, name: str, **changes: Any) -> "IslandIdea":
        return replace(self, name="+".join(filter(None, (name, self.name))), **changes)
