"""Opens and shuts the doors of a draft, so that its rooms keep to their range of sizes.

A door only ever joins cells of one colour. Rooms hold no ring, so each wall parts two of them.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct
from nuripress.engine.random import Random, any_of
from nuripress.kinds.nurimeizu.doors import Doors, rooms_of, through_doors

LARGEST_ROOM = 12
"""Too few cells for the one ring that a colour can hold: paint all round the rim."""
_REPAIRS = 6


class Partition(Struct):
    doors: Doors
    smallest: int
    largest: int
    misfits: Board
    """The cells of rooms whose size is out of range."""


@inline
def wall_in(doors: Doors, cells: Board) -> None:
    doors.east -= cells | cells.west()
    doors.south -= cells | cells.north()


@kernel
def toggle_door(doors: Doors, spot: Board, other: Board) -> None:
    """Open or shut the door between two neighbours. Nothing happens if `other` is empty."""
    pair = spot | other
    doors.east ^= pair & pair.west()
    doors.south ^= pair & pair.north()


@inline
def alike(cells: Board, white: Board, inside: Board) -> Board:
    """The neighbours of some cells of one colour that have it too."""
    return (neighbours(cells) & (white if cells & white else inside - white)) - cells


@kernel
def refit(rooms: Partition, random: Random, white: Board, inside: Board, region: Board) -> None:
    """Measure the rooms in a region, and try a few times to mend those that are out of range."""
    doors = rooms.doors
    for _ in range(_REPAIRS):
        region = rooms_of(doors, region)
        _measure(rooms, region)
        spot = any_of(random, rooms.misfits & region)
        if not spot:
            return
        room = rooms_of(doors, spot)
        if room.count() > rooms.largest:
            other = any_of(random, through_doors(doors, spot) - spot)
        else:
            other = any_of(random, alike(room, white, inside))
            spot = (neighbours(other) & room).lowest()
        toggle_door(doors, spot, other)
        region |= other
    _measure(rooms, rooms_of(doors, region))


@kernel
def _measure(rooms: Partition, region: Board) -> None:
    rooms.misfits -= region
    while region:
        room = rooms_of(rooms.doors, region.lowest())
        region -= room
        if not rooms.smallest <= room.count() <= rooms.largest:
            rooms.misfits |= room
