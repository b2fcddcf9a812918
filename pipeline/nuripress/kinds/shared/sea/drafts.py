"""Grows and reshapes a valid sea, for the composers."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import (
    block_cells,
    fourth_corners,
    full_blocks,
    joins,
    neighbours,
    spread,
    spread_diagonally,
)
from nuripress.engine.kernel import kernel
from nuripress.engine.random import Random, any_of, chance


@kernel
def grow_sea(random: Random, inside: Board, cells: int) -> Board:
    """A connected sea without pools, of so many cells or as near as it gets."""
    sea = any_of(random, inside)
    for _ in range(cells - 1):
        sea |= any_of(random, (neighbours(sea) & inside) - (sea | fourth_corners(sea)))
    return sea


@kernel
def flips(random: Random, sea: Board, inside: Board, spot: Board) -> Board:
    """One to three cells at `spot` that can change colour and leave the sea valid, or none.

    One flip alone usually cuts the sea or fills a block, and a second close by mends that.
    """
    changed = spot
    pools = block_cells(full_blocks(sea ^ spot))
    if pools:
        changed |= any_of(random, pools - spot)
        if chance(random, 50):
            changed |= any_of(random, spread_diagonally(changed) & inside)
    elif chance(random, 70):
        near = spread(spread_diagonally(spot)) if chance(random, 50) else spread_diagonally(spot)
        changed |= any_of(random, near & (inside - sea if spot & sea else sea))
        if chance(random, 25):
            changed |= any_of(random, spread_diagonally(changed) & inside)
    reshaped = sea ^ changed
    shores = spread(changed) & reshaped
    if full_blocks(reshaped) or not shores - changed or not joins(shores, reshaped):
        return changed.none()
    return changed


@kernel
def spot_near(random: Random, focus: Board, inside: Board) -> Board:
    """A cell to revise. The techniques can only go on from the edge of what they have decided."""
    edge = focus & spread(inside - focus)
    return any_of(random, spread(edge if edge else focus) & inside)
