"""Nurimeizu's propagation: local rules for rooms, blocks and the route, and floods when they rest.

Only colours are searched. Once all are known, the route follows from them.
"""

from nuripress.engine.geometry import beside_two, flood, neighbours
from nuripress.engine.kernel import inline
from nuripress.engine.position import open_cells, propagate, set_up
from nuripress.kinds.interfaces.parts import Solver
from nuripress.kinds.nurimeizu.doors import block_fillers, through_doors, touching_twice
from nuripress.kinds.nurimeizu.position import Maze, load, loop_closers, set_up_maze
from nuripress.kinds.nurimeizu.route import barred, forced_ways, paths_between, side_passages


@set_up.register
def _set_up(maze: Maze) -> None:
    set_up_maze(maze)
    maze.white = maze.marks


@propagate.register
def _propagate(maze: Maze) -> bool:
    while _settle(maze):
        if _link(maze):
            continue
        closers = loop_closers(maze)
        maze.painted |= closers
        if not closers and not _cut_off(maze):
            return True
    return False


@inline
def _settle(maze: Maze) -> bool:
    """Apply every rule that looks only at neighbours, until none has news. False on a clash."""
    doors, inside, ends = maze.doors, maze.inside, maze.ends
    painted, white, on, off, peeled = maze.painted, maze.white, maze.on, maze.off, maze.peeled
    while True:
        colours, route = painted | white, on | off
        painted = through_doors(doors, painted | block_fillers(doors, white))
        passable = inside - (painted | peeled)
        dead_ends = (white & passable) - (beside_two(passable) | maze.start)
        peeled |= dead_ends
        white |= block_fillers(doors, painted) | (neighbours(dead_ends) & passable)
        off |= painted | (barred(ends, on, inside - (off | painted)) & inside)
        links = beside_two(on)
        on |= forced_ways(ends, on, inside - off) | (links & white)
        painted |= links & off
        white = through_doors(doors, white | on)
        if (painted & white) | (on & off):
            return False
        if not ((painted | white) ^ colours) | ((on | off) ^ route) | dead_ends:
            break
    maze.painted, maze.white, maze.on, maze.off, maze.peeled = painted, white, on, off, peeled
    return True


@inline
def _link(maze: Maze) -> bool:
    """Follow the white paths from the route, and say whether that taught anything.

    A white loop counts as route here, where it soon breaks the route's rules.
    """
    undecided = open_cells(maze)
    on = paths_between(maze.on, maze.white)
    joined, aside = side_passages(on, maze.off, maze.white)
    off = maze.off | aside | (neighbours(aside) & undecided)
    painted = touching_twice(maze.doors, joined, undecided) & off
    news = painted | (on ^ maze.on) | (off ^ maze.off)
    maze.on, maze.off = on, off
    maze.painted |= painted
    return bool(news)


@inline
def _cut_off(maze: Maze) -> bool:
    """Rule out what the route, and then the maze, cannot get to, and say whether there was any."""
    passable, unpainted = maze.inside - maze.off, maze.inside - maze.painted
    reached = flood(maze.start, passable)
    off, painted = passable - reached, unpainted - flood(reached, unpainted)
    maze.off |= off
    maze.painted |= painted
    return bool(off | painted)


SOLVER = Solver(Maze, load)
