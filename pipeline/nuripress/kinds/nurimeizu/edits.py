"""What a repair may change in a Nurimeizu: its marks, and the walls of its rooms."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from nuripress.kinds.interfaces.cell_sets import group_at
from nuripress.kinds.interfaces.edits import ROOMS, Edit, Edits
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.kinds.shared.plain_rules import neighbours
from nuripress.puzzle import Cell, Puzzle

_STRANGENESS = 4
"""A setter would sooner change a mark than a wall."""


def _walls(puzzle: Puzzle) -> Iterator[Edit]:
    """Cells given to the next room, or to a new one: one of them, a room's end, or all of it."""
    assert puzzle.rooms is not None
    beside = neighbours(puzzle.width, puzzle.height)
    room_of = {(y, x): room for y, row in enumerate(puzzle.rooms) for x, room in enumerate(row)}
    rooms: dict[int, list[Cell]] = defaultdict(list)
    for cell, room in room_of.items():
        rooms[room].append(cell)
    unused = next(number for number in count() if number not in rooms)
    for room, cells in rooms.items():
        for part in [cells, *(end for at in range(1, len(cells)) for end in _ends(cells, at))]:
            others = {room_of[other] for cell in part for other in beside[cell]} - {room}
            for other in sorted(others) + [unused] * (2 * len(part) <= len(cells)):
                yield Edit(tuple((cell, other) for cell in part), _STRANGENESS, ROOMS)


def _ends(cells: list[Cell], at: int) -> list[list[Cell]]:
    """A room cut in two in reading order, if both parts hold together."""
    parts = [cells[:at], cells[at:]]
    return parts if all(group_at(part[0], {*part}) == {*part} for part in parts) else []


EDITS = Edits(lambda puzzle, clue: (CIRCLE, TRIANGLE), (START, GOAL), _walls)
