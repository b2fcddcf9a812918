"""The rules of Nurimeizu that a person can see to be broken."""

from collections.abc import Callable

from nuripress.engine.board import Board
from nuripress.engine.geometry import flood, full_blocks
from nuripress.engine.kernel import inline
from nuripress.kinds.interfaces.scene import Reason, Scene
from nuripress.kinds.interfaces.technique import Flaw, Need
from nuripress.kinds.nurimeizu import flaw_reasons as reasons
from nuripress.kinds.nurimeizu.doors import rooms_of
from nuripress.kinds.nurimeizu.flaw_reasons import Finder
from nuripress.kinds.nurimeizu.position import Maze
from nuripress.kinds.nurimeizu.route import oversupplied, paths_between, supplied
from nuripress.kinds.nurimeizu.survey import ROUTE, missed_circles
from nuripress.kinds.nurimeizu.trial import Trial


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


@inline
def _short_cut(maze: Maze) -> Board:
    return missed_circles(maze, maze.on)


def _flaw(name: str, look: Callable[[Maze], Board], find: Finder, *needs: Need) -> Flaw:
    def reason(scene: Scene) -> Reason:
        found = find(Trial.of(scene))
        assert found, f"the kernel sees the flaw {name}, and its reason does not"
        return found

    return Flaw(f"nurimeizu.{name}", look, reason, needs)


FLAWS = (
    _flaw("painted-block", _painted_block, reasons.painted_block),
    _flaw("white-block", _white_block, reasons.white_block),
    _flaw("clash", _clash, reasons.clash),
    _flaw("loop", _loop, reasons.loop),
    _flaw("split", _split, reasons.split),
    _flaw("trespass", _trespass, reasons.trespass, *ROUTE),
    _flaw("branch", _branch, reasons.branch, *ROUTE),
    _flaw("short-cut", _short_cut, reasons.short_cut, *ROUTE),
    _flaw("stranded", _stranded, reasons.stranded, *ROUTE),
)
