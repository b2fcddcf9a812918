"""What a technique has before it when it gives its reason for one step.

A reason must be given even on a broken position, as a puzzle without an answer leads to one.
"""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.cell_sets import block_from, group_at, sides
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell, Cells, Puzzle

_DIRECTIONS = {(-1, 0): "up", (0, -1): "left", (0, 1): "right", (1, 0): "down"}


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
    shown: Set[Cell] = frozenset()
    number: int = 0
    """The working that the kernel showed, if it did."""

    def reason(self, because: Iterable[Cell] = (), case: str = "", **names: Any) -> Reason:
        """The line, or one `case` of it. It may always name the subject's place and clue."""
        clue = {"clue": self.named(self.subject)} if self.clue_at(self.subject) else {}
        key = f"{self.line}.{case}" if case else self.line
        sentence = Phrase(key, place_of(self.subject) | clue | names)
        return Reason(sentence, tuple(sorted({*because} or {self.subject})))

    def leaving(self, island: Set[Cell], **names: Any) -> Reason:
        """The line of an island whose one way out is the step's cell."""
        start, way = way_to(island, min(self.decided))
        way_out = {"count": len(island), "way": way, "start": short(start), "so": self.so}
        return self.reason(island, "", **way_out | names)

    def named(self, clue: Cell) -> object:
        """What a sentence calls the island of the clue in a cell."""
        return self.name_of(self, clue)

    def clue_at(self, cell: Cell) -> object:
        """A clue as it is printed, or None."""
        clue = self.puzzle.clues[cell[0]][cell[1]]
        if not isinstance(clue, tuple):
            return clue
        return Phrase("places.numbers", {"numbers": Joined(clue, ", ")}) if clue[1:] else clue[0]

    @property
    def colours(self) -> str:
        """What the step gives: `paint`, `white` or `both`. It serves as a line's case."""
        return "both" if self.paint and self.white else "paint" if self.paint else "white"

    @property
    def so(self) -> Phrase:
        """A whole sentence that gives each of the step's cells its colour."""
        names = {"paint": listed(self.paint), "white": listed(self.white)}
        return Phrase(f"steps.so.{self.colours}", names | {"count": len(self.decided)})

    @cached_property
    def decided(self) -> set[Cell]:
        """The cells that the step colours, or those at fault."""
        return {(cell[0], cell[1]) for cell in self.paint + self.white}

    @cached_property
    def all_cells(self) -> set[Cell]:
        return set(product(range(self.puzzle.height), range(self.puzzle.width)))

    @cached_property
    def painted_cells(self) -> set[Cell]:
        return set(cells_of(self.position.painted))

    @cached_property
    def white_cells(self) -> set[Cell]:
        return set(cells_of(self.position.white))

    @cached_property
    def open_cells(self) -> set[Cell]:
        return self.all_cells - self.painted_cells - self.white_cells

    def beside(self, cells: Iterable[Cell]) -> set[Cell]:
        """The other cells of the grid that share a side with one of these."""
        cells = set(cells)
        return ({side for cell in cells for side in sides(cell)} - cells) & self.all_cells

    def island_at(self, cell: Cell) -> set[Cell]:
        """A cell, and the white that is joined to it."""
        return group_at(cell, self.white_cells)

    def blocks_at(self, cells: Iterable[Cell]) -> list[set[Cell]]:
        """The 2x2 blocks of the grid that hold one of these cells, in reading order."""
        shifts = list(product((0, 1), repeat=2))
        corners = {(row - up, column - left) for row, column in cells for up, left in shifts}
        return [block for block in map(block_from, sorted(corners)) if block <= self.all_cells]

    def full_block(self, colour: Set[Cell], at: Iterable[Cell]) -> set[Cell]:
        """The first 2x2 block within `colour` that holds a cell of `at`. Empty if there is none."""
        return next((block for block in self.blocks_at(at) if block <= colour), set())


Say = Callable[[Scene], Reason]
"""How a technique or a flaw gives its reason."""


def direction(start: Cell, end: Cell) -> Phrase:
    """The adverb for the way from a cell to one beside it."""
    return Phrase(f"places.directions.{_DIRECTIONS[end[0] - start[0], end[1] - start[1]]}")


def way_to(cells: Set[Cell], end: Cell) -> tuple[Cell, Phrase]:
    """One of `cells` that is beside `end`, and the direction from it."""
    start = min(side for side in sides(end) if side in cells)
    return start, direction(start, end)


def place_of(cell: tuple[int, ...], prefix: str = "") -> dict[str, Any]:
    """The names by which a sentence gives a cell's row and column."""
    return {f"{prefix}row": cell[0] + 1, f"{prefix}column": cell[1] + 1}


def short(cell: tuple[int, ...]) -> Phrase:
    """Such as "r2c3"."""
    return Phrase("places.short", place_of(cell))


def listed(cells: Iterable[tuple[int, ...]]) -> tuple[Phrase, ...]:
    """Such as "r2c3 and r2c4"."""
    return tuple(map(short, sorted(cells)))


def block_named(block: Set[Cell]) -> dict[str, Any]:
    """The names for "the 2x2 block from {first} to {last}"."""
    return {"first": short(min(block)), "last": short(max(block))}


def about_block(scene: Scene) -> Reason:
    """For a subject that is the top left cell of a 2x2 block."""
    block = block_from(scene.subject)
    return scene.reason(block, **block_named(block))
