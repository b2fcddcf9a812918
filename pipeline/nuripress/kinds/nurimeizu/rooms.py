"""Rooms as numbers in cells, and as walls between cells."""

from collections.abc import Sequence
from itertools import chain
from operator import ne

from nuripress.formats.notation import in_rows

Rooms = tuple[tuple[int, ...], ...]
Walls = Sequence[bool]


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
