"""The techniques that reason about the route. Each is named as in the ladder."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report
from nuripress.engine.geometry import flood, joins, narrows, neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.nurimeizu.doors import rooms_of, touching_twice
from nuripress.kinds.nurimeizu.route import oversupplied, side_passages, supplied
from nuripress.kinds.nurimeizu.survey import SurveyedMaze, report_rooms, trace_route


@kernel
def route_way(maze: SurveyedMaze, found: Findings) -> None:
    """Traces the route, which every later technique then relies on."""
    trace_route(maze)
    ways = open_cells(maze) - maze.off
    for spot in (maze.on & neighbours(ways)) - oversupplied(maze.ends, maze.inside - maze.off):
        report(found, spot.first(), ways.none(), rooms_of(maze.doors, neighbours(spot) & ways))


@kernel
def route_never_branches(maze: SurveyedMaze, found: Findings) -> None:
    triangles = maze.triangles & neighbours(maze.on)
    report_rooms(maze, found, _false_links(maze, maze.on | triangles, triangles), True)


@kernel
def side_passage(maze: SurveyedMaze, found: Findings) -> None:
    joined, aside = side_passages(maze.on, maze.off, maze.white)
    report_rooms(maze, found, _false_links(maze, joined, aside), True)


@inline
def _false_links(maze: SurveyedMaze, joined: Board, aside: Board) -> Board:
    """Where a room would link two cells `joined` to the route by a way that the route cannot go.

    In a maze there is one path between two route cells, and all of it is route.
    """
    return touching_twice(maze.doors, joined, open_cells(maze)) & (maze.off | neighbours(aside))


@kernel
def route_bottleneck(maze: SurveyedMaze, found: Findings) -> None:
    passable, needed = maze.inside - maze.off, maze.inside.none()
    for spot in narrows(passable) & open_cells(maze):
        rest = passable - spot
        if not joins(neighbours(spot) & rest, rest) and not joins(maze.on, rest):
            needed |= spot
    report_rooms(maze, found, needed, False)


@kernel
def no_short_cut(maze: SurveyedMaze, found: Findings) -> None:
    home = flood(maze.start, maze.white)
    away = flood(maze.ends - home, maze.white)
    if maze.circles - (home | away):
        links = rooms_of(maze.doors, neighbours(home) & open_cells(maze)) & neighbours(away)
        report_rooms(maze, found, links, True)


@kernel
def loose_ends(maze: SurveyedMaze, found: Findings) -> None:
    """Cutting the known route out leaves narrows that the route as a whole does not have."""
    loose = maze.on - supplied(maze.ends, maze.on)
    # A circle that the route has not reached yet is two loose ends, which leaves the parity alone.
    odd = loose & (maze.ends | neighbours(maze.on))
    passable, needed = (maze.inside - (maze.on | maze.off)) | loose, loose.none()
    for spot in narrows(passable) & open_cells(maze):
        rest = passable - spot
        if not joins(neighbours(spot) & rest, rest):
            for way in neighbours(spot) & rest:
                if (flood(way, rest) & odd).count() & 1:
                    needed |= spot
    report_rooms(maze, found, needed, False)
