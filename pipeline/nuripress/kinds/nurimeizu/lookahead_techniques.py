"""The techniques that try each way for one thing, and look only a fixed distance ahead."""

from nuripress.engine.board import Board
from nuripress.engine.findings import NO_LIMIT, Findings, report
from nuripress.engine.geometry import full_blocks, neighbours, splits
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.nurimeizu import lookahead_reasons as reasons
from nuripress.kinds.nurimeizu.doors import rooms_of
from nuripress.kinds.nurimeizu.lookahead_reasons import CELLS_AHEAD
from nuripress.kinds.nurimeizu.route import (
    barred,
    forced_ways,
    oversupplied,
    paths_between,
    supplied,
)
from nuripress.kinds.nurimeizu.survey import (
    ROUTE,
    SurveyedMaze,
    forced_by_blocks,
    missed_circles,
    report_rooms,
)
from nuripress.puzzle import Level


@kernel
def _pencilled(
    maze: SurveyedMaze, white: Board, painted: Board, on: Board, off: Board
) -> tuple[Board, Board]:
    """The cells on the route and off it with these colours. None are on it if a rule is broken."""
    none, ends, inside = on.none(), maze.ends, maze.inside
    if full_blocks(white) | full_blocks(painted):
        return none, none
    on |= paths_between(on, white)
    off |= painted
    off |= barred(ends, on, inside - off) - on
    if on & (off | oversupplied(ends, on) | ~supplied(ends, inside - off)):
        return none, none
    # A loop would have been taken for route, so there is none unless the route has grown.
    if on != maze.on and missed_circles(maze, on) | paths_between(none, on):
        return none, none
    rest = inside - painted
    is_split = splits(neighbours(painted - maze.painted) & rest, white, rest)
    return (none, none) if is_split else (on, off)


@inline
def _cannot_be_white(maze: SurveyedMaze, room: Board) -> bool:
    painted = maze.painted | forced_by_blocks(maze, maze.white | room)
    if painted == maze.painted:
        return False
    white = maze.white | room | forced_by_blocks(maze, painted)
    return not _pencilled(maze, white, painted, maze.on, maze.off)[0]


@inline
def _cannot_be_painted(maze: SurveyedMaze, room: Board) -> bool:
    white = maze.white | forced_by_blocks(maze, maze.painted | room)
    if white == maze.white:
        return False
    painted = maze.painted | room | forced_by_blocks(maze, white)
    return not _pencilled(maze, white, painted, maze.on, maze.off)[0]


@kernel
def knock_on(maze: SurveyedMaze, found: Findings) -> None:
    """Give a room each colour, and apply the 2x2 rule twice."""
    waiting = open_cells(maze)
    to_paint = to_whiten = waiting.none()
    while waiting:
        room = rooms_of(maze.doors, waiting.lowest())
        waiting -= room
        if room & found.may_paint and _cannot_be_white(maze, room):
            to_paint |= room
        elif room & found.may_whiten and _cannot_be_painted(maze, room):
            to_whiten |= room
    report_rooms(maze, found, to_paint, True)
    report_rooms(maze, found, to_whiten, False)


@inline
def route_fork(maze: SurveyedMaze, found: Findings) -> None:
    _report_forks(maze, found, 0)


@inline
def follow_fork(maze: SurveyedMaze, found: Findings) -> None:
    _report_forks(maze, found, CELLS_AHEAD)


@kernel
def _report_forks(maze: SurveyedMaze, found: Findings, ahead: int) -> None:
    for spot in maze.on - supplied(maze.ends, maze.on):
        exits = later = (neighbours(spot) & maze.inside) - (maze.on | maze.off)
        needs_two = not spot & (maze.ends | neighbours(maze.on))
        hopeful = open_cells(maze) & found.wanted
        white, painted = hopeful & found.may_whiten, hopeful & found.may_paint
        passable = False
        for one in exits:
            later -= one
            for other in later if needs_two else one:
                if white | painted:
                    its_white, its_paint = _follow(maze, one | other, ahead)
                    if its_white:
                        passable, white, painted = True, white & its_white, painted & its_paint
        if passable and white | painted:
            cells = white | painted
            if found.limit != NO_LIMIT:
                cells = (white & exits if white & exits else white if white else painted).lowest()
            cells = rooms_of(maze.doors, cells) & open_cells(maze)
            whitened = rooms_of(maze.doors, white)
            report(found, spot.first(), cells - whitened, cells & whitened)


@kernel
def _follow(maze: SurveyedMaze, exits: Board, ahead: int) -> tuple[Board, Board]:
    """The white and the paint if the route takes these cells. No white if that breaks a rule."""
    white, on, off = maze.white, maze.on | exits, maze.off
    while True:
        white |= rooms_of(maze.doors, on)
        painted = maze.painted | forced_by_blocks(maze, white)
        on, off = _pencilled(maze, white, painted, on, off)
        forced = forced_ways(maze.ends, on, maze.inside - off) - on
        if not ahead or not forced:
            return white if on else on, painted
        on, ahead = on | forced, ahead - 1


KNOCK_ON = Technique("nurimeizu.knock-on", Level.HARD, 16, knock_on, reasons.knock_on, ROUTE)

FORK_STEPS = (
    Technique("nurimeizu.route-fork", Level.HARD, 13, route_fork, reasons.route_fork, ROUTE),
    Technique("nurimeizu.follow-fork", Level.HARD, 20, follow_fork, reasons.follow_fork, ROUTE),
)
