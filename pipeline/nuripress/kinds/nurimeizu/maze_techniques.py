"""The techniques that need no route."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings
from nuripress.engine.geometry import (
    beside_two,
    flood,
    flood_diagonally,
    joins,
    narrows,
    neighbours,
    rim_of,
    splits,
    spread_diagonally,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.nurimeizu import maze_reasons as reasons
from nuripress.kinds.nurimeizu.doors import block_fillers, in_larger_rooms, rooms_of, through_doors
from nuripress.kinds.nurimeizu.position import loop_closers
from nuripress.kinds.nurimeizu.survey import SurveyedMaze, report_rooms
from nuripress.puzzle import Level


@inline
def marked_room(maze: SurveyedMaze, found: Findings) -> None:
    report_rooms(maze, found, maze.marks, False)


@inline
def whole_room(maze: SurveyedMaze, found: Findings) -> None:
    """Only a supposition leaves a room part coloured."""
    if through_doors(maze.doors, maze.painted | maze.white) & open_cells(maze):
        report_rooms(maze, found, through_doors(maze.doors, maze.painted), True)
        report_rooms(maze, found, through_doors(maze.doors, maze.white), False)


@inline
def white_block(maze: SurveyedMaze, found: Findings) -> None:
    report_rooms(maze, found, block_fillers(maze.doors, maze.white), True)


@inline
def painted_block(maze: SurveyedMaze, found: Findings) -> None:
    report_rooms(maze, found, block_fillers(maze.doors, maze.painted), False)


@inline
def white_exit(maze: SurveyedMaze, found: Findings) -> None:
    """A white piece with one way out wears down to one cell as its dead ends are peeled off."""
    white, shore = maze.white, neighbours(open_cells(maze))
    passable = maze.inside - (maze.painted | maze.peeled)
    while True:
        dead_ends = (white & passable) - beside_two(passable)
        if not dead_ends - shore:
            break
        passable -= dead_ends - shore
    maze.peeled = white - passable
    if (white & passable).several():
        report_rooms(maze, found, neighbours(dead_ends), False)


@inline
def walled_in(maze: SurveyedMaze, found: Findings) -> None:
    report_rooms(maze, found, ~flood(maze.white | maze.marks, open_cells(maze)), True)


@kernel
def paint_reaches_rim(maze: SurveyedMaze, found: Findings) -> None:
    """Each of these rooms also closes a loop, but is seen without following one round."""
    painted, exits = maze.painted, maze.inside.none()
    maze.moored = flood_diagonally(maze.moored | (rim_of(maze.inside) & painted), painted)
    adrift = painted - maze.moored
    while adrift:
        piece = flood_diagonally(adrift.lowest(), adrift)
        adrift -= piece
        ways = spread_diagonally(piece) & open_cells(maze)
        if not ways - rooms_of(maze.doors, ways.lowest()):
            exits |= ways
    report_rooms(maze, found, exits, True)


@kernel
def closes_loop(maze: SurveyedMaze, found: Findings) -> None:
    maze.closers |= loop_closers(maze)
    report_rooms(maze, found, maze.closers, True)


@kernel
def cuts_maze(maze: SurveyedMaze, found: Findings) -> None:
    passable, cuts = maze.inside - maze.painted, maze.inside.none()
    waiting = (maze.may_cut | spread_diagonally(_merged_paint(maze))) & open_cells(maze)
    waiting &= narrows(passable) | in_larger_rooms(maze.doors)
    maze.may_cut = cuts
    while waiting:
        room = rooms_of(maze.doors, waiting.lowest())
        waiting -= room
        rest = passable - room
        if not joins(neighbours(room) & rest, rest):
            maze.may_cut |= room
            if splits(neighbours(room) & rest, maze.white - room, rest):
                cuts |= room
    report_rooms(maze, found, cuts, False)


@inline
def _merged_paint(maze: SurveyedMaze) -> Board:
    """New paint, with the loose paint that it joins. Only a room beside these can newly cut."""
    merged = flood_diagonally(maze.painted - maze.cuts_seen, maze.painted - maze.anchored)
    moorings = rim_of(maze.inside) | spread_diagonally(maze.anchored)
    maze.anchored |= flood_diagonally(merged & moorings, merged)
    maze.cuts_seen = maze.painted
    return merged


MAZE_STEPS = (
    Technique("nurimeizu.marked-room", Level.EASY, 1, marked_room, reasons.marked_room),
    Technique("nurimeizu.whole-room", Level.EASY, 1, whole_room, reasons.whole_room),
    Technique("nurimeizu.white-block", Level.EASY, 1, white_block, reasons.fills_block),
    Technique("nurimeizu.painted-block", Level.EASY, 1, painted_block, reasons.fills_block),
    Technique("nurimeizu.white-exit", Level.EASY, 2, white_exit, reasons.white_exit),
    Technique("nurimeizu.walled-in", Level.EASY, 3, walled_in, reasons.walled_in),
    Technique("nurimeizu.paint-reaches-rim", Level.EASY, 3, paint_reaches_rim, reasons.rim),
    Technique("nurimeizu.closes-loop", Level.MEDIUM, 5, closes_loop, reasons.closes_loop),
    Technique("nurimeizu.cuts-maze", Level.MEDIUM, 5, cuts_maze, reasons.cuts_maze),
)
