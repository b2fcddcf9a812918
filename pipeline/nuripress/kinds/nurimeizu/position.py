"""A Nurimeizu part solved: its rooms and marks, and what is known of the route."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain
from operator import eq, or_

from nuripress.engine.board import ROW_STRIDE, Board
from nuripress.engine.geometry import flood, spread_diagonally
from nuripress.engine.kernel import inline
from nuripress.engine.position import Position, frontier, open_cells
from nuripress.engine.view import View, bits_of_flags, clue_cells
from nuripress.kinds.nurimeizu.doors import Doors, touching_twice
from nuripress.kinds.nurimeizu.rooms import Rooms
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.puzzle import Clue, Puzzle


class Maze(Position):
    doors: Doors
    start: Board
    marks: Board
    """S, G, the circles and the triangles."""
    ends: Board
    circles: Board
    triangles: Board
    on: Board
    off: Board
    """Cells known to lie on the route, and known not to. Both follow from the colours."""
    peeled: Board
    """White dead ends whose way out is white already."""
    looped: Board
    """The white cells when loops were last looked for."""


@inline
def set_up_maze(maze: Maze) -> None:
    maze.on, maze.off = maze.ends | maze.circles, maze.triangles
    maze.painted = maze.white = maze.peeled = maze.looped = maze.inside.none()


@inline
def loop_closers(maze: Maze) -> Board:
    """Cells of open rooms that touch one white piece twice, if it grew since the last call."""
    undecided, white = open_cells(maze), maze.white
    fresh, closers = white - maze.looped, white.none()
    maze.looped = white
    while fresh:
        piece = flood(fresh.lowest(), white)
        fresh -= piece
        closers |= touching_twice(maze.doors, piece, undecided)
    return closers


@frontier.register
def _frontier(maze: Maze, index: int) -> Board:
    """About one cell for each open room that is near a decided cell."""
    near = open_cells(maze) & spread_diagonally(maze.painted | maze.white)
    near = near if near else open_cells(maze)
    return near - ((near & maze.doors.east).east() | (near & maze.doors.south).south())


def load(puzzle: Puzzle, maze: View) -> None:
    assert puzzle.rooms is not None
    maze.doors.east, maze.doors.south = _doors(puzzle.rooms)
    cells, marks = clue_cells(puzzle)
    boards: dict[Clue, list[int]] = defaultdict(lambda: [0] * puzzle.height)
    every = [0] * puzzle.height
    for cell, mark in zip(cells, marks, strict=True):
        row, column = divmod(cell, ROW_STRIDE)
        boards[mark][row] |= 1 << column
        every[row] |= 1 << column
    maze.start, maze.ends = boards[START], list(map(or_, boards[START], boards[GOAL]))
    maze.circles, maze.triangles, maze.marks = boards[CIRCLE], boards[TRIANGLE], every


@lru_cache(maxsize=1)
def _doors(rooms: Rooms) -> tuple[list[int], list[int]]:
    """Cached because a new puzzle is graded once for each of its marks."""
    cells, width = list(chain.from_iterable(rooms)), len(rooms[0])
    east, south = bytearray(map(eq, cells, cells[1:])), bytes(map(eq, cells, cells[width:]))
    east[width - 1 :: width] = bytes(len(rooms) - 1)
    return bits_of_flags(east, width), bits_of_flags(south, width)
