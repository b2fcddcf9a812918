"""Rooms that follow a pattern: a grain that all keep to, or one shape laid several times."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from nuripress.kinds.interfaces.dice import Dice
from nuripress.puzzle import Cell


class Pattern(NamedTuple):
    rooms: tuple[frozenset[Cell], ...] = ()
    """Drawn beforehand. The others are cut round them."""
    runs_across: Callable[[int, int], bool] = lambda row, column: True
    runs_down: Callable[[int, int], bool] = lambda row, column: True
    """Whether a room may go on from a cell to the east, and to the south."""

    def bends(self) -> int:
        """The cells where the drawn rooms turn a corner or fork."""
        return sum(
            bool(room & {(y, x - 1), (y, x + 1)} and room & {(y - 1, x), (y + 1, x)})
            for room in self.rooms
            for y, x in room
        )


def stripes(width: int, height: int, dice: Dice) -> Pattern:
    """Rooms all lie one way, or each way in one half of the grid, or in two quarters."""
    across, parts = dice.chance(50), dice.choice((1, 1, 2, 4))

    def lies_across(row: int, column: int) -> bool:
        return across ^ (parts > 1 and 2 * column < width) ^ (parts > 2 and 2 * row < height)

    return Pattern(
        runs_across=lambda row, column: lies_across(row, column) and lies_across(row, column + 1),
        runs_down=lambda row, column: (
            not (lies_across(row, column) or lies_across(row + 1, column))
        ),
    )


def rings(width: int, height: int, dice: Dice) -> Pattern:
    """Rooms run round the middle of the grid."""

    def ring(row: int, column: int) -> int:
        return depth(width, height, (row, column))

    return Pattern(
        runs_across=lambda row, column: ring(row, column) == ring(row, column + 1),
        runs_down=lambda row, column: ring(row, column) == ring(row + 1, column),
    )


def depth(width: int, height: int, cell: Cell) -> int:
    """How many cells lie between this one and the outside."""
    row, column = cell
    return min(row, column, height - 1 - row, width - 1 - column)


_SHAPES = ("-#- ### -#-", "### -#-", "### #-- #--", "## #-", "##- -##", "#####", "####", "#-# ###")
_CELLS_FOR_A_SHAPE, _CELLS_FOR_A_CORRIDOR = 22, 60


def motif(width: int, height: int, dice: Dice) -> Pattern:
    """One shape of room, mirrored into all four quarters. No two touch, so any colours fit."""
    lines = dice.choice(_SHAPES).split()
    shape = [(y, x) for y, line in enumerate(lines) for x, sign in enumerate(line) if sign == "#"]
    if dice.chance(50):
        shape = [(x, y) for y, x in shape]
    rooms: list[frozenset[Cell]] = []
    taken: set[Cell] = set()
    tall, wide = (max(sides) + 1 for sides in zip(*shape, strict=True))
    # A lattice keeps the copies in rows and columns, which is what the eye picks up.
    tops = range(dice.between(0, 2), (height + 1) // 2, tall + dice.between(1, 2))
    lefts = range(dice.between(0, 2), (width + 1) // 2, wide + dice.between(1, 2))
    for top, left in product(tops, lefts):
        copies = _mirrored(width, height, [(top + y, left + x) for y, x in shape])
        cells = [cell for copy in copies for cell in copy]
        fits = all(depth(width, height, cell) >= 0 for cell in cells) and taken.isdisjoint(cells)
        apart = all(
            _around(one).isdisjoint(other) for one, other in product(copies, copies) if one != other
        )
        if fits and apart and len(rooms) * _CELLS_FOR_A_SHAPE < width * height:
            rooms += copies
            taken |= _around(cells)
    return Pattern(tuple(rooms))


def great_rooms(width: int, height: int, dice: Dice) -> Pattern:
    """Corridors far longer than the other rooms, in pairs that are a half turn apart."""
    rooms: list[frozenset[Cell]] = []
    for _ in range(10 + width * height // 20):
        room = _corridor(width, height, dice)
        turned = frozenset((height - 1 - y, width - 1 - x) for y, x in room)
        # One on the rim could wall a corner off, or leave paint no way out.
        inland = all(depth(width, height, cell) > 0 for cell in room)
        if inland and _around(turned.union(*rooms)).isdisjoint(room):
            rooms += room, turned
        if len(rooms) * _CELLS_FOR_A_CORRIDOR >= width * height:
            break
    return Pattern(tuple(rooms))


def _corridor(width: int, height: int, dice: Dice) -> frozenset[Cell]:
    """Two or three straight legs, which never turn back."""
    cells = [(dice.between(1, height // 2), dice.between(1, width - 2))]
    ways = dice.shuffled(((1, 0), (0, dice.choice((-1, 1)))))
    for down, right in (ways * 2)[: dice.between(2, 3)]:
        for _ in range(dice.between(2, 2 + min(width, height) // 3)):
            cells.append((cells[-1][0] + down, cells[-1][1] + right))
    return frozenset(cells)


def _mirrored(width: int, height: int, cells: list[Cell]) -> list[frozenset[Cell]]:
    copies = (
        frozenset((height - 1 - y if flip else y, width - 1 - x if mirror else x) for y, x in cells)
        for flip, mirror in product((False, True), repeat=2)
    )
    return list(dict.fromkeys(copies))


def _around(cells: Iterable[Cell]) -> set[Cell]:
    return {(y + down, x + right) for y, x in cells for down in (-1, 0, 1) for right in (-1, 0, 1)}
