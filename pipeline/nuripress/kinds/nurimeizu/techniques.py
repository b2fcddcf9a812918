"""Puts Nurimeizu's techniques in the ladder's order, and names the places in their sentences."""

from nuripress.engine.findings import Findings
from nuripress.engine.ladder import use_technique
from nuripress.engine.view import View, cells_of
from nuripress.formats.notation import at
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import SUPPOSE, in_ladder_order
from nuripress.kinds.nurimeizu import maze_techniques as walls
from nuripress.kinds.nurimeizu import route_techniques as ways
from nuripress.kinds.nurimeizu.ladder import FIRST_ROUTE_TECHNIQUE, FLAWS, LADDER
from nuripress.kinds.nurimeizu.position import load
from nuripress.kinds.nurimeizu.survey import SurveyedMaze
from nuripress.kinds.shared.plain_rules import groups
from nuripress.puzzle import Cell, Puzzle

_use = in_ladder_order(
    LADDER,
    *(walls.marked_room, walls.whole_room, walls.white_block, walls.painted_block),
    *(walls.white_exit, walls.walled_in, walls.paint_reaches_rim, walls.closes_loop),
    *(walls.cuts_maze, ways.route_way, ways.route_never_branches, ways.route_bottleneck),
    *(ways.no_short_cut, ways.side_passage, ways.loose_ends),
)


@use_technique.register
def _use_technique(maze: SurveyedMaze, index: int, found: Findings) -> None:
    stalled = not found.count
    _use(index, maze, found)
    if index >= FIRST_ROUTE_TECHNIQUE and stalled and found.count:
        maze.route_steps += 1


def _place(puzzle: Puzzle, subject: Cell, ladder: View) -> dict[str, int | str]:
    """The place that a step's sentence speaks of."""
    maze, name = ladder.position, LADDER[ladder.found.technique].name
    if name == "route-way":
        stretch = groups(puzzle, [subject, *cells_of(maze.on)])[0]
        mark = next(cell for cell in stretch if puzzle.clues[cell[0]][cell[1]])
        lead = "" if mark == subject else f"{at(subject)}, on its way from "
        return {"place": lead + _mark_at(puzzle, mark)}
    if name == "no-short-cut":
        joined = groups(puzzle, [*cells_of(maze.ends), *cells_of(maze.white)])
        missed = set(cells_of(maze.circles)).difference(*joined[:2])
        return {"place": _mark_at(puzzle, min(missed))}
    if name == SUPPOSE.name:
        place = at(cells_of(ladder.supposed.breach)[0])
        return {"contradiction": FLAWS[ladder.contradiction - 1].format(place=place)}
    return {}


def _mark_at(puzzle: Puzzle, cell: Cell) -> str:
    return f"the {puzzle.clues[cell[0]][cell[1]]} in {at(cell)}"


TECHNIQUES = Techniques(SurveyedMaze, load, facts=_place)
