"""Rooms as two boards of doors, so that all rooms are worked on at once."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import beside_two, neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct


class Doors(Struct):
    east: Board
    south: Board
    """Cells that share a room with their neighbour to the east, and to the south."""


@inline
def through_doors(doors: Doors, cells: Board) -> Board:
    """The cells with their neighbours in the same room."""
    across = (cells & doors.east).east() | (cells.west() & doors.east)
    return cells | across | (cells & doors.south).south() | (cells.north() & doors.south)


@inline
def rooms_of(doors: Doors, cells: Board) -> Board:
    """The whole of every room that holds one of the cells."""
    while True:
        near = through_doors(doors, cells)
        cells = through_doors(doors, near)
        if cells == near:
            return cells


@inline
def in_larger_rooms(doors: Doors) -> Board:
    """The cells that are not a room by themselves."""
    return doors.east | doors.east.east() | doors.south | doors.south.south()


@inline
def bends(doors: Doors) -> Board:
    """The cells where a room turns a corner or forks."""
    return (doors.east | doors.east.east()) & (doors.south | doors.south.south())


@inline
def straights(doors: Doors) -> Board:
    """The cells that a room runs straight through."""
    return (doors.east & doors.east.east()) | (doors.south & doors.south.south())


@kernel
def touching_twice(doors: Doors, cells: Board, rooms: Board) -> Board:
    """At least a cell of each of `rooms` that shares two sides or more with `cells`.

    Each contact sends word through the doors of its room, never back the way that it came. A room
    with a ring in it hears itself, but such a room cannot be white in any case.
    """
    contacts = neighbours(cells) & rooms
    eastward = westward = southward = northward = cells.none()
    while True:
        level, upright = contacts | eastward | westward, contacts | southward | northward
        east = ((upright | eastward) & doors.east).east()
        west = (upright | westward).west() & doors.east
        south = ((level | southward) & doors.south).south()
        north = (level | northward).north() & doors.south
        if not (east ^ eastward) | (west ^ westward) | (south ^ southward) | (north ^ northward):
            return contacts & (east | west | south | north | beside_two(cells))
        eastward, westward, southward, northward = east, west, south, north


@inline
def block_fillers(doors: Doors, colour: Board) -> Board:
    """At least a cell of each room that would complete a 2x2 block of a colour.

    Such a cell has the colour diagonally opposite, and the two cells between either have it too
    or are behind its doors. Cells that have the colour already may be among the result.
    """
    left = colour.east() | doors.east.east()
    right = colour.west() | doors.east
    up, down = colour.south(), colour.north()
    above = (up | doors.south.south()) & ((left & up.east()) | (right & up.west()))
    return above | ((down | doors.south) & ((left & down.east()) | (right & down.west())))
