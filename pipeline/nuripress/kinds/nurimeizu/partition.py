"""Opens and shuts the doors of a draft, so that its rooms keep to their sizes and pattern.

A door only ever joins cells of one colour. Rooms hold no ring, so each wall parts two of them.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct
from nuripress.engine.random import Random, any_of, chance
from nuripress.kinds.nurimeizu.doors import Doors, in_larger_rooms, rooms_of, through_doors

LARGEST_ROOM = 12
"""Too few cells for the one ring that a colour can hold: paint all round the rim."""
_REPAIRS = 6


class Partition(Struct):
    doors: Doors
    sizes: int
    """A bit for each size that a room may have."""
    movable: Doors
    """The doors that may be opened and shut."""
    pattern: Doors
    """The doors of rooms that are drawn beforehand, in any size."""
    misfits: Board
    """The cells of the other rooms whose size is not allowed."""


@inline
def wall_in(doors: Doors, cells: Board) -> None:
    doors.east -= cells | cells.west()
    doors.south -= cells | cells.north()


@kernel
def toggle_door(rooms: Partition, spot: Board, other: Board) -> None:
    """Open or shut the door between two neighbours. Nothing happens if `other` is empty."""
    pair = spot | other
    rooms.doors.east ^= pair & pair.west() & rooms.movable.east
    rooms.doors.south ^= pair & pair.north() & rooms.movable.south


@inline
def open_pattern(rooms: Partition, white: Board) -> None:
    """Open the pattern's doors wherever the colours let them be."""
    rooms.doors.east |= rooms.pattern.east - (white ^ white.west())
    rooms.doors.south |= rooms.pattern.south - (white ^ white.north())


@inline
def broken_pattern(rooms: Partition) -> Board:
    """The cells on both sides of the pattern's doors that are still shut."""
    east, south = rooms.pattern.east - rooms.doors.east, rooms.pattern.south - rooms.doors.south
    return east | east.east() | south | south.south()


@inline
def alike(cells: Board, white: Board, inside: Board) -> Board:
    """The neighbours of some cells of one colour that have it too."""
    return (neighbours(cells) & (white if cells & white else inside - white)) - cells


@kernel
def refit(rooms: Partition, random: Random, white: Board, inside: Board, region: Board) -> None:
    """Measure the rooms in a region, and try a few times to mend those of a wrong size."""
    doors = rooms.doors
    for _ in range(_REPAIRS):
        region = rooms_of(doors, region)
        _measure(rooms, region)
        spot = any_of(random, rooms.misfits & region)
        if not spot:
            return
        room = rooms_of(doors, spot)
        size = min(room.count(), LARGEST_ROOM + 1)
        may_shrink, may_grow = rooms.sizes & ((1 << size) - 1), rooms.sizes >> size
        if not may_grow or (may_shrink and chance(random, 50)):
            other = any_of(random, through_doors(doors, spot) - spot)
        else:
            other = any_of(random, alike(room, white, inside))
            spot = (neighbours(other) & room).lowest()
        toggle_door(rooms, spot, other)
        region |= other
    _measure(rooms, rooms_of(doors, region))


@kernel
def _measure(rooms: Partition, region: Board) -> None:
    rooms.misfits -= region
    region -= in_larger_rooms(rooms.pattern)
    while region:
        room = rooms_of(rooms.doors, region.lowest())
        region -= room
        if not rooms.sizes >> min(room.count(), LARGEST_ROOM + 1) & 1:
            rooms.misfits |= room
