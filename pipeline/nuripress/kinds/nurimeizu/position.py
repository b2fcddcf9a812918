"""A Nurimeizu part solved: its rooms and marks, and what is known of the route."""

from itertools import chain

from nuripress.engine.board import Board, cell_at
from nuripress.engine.geometry import flood, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Stack, Struct
from nuripress.engine.position import Position, frontier, open_cells
from nuripress.engine.view import View, clue_cells
from nuripress.kinds.nurimeizu.doors import Doors, touching_twice
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.puzzle import Clue, Puzzle

_START, _GOAL, _CIRCLE, _TRIANGLE, _BLANK = range(5)
_SORTS: dict[Clue, int] = {START: _START, GOAL: _GOAL, CIRCLE: _CIRCLE, TRIANGLE: _TRIANGLE}


class Mark(Struct):
    cell: int
    sort: int


class Maze(Position):
    printed_rooms: Stack[int]
    printed_marks: Stack[Mark]
    """As Python gives them. Setting up turns them into boards, far sooner than Python could."""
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
    if len(maze.printed_rooms):
        _read_rooms(maze)
        _read_marks(maze)
    maze.on, maze.off = maze.ends | maze.circles, maze.triangles
    maze.painted = maze.white = maze.peeled = maze.looped = maze.inside.none()


@kernel
def _read_rooms(maze: Maze) -> None:
    rooms, east, south = maze.printed_rooms, maze.inside.none(), maze.inside.none()
    width = (maze.inside - maze.inside.south()).count()
    for row in range(len(rooms) // width):
        for column in range(width):
            at, spot = row * width + column, east.only(cell_at(row, column))
            east |= spot if column + 1 < width and rooms[at + 1] == rooms[at] else spot.none()
            south |= spot if row and rooms[at - width] == rooms[at] else spot.none()
    maze.doors.east, maze.doors.south = east, south.north()
    rooms.resize(0)


@kernel
def _read_marks(maze: Maze) -> None:
    none = maze.marks = maze.start = maze.ends = maze.circles = maze.triangles = maze.inside.none()
    for mark in maze.printed_marks:
        spot = none.only(mark.cell)
        maze.marks |= spot
        maze.start |= spot if mark.sort == _START else none
        maze.ends |= spot if mark.sort <= _GOAL else none
        maze.circles |= spot if mark.sort == _CIRCLE else none
        maze.triangles |= spot if mark.sort == _TRIANGLE else none
    maze.printed_marks.resize(0)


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
    maze.printed_rooms.fill(list(chain.from_iterable(puzzle.rooms)))
    cells, marks = clue_cells(puzzle)
    maze.printed_marks.fill_fields(cell=cells, sort=[_SORTS.get(mark, _BLANK) for mark in marks])
