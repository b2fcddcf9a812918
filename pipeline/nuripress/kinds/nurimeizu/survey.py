"""What a person keeps track of while solving a Nurimeizu, and the broken rules that they see."""

from nuripress.engine.board import Board
from nuripress.engine.findings import NO_LIMIT, Findings, admit, keep
from nuripress.engine.geometry import flood, full_blocks
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import NO_FLAW, flaw
from nuripress.engine.position import open_cells, set_up
from nuripress.kinds.nurimeizu import ladder
from nuripress.kinds.nurimeizu.doors import rooms_of
from nuripress.kinds.nurimeizu.position import Maze, set_up_maze
from nuripress.kinds.nurimeizu.route import (
    barred,
    forced_ways,
    oversupplied,
    paths_between,
    supplied,
)


class SurveyedMaze(Maze):
    closers: Board
    """Cells of rooms that have been seen to close a loop."""
    anchored: Board
    """Paint that king's moves over paint join to the rim."""
    cuts_seen: Board
    """The paint when cuts were last looked for."""
    may_cut: Board
    """Cells of rooms to look at for cuts even if no paint is new."""
    breach: Board
    """Where the last flaw was seen."""
    route_steps: int
    """How often nothing but reasoning about the route led on."""


@set_up.register
def _set_up(maze: SurveyedMaze) -> None:
    set_up_maze(maze)
    maze.closers = maze.anchored = maze.cuts_seen = maze.inside.none()
    maze.may_cut = maze.inside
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
        if admit(found, cells.first()):
            keep(found, 0, rooms if painted else none, none if painted else rooms)
        cells -= rooms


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


@flaw.register
def _flaw(maze: SurveyedMaze) -> int:
    painted, white = maze.painted, maze.white
    if _breach(maze, full_blocks(painted)):
        return ladder.PAINTED_BLOCK
    if _breach(maze, full_blocks(white)):
        return ladder.WHITE_BLOCK
    if _breach(maze, rooms_of(maze.doors, painted) & white):
        return ladder.CLASH
    if _breach(maze, paths_between(white.none(), white)):
        return ladder.LOOP
    if _breach(maze, white - flood(maze.start, maze.inside - painted)):
        return ladder.SPLIT
    return _route_flaw(maze)


@inline
def _route_flaw(maze: SurveyedMaze) -> int:
    trace_route(maze)
    if _breach(maze, maze.on & maze.triangles):
        return ladder.TRESPASS
    if _breach(maze, maze.on & oversupplied(maze.ends, maze.on)):
        return ladder.BRANCH
    if _breach(maze, maze.on & (maze.off | ~supplied(maze.ends, maze.inside - maze.off))):
        return ladder.STRANDED
    return NO_FLAW


@inline
def _breach(maze: SurveyedMaze, cells: Board) -> bool:
    maze.breach = cells
    return bool(cells)
