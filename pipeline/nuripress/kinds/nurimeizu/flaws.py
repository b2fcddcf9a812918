"""The rules of Nurimeizu that a person can see to be broken."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import flood, full_blocks
from nuripress.engine.kernel import inline
from nuripress.kinds.interfaces.scene import Reason, Scene, place_of
from nuripress.kinds.interfaces.technique import Flaw
from nuripress.kinds.nurimeizu.doors import rooms_of
from nuripress.kinds.nurimeizu.position import Maze
from nuripress.kinds.nurimeizu.route import oversupplied, paths_between, supplied
from nuripress.kinds.nurimeizu.survey import ROUTE
from nuripress.phrase import Phrase


@inline
def _painted_block(maze: Maze) -> Board:
    return full_blocks(maze.painted)


@inline
def _white_block(maze: Maze) -> Board:
    return full_blocks(maze.white)


@inline
def _clash(maze: Maze) -> Board:
    return rooms_of(maze.doors, maze.painted) & maze.white


@inline
def _loop(maze: Maze) -> Board:
    return paths_between(maze.white.none(), maze.white)


@inline
def _split(maze: Maze) -> Board:
    return maze.white - flood(maze.start, maze.inside - maze.painted)


@inline
def _trespass(maze: Maze) -> Board:
    return maze.on & maze.triangles


@inline
def _branch(maze: Maze) -> Board:
    return maze.on & oversupplied(maze.ends, maze.on)


@inline
def _stranded(maze: Maze) -> Board:
    return maze.on & (maze.off | ~supplied(maze.ends, maze.inside - maze.off))


def _placed(scene: Scene) -> Reason:
    return scene.reason(place=Phrase("places.cell", place_of(scene.subject)))


FLAWS = (
    Flaw("nurimeizu.painted-block", _painted_block, _placed),
    Flaw("nurimeizu.white-block", _white_block, _placed),
    Flaw("nurimeizu.clash", _clash, _placed),
    Flaw("nurimeizu.loop", _loop, _placed),
    Flaw("nurimeizu.split", _split, _placed),
    Flaw("nurimeizu.trespass", _trespass, _placed, ROUTE),
    Flaw("nurimeizu.branch", _branch, _placed, ROUTE),
    Flaw("nurimeizu.stranded", _stranded, _placed, ROUTE),
)
