"""What a user asks to be made."""

from dataclasses import dataclass
from typing import Literal

from nuripress.puzzle import Level


@dataclass(frozen=True)
class Theme:
    """Wishes beyond size and level. A kind's `themes` names the fields that it takes."""

    symmetry: Literal["point", "mirror"] | None = None
    """Clue positions are the same after a half turn, or left to right."""

    clues: tuple[int, ...] | None = None
    """The only clue values allowed, ascending."""

    hidden: int = 0
    """How many clues are printed as `?`."""

    rooms: tuple[int, int] | None = None
    """The fewest and the most cells in a room."""

    marks: Literal["circles", "triangles", "none"] | None = None
    """The only marks allowed besides S and G."""

    corners: bool = False
    """S and G lie in opposite corners."""

    words: tuple[str, ...] | None = None
    """The words to choose from: upper-case NFC letters, sorted, each once."""

    all_words: bool = False
    """Every puzzle uses all of `words`."""


@dataclass(frozen=True)
class Recipe:
    """One sort of puzzle. With a seed it gives one puzzle, the same on every machine."""

    kind: str
    width: int
    height: int
    level: Level = Level.MEDIUM
    theme: Theme = Theme()
