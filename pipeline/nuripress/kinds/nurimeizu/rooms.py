"""Rooms as numbers in cells, and as walls between cells."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress, count
from operator import ne, not_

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
    # Each cell points to an earlier one of its room, but for the first, which points to itself.
    earlier = list(range(width * height))
    for one, other in compress(_pairs(width, height), map(not_, chain(beside, below))):
        while earlier[one] < one:
            one = earlier[one]
        while earlier[other] < other:
            other = earlier[other]
        earlier[one] = earlier[other] = one if one < other else other
    numbers, unused = list[int](), count()
    for cell, other in enumerate(earlier):
        numbers.append(numbers[other] if other < cell else next(unused))
    return in_rows(numbers, width)


@lru_cache(maxsize=16)
def _pairs(width: int, height: int) -> list[tuple[int, int]]:
    """The cells on each side of each wall."""
    beside = [(cell, cell + 1) for cell in range(width * height) if (cell + 1) % width]
    return beside + [(cell, cell + width) for cell in range(width * (height - 1))]


def rooms_labelled(labels: Sequence[Sequence[object]]) -> Rooms:
    """The rooms made by joining neighbours that have the same label."""
    return rooms_within(len(labels[0]), len(labels), *walls_of(labels))
