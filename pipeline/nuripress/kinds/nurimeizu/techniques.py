"""Nurimeizu's ladder. Every step colours whole rooms."""

from dataclasses import replace

from nuripress.engine.findings import Findings
from nuripress.engine.kernel import inline
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.nurimeizu.flaws import FLAWS
from nuripress.kinds.nurimeizu.maze_techniques import MAZE_STEPS
from nuripress.kinds.nurimeizu.position import load
from nuripress.kinds.nurimeizu.route_techniques import ROUTE_STEPS
from nuripress.kinds.nurimeizu.survey import SurveyedMaze


def _counted(technique: Technique) -> Technique:
    """The composer asks how often the marks mattered as clues to the route."""
    look = technique.look

    @inline
    def counted(maze: SurveyedMaze, found: Findings) -> None:
        stalled = found.count == 0
        look(maze, found)
        maze.route_steps += stalled and found.count > 0

    return replace(technique, look=counted)


TECHNIQUES = Techniques(SurveyedMaze, load, (*MAZE_STEPS, *map(_counted, ROUTE_STEPS)), FLAWS)
