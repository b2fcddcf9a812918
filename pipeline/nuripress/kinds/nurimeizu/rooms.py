"""Rooms as numbers in cells, as walls between cells, and as bits."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import eq, ne

from nuripress.formats.notation import in_rows
from nuripress.kinds.shared.plain_bits import bit_grid

Rooms = tuple[tuple[int, ...], ...]
Walls = Sequence[bool]

_DIGITS = bytes.maketrans(b"\0\1", b"01")


class RoomBits:
    """`across` and `below` are the cells that share their room with the next one that way."""

    def __init__(self, rooms: Rooms) -> None:
        self.grid = grid = bit_grid(len(rooms[0]), len(rooms))
        cells: list[int | None] = []
        for row in rooms:
            cells += row
            cells.append(None)
        self.across, self.below = (
            int(b"0" + bytes(map(eq, cells, cells[step:])).translate(_DIGITS)[::-1], 2) & grid.every
            for step in (1, grid.down)
        )

    def whole(self, cells: int) -> int:
        """The rooms that hold some cells."""
        across, below, down = self.across, self.below, self.grid.down
        while True:
            grown = cells | (cells & across) << 1 | cells >> 1 & across
            grown |= (grown & below) << down | grown >> down & below
            if grown == cells:
                return cells
            cells = grown


@lru_cache(maxsize=1)
def room_bits(rooms: Rooms) -> RoomBits:
    """A puzzle's validation and its checks ask in turn."""
    return RoomBits(rooms)


def walls_of(labels: Sequence[Sequence[object]]) -> tuple[Walls, Walls]:
    """The walls between left and right neighbours, then upper and lower, in reading order."""
    cells = list(chain.from_iterable(labels))
    width = len(labels[0])
    beside = list(map(ne, cells, cells[1:]))
    del beside[width - 1 :: width]
    return beside, list(map(ne, cells, cells[width:]))


def rooms_within(width: int, height: int, beside: Walls, below: Walls) -> Rooms:
    """Number the rooms from 0, in reading order. A wall that parts nothing is dropped."""
    doors: list[list[int]] = [[] for _ in range(width * height)]
    pairs = [(cell, cell + 1) for cell in range(width * height) if (cell + 1) % width]
    pairs += [(cell, cell + width) for cell in range(width * (height - 1))]
    for (one, other), wall in zip(pairs, chain(beside, below), strict=True):
        if not wall:
            doors[one].append(other)
            doors[other].append(one)

    numbers = [-1] * (width * height)
    count = 0
    for first in range(width * height):
        if numbers[first] < 0:
            room = [first]
            for cell in room:
                if numbers[cell] < 0:
                    numbers[cell] = count
                    room += doors[cell]
            count += 1
    return in_rows(numbers, width)


def rooms_labelled(labels: Sequence[Sequence[object]]) -> Rooms:
    """The rooms made by joining neighbours that have the same label."""
    return rooms_within(len(labels[0]), len(labels), *walls_of(labels))
