"""What the route's shape implies, for the search and the techniques alike.

The maze has no loop, so two route cells that touch follow each other on the route. S and G thus
have one neighbour on the route, and every other route cell has two.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import beside_three, beside_two, flood, neighbours
from nuripress.engine.kernel import inline


@inline
def supplied(ends: Board, cells: Board) -> Board:
    """Cells with as many neighbours among `cells` as the route needs there."""
    return beside_two(cells) | (ends & neighbours(cells))


@inline
def oversupplied(ends: Board, cells: Board) -> Board:
    """Cells with more neighbours among `cells` than the route can use there."""
    return beside_three(cells) | (ends & beside_two(cells))


@inline
def forced_ways(ends: Board, on: Board, passable: Board) -> Board:
    """The ways out of route cells that have none to spare."""
    return neighbours(on - oversupplied(ends, passable)) & passable


@inline
def barred(ends: Board, on: Board, passable: Board) -> Board:
    """Dead ends, and cells where the route would branch. Any of `on` among them is a flaw."""
    branches = oversupplied(ends, on) | (neighbours(on & supplied(ends, on)) - on)
    return branches | ~supplied(ends, passable)


@inline
def paths_between(cells: Board, white: Board) -> Board:
    """The cells with the white paths that join them, and any white loops."""
    while True:
        trimmed = white & (cells | beside_two(white))
        white = trimmed & (cells | beside_two(trimmed))
        if white == trimmed:
            return white


@inline
def side_passages(on: Board, off: Board, white: Board) -> tuple[Board, Board]:
    """The white joined to the route, and the part of it that lies at or behind an `off` cell."""
    near = flood(on, white - off)
    joined = flood(near, white)
    return joined, joined - near
