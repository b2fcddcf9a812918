"""Where a setter puts clues before any has a value: in lines, pairs, fours or a lattice."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nuripress.kinds.interfaces.cell_sets import distance, sides
from nuripress.kinds.interfaces.dice import Dice
from nuripress.puzzle import Cell

OPENINGS = ((1, 1), (1, -1), (0, 2), (2, 0))
"""Clues so placed paint the cells between them at once."""
_TRIES = 8


@dataclass
class Arrangement:
    """Clues that are placed so far."""

    width: int
    height: int
    dice: Dice
    cells: list[Cell] = field(default_factory=list)

    def anywhere(self) -> Cell:
        return self.dice.below(self.height), self.dice.below(self.width)

    def add(self, cells: Iterable[Cell]) -> bool:
        """Place all of these or none: not outside, on or beside a clue, or closing a corner."""
        new = sorted(set(cells))
        both = {*self.cells, *new}
        if len(both) < len(self.cells) + len(new) or not all(map(self._holds, new)):
            return False
        if any(side in both for cell in new for side in sides(cell)):
            return False
        shore = (side for cell in new for side in sides(cell) if self._holds(side))
        if any(both >= {*filter(self._holds, sides(cell))} for cell in shore):
            return False
        self.cells += new
        return True

    def _holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def quarter_turn(self, count: int) -> None:
        """About `count` clues on a square grid, in fours."""
        last = self.width - 1
        for _ in range(_TRIES * count):
            if len(self.cells) < count:
                row, column = max((self.anywhere() for _ in range(2)), key=self._elbow_room)
                turned = (column, last - row), (last - row, last - column), (last - column, row)
                self.add([(row, column), *turned])

    def _elbow_room(self, cell: Cell) -> int:
        return min((distance(cell, other) for other in self.cells), default=0)

    def line(self, step: Cell, length: int) -> list[Cell]:
        """Clues at equal steps, if a place is found for them."""
        down, across = (way * (length - 1) for way in step)
        for _ in range(4 * _TRIES):
            row = self.dice.between(0, self.height - 1 - down)
            column = self.dice.between(max(0, -across), self.width - 1 - max(0, across))
            cells = [(row + at * step[0], column + at * step[1]) for at in range(length)]
            if self.add(cells):
                return cells
        return []

    def lattice(self) -> None:
        """Evenly spaced rows and columns, centred, with every clue or every other one."""
        gap = self.dice.choice((2, 3, 3))
        rows, columns = (
            range((side - 1) % gap // 2, side, gap) for side in (self.height, self.width)
        )
        odd = self.dice.below(2)
        for down, row in enumerate(rows):
            for across, column in enumerate(columns):
                if gap == 3 or (down + across) % 2 == odd:
                    self.add([(row, column)])


def lined_up(side: int, dice: Dice, is_symmetric: bool) -> list[int]:
    """Some rows or columns, never leaving out three together: setters line their clues up."""
    spared: set[int] = set()
    for line in dice.shuffled(range(side))[: dice.between(2, 5) * side // 10]:
        more = spared | {line, side - 1 - line if is_symmetric else line}
        if len(more) <= side * 4 // 10 and not any({at + 1, at + 2} <= more for at in more):
            spared = more
    return [line for line in range(side) if line not in spared]
