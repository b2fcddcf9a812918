"""The techniques that reason about the route."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report
from nuripress.engine.geometry import flood, joins, narrows, neighbours, splits, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.nurimeizu import route_reasons as reasons
from nuripress.kinds.nurimeizu.doors import rooms_of, touching_twice
from nuripress.kinds.nurimeizu.route import oversupplied, side_passages, supplied
from nuripress.kinds.nurimeizu.survey import ROUTE, SurveyedMaze, report_rooms
from nuripress.puzzle import Level

_NEAR_A_MARK = 3
"""The steps along the route within which a cell and its mark are seen at one glance."""


@inline
def mark_way(maze: SurveyedMaze, found: Findings) -> None:
    _report_ways(maze, found, within_steps(maze.ends | maze.circles, maze.on, _NEAR_A_MARK))


@inline
def route_way(maze: SurveyedMaze, found: Findings) -> None:
    _report_ways(maze, found, maze.on)


@kernel
def _report_ways(maze: SurveyedMaze, found: Findings, cells: Board) -> None:
    ways = open_cells(maze) - maze.off
    for spot in (cells & neighbours(ways)) - oversupplied(maze.ends, maze.inside - maze.off):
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
        if splits(neighbours(spot) & rest, maze.on, rest):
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


ROUTE_STEPS = (
    Technique("nurimeizu.mark-way", Level.EASY, 4, mark_way, reasons.route_way, ROUTE),
    Technique("nurimeizu.route-way", Level.MEDIUM, 6, route_way, reasons.route_way, ROUTE),
    Technique(
        "nurimeizu.route-never-branches", Level.MEDIUM, 7, route_never_branches, reasons.link, ROUTE
    ),
    Technique("nurimeizu.no-short-cut", Level.MEDIUM, 8, no_short_cut, reasons.no_short_cut),
    Technique("nurimeizu.side-passage", Level.MEDIUM, 9, side_passage, reasons.link, ROUTE),
    Technique(
        "nurimeizu.route-bottleneck", Level.HARD, 12, route_bottleneck, reasons.bottleneck, ROUTE
    ),
    Technique("nurimeizu.loose-ends", Level.HARD, 15, loose_ends, reasons.loose_ends, ROUTE),
)
