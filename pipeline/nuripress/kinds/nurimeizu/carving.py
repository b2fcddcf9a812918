"""Grows and reshapes the white cells of a maze, which always form a tree."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import (
    beside_three,
    beside_two,
    flood,
    fourth_corners,
    neighbours,
    spread,
    spread_diagonally,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.random import Random, any_of, chance
from nuripress.kinds.nurimeizu.route import paths_between


@kernel
def grow_maze(random: Random, inside: Board, wanted: Board, winding: int) -> Board:
    """A tree with no room to grow. `winding` is the chance that it goes on from its newest cell.

    It takes each `wanted` cell that it can. A few 2x2 blocks may be left all painted.
    """
    white = tip = any_of(random, inside)
    while True:
        buds = (neighbours(white) & inside) - (white | beside_two(white))
        if not buds:
            return white
        if buds & wanted:
            buds &= wanted
        elif chance(random, winding):
            while not tip & buds:
                tip = spread(tip) & (white | buds)
            buds &= tip
        tip = any_of(random, buds)
        white |= tip


@kernel
def flip(random: Random, white: Board, inside: Board, spot: Board) -> Board:
    """The tree with `spot` in the other colour, and another cell too if that mends it.

    If nothing would, the tree comes back as it was.
    """
    around = neighbours(spot) & white
    if not around or beside_three(white) & spot:
        return white
    flipped = white ^ spot
    if not around.several():
        return flipped
    if spot & white:
        half = flood(around.lowest(), flipped)
        menders = (neighbours(half) & neighbours(flipped - half) & inside) - white
    else:
        menders = paths_between(spot.none(), flipped) - (spot | fourth_corners(inside - flipped))
    menders -= beside_three(flipped)
    near = menders & spread(spread_diagonally(spot))
    other = any_of(random, near if near and chance(random, 80) else menders)
    return flipped ^ other if other else white


@inline
def farthest(seed: Board, white: Board, places: Board) -> tuple[Board, int]:
    """The white `places` farthest from `seed`, and the cells on the way to the maze's far end."""
    found, cells = seed, 1
    while True:
        white -= seed
        seed = neighbours(seed) & white
        if not seed:
            return found, cells
        found, cells = seed & places if seed & places else found, cells + 1


@kernel
def longest_path(white: Board) -> int:
    """In a tree, a cell that is farthest from any other is an end of a longest path."""
    return farthest(farthest(white.lowest(), white, white)[0].lowest(), white, white)[1]
