"""What a person keeps track of while solving a Nurimeizu."""

from nuripress.engine.board import Board
from nuripress.engine.findings import NO_LIMIT, Findings, report
from nuripress.engine.geometry import flood
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells, set_up
from nuripress.kinds.nurimeizu.doors import Doors, block_fillers, rooms_of
from nuripress.kinds.nurimeizu.position import Maze, set_up_maze
from nuripress.kinds.nurimeizu.route import barred, forced_ways, paths_between


class SurveyedMaze(Maze):
    closers: Board
    """Cells of rooms that have been seen to close a loop."""
    moored: Board
    """Paint that king's moves over paint join to the rim."""
    cuts_seen: Board
    anchored: Board
    """The paint when cuts were last looked for, and the part of it that was moored then."""
    may_cut: Board
    """Cells of rooms to look at for cuts even if no paint is new."""
    passages: Doors
    """The sides that white may cross: all but those between rooms that cannot both be white."""
    passages_seen: Board
    """The white cells when the passages were last brought up to date."""
    route_steps: int
    """How often nothing but reasoning about the route led on."""


@set_up.register
def _set_up(maze: SurveyedMaze) -> None:
    set_up_maze(maze)
    maze.closers = maze.moored = maze.anchored = maze.cuts_seen = maze.inside.none()
    maze.may_cut = maze.inside
    maze.passages.east = maze.passages.south = maze.inside
    maze.passages_seen = maze.inside.none()
    maze.route_steps = 0


@inline
def report_rooms(maze: Maze, found: Findings, cells: Board, painted: bool) -> None:
    """An instance for the open part of each room that holds one of `cells`."""
    if cells & open_cells(maze):
        _report_rooms(maze, found, cells & open_cells(maze), painted)


@kernel
def _report_rooms(maze: Maze, found: Findings, cells: Board, painted: bool) -> None:
    none = cells.none()
    while cells:
        seeds = cells if found.limit == NO_LIMIT else cells.lowest()
        rooms = rooms_of(maze.doors, seeds) & open_cells(maze)
        report(found, cells.first(), rooms if painted else none, none if painted else rooms)
        cells -= rooms


@inline
def forced_by_blocks(maze: Maze, colour: Board) -> Board:
    """The open rooms that take the other colour if these cells all have one."""
    return rooms_of(maze.doors, (block_fillers(maze.doors, colour) & open_cells(maze)) - colour)


@inline
def missed_circles(maze: Maze, on: Board) -> Board:
    """The circles that are left out, if these cells lead from S to G."""
    home = flood(maze.start, on)
    return home.none() if maze.ends - home else maze.circles - home


@kernel
def trace_route(maze: Maze) -> None:
    """Pencil the route in as far as it is forced through white cells. Colours nothing."""
    inside, ends, white = maze.inside, maze.ends, maze.white
    on, off = paths_between(maze.on, white) | maze.on, maze.off | maze.painted
    while True:
        shut = (barred(ends, on, inside - off) & inside) - (on | off)
        off |= shut
        forced = (forced_ways(ends, on, inside - off) & white) - on
        on |= forced
        if not shut | forced:
            maze.on, maze.off = on, off
            return


ROUTE = (trace_route,)
