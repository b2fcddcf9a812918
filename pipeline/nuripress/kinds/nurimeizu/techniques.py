"""Nurimeizu's ladder. Every step colours whole rooms."""

from dataclasses import replace

from nuripress.engine.findings import Findings
from nuripress.engine.kernel import inline
from nuripress.engine.ladder import SUPPOSITION_STEPS
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.nurimeizu.flaws import FLAWS
from nuripress.kinds.nurimeizu.lookahead_techniques import FORK_STEPS, KNOCK_ON
from nuripress.kinds.nurimeizu.maze_techniques import MAZE_STEPS
from nuripress.kinds.nurimeizu.passage_techniques import PASSAGE_STEPS
from nuripress.kinds.nurimeizu.position import load
from nuripress.kinds.nurimeizu.route_techniques import ROUTE_STEPS
from nuripress.kinds.nurimeizu.survey import SurveyedMaze
from nuripress.puzzle import Cell


def _counted(technique: Technique) -> Technique:
    """The composer asks how often the marks mattered as clues to the route."""
    look = technique.look

    @inline
    def counted(maze: SurveyedMaze, found: Findings) -> None:
        stalled = found.count == 0
        look(maze, found)
        maze.route_steps += stalled and found.count > 0

    return replace(technique, look=counted)


def _known_route(technique: Technique, position: View) -> list[Cell]:
    is_blind_to_it = technique in MAZE_STEPS or technique.name == KNOCK_ON.name
    return [] if is_blind_to_it else cells_of(position.on)


TECHNIQUES = Techniques(
    SurveyedMaze,
    load,
    (
        *MAZE_STEPS,
        *map(_counted, (*ROUTE_STEPS, *FORK_STEPS)),
        *PASSAGE_STEPS,
        KNOCK_ON,
    ),
    FLAWS,
    # Most steps are a glance at one 2x2 block, so a person follows twice as many as in other kinds.
    supposition_steps=2 * SUPPOSITION_STEPS,
    known_route=_known_route,
    subsumed=("route-never-branches", "route-bottleneck", "route-fork"),
)
