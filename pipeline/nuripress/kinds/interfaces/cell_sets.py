"""Cells in plain Python sets: their neighbours, their groups and the paths between them."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import product
from typing import TypeVar

from nuripress.puzzle import Cell

T = TypeVar("T")


def sides(cell: Cell) -> list[Cell]:
    """The four cells around one, whether or not they are in the grid."""
    row, column = cell
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def block_from(corner: Cell) -> set[Cell]:
    """The 2x2 block with this cell at its top left."""
    row, column = corner
    return {(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)}


def around(cells: Set[Cell]) -> set[Cell]:
    """The cells, and all that are a king's move away."""
    moves = list(product((-1, 0, 1), repeat=2))
    return {(row + down, column + across) for row, column in cells for down, across in moves}


def group_at(cell: Cell, among: Set[Cell]) -> set[Cell]:
    """A cell, and all of `among` that is connected to it."""
    return within_steps({cell}, among, len(among))


def groups_in(cells: Set[Cell]) -> Iterator[set[Cell]]:
    """The connected groups, in reading order."""
    left = set(cells)
    while left:
        group = group_at(min(left), left)
        left -= group
        yield group


def within_steps(cells: Set[Cell], room: Set[Cell], steps: int) -> set[Cell]:
    """These cells, and those of `room` that so many steps through it lead to."""
    reached, edge = set(cells), set(cells)
    while edge and steps > 0:
        edge = {side for cell in edge for side in sides(cell) if side in room} - reached
        reached |= edge
        steps -= 1
    return reached


def distance(start: Cell, end: Cell) -> int:
    """The steps between two cells, with nothing in the way."""
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


def unlike(one: Sequence[Sequence[object]], other: Sequence[Sequence[object]]) -> set[Cell]:
    """The cells in which two grids of one size differ."""
    cells = product(range(len(one)), range(len(one[0])))
    return {(row, column) for row, column in cells if one[row][column] != other[row][column]}


def path(start: Cell, goals: Set[Cell], within: Set[Cell]) -> list[Cell]:
    """A shortest path to one of the goals, with both ends. Empty if there is none."""
    return shortest_path(start, goals, lambda cell: filter(within.__contains__, sides(cell)))


def shortest_path(start: T, goals: Set[T], onward: Callable[[T], Iterable[T]]) -> list[T]:
    """As `path`, among any places, given those that a step from each leads to."""
    paths, queue = {start: [start]}, [start]
    for place in queue:
        if place in goals:
            return paths[place]
        for other in onward(place):
            if other not in paths:
                paths[other] = [*paths[place], other]
                queue.append(other)
    return []


def smallest_part(cells: Set[Cell], within: Set[Cell]) -> set[Cell]:
    """Of the groups of `within` that hold some of `cells`, the smallest."""
    parts, left = [], set(cells)
    while left:
        parts.append(group_at(min(left), within))
        left -= parts[-1]
    return min(parts, key=len, default=set())
