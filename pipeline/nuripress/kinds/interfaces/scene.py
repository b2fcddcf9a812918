"""What a technique has before it when it gives its reason for one step."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from nuripress.engine.view import View
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell, Cells, Puzzle


class Reason(NamedTuple):
    sentence: Phrase
    because: Cells
    """The cells that the reasoning rests on."""


@dataclass(frozen=True)
class Scene:
    """A step, or a flaw, with the position as it is before the step is taken."""

    line: str
    """The key of its sentence in the wording."""
    puzzle: Puzzle
    position: View
    subject: Cell
    other: Cell
    """The cell that the kernel mentioned, if it did."""
    paint: Cells
    """For a flaw, the cells at fault."""
    white: Cells
    name_of: Callable[["Scene", Cell], object]

    def reason(self, because: Iterable[Cell] = (), case: str = "", **names: Any) -> Reason:
        """The line, or one `case` of it. It may always name the subject's place and clue."""
        clue = {"clue": self.named(self.subject)} if self.clue_at(self.subject) else {}
        key = f"{self.line}.{case}" if case else self.line
        sentence = Phrase(key, place_of(self.subject) | clue | names)
        return Reason(sentence, tuple(sorted({*because} or {self.subject})))

    def named(self, clue: Cell) -> object:
        """What a sentence calls the island of the clue in a cell."""
        return self.name_of(self, clue)

    def clue_at(self, cell: Cell) -> object:
        """A clue as it is printed, or None."""
        clue = self.puzzle.clues[cell[0]][cell[1]]
        if not isinstance(clue, tuple):
            return clue
        return Phrase("places.numbers", {"numbers": Joined(clue, ", ")}) if clue[1:] else clue[0]


def place_of(cell: tuple[int, ...], prefix: str = "") -> dict[str, Any]:
    """The names by which a sentence gives a cell's row and column."""
    return {f"{prefix}row": cell[0] + 1, f"{prefix}column": cell[1] + 1}


def about_subject(scene: Scene) -> Reason:
    return scene.reason()
