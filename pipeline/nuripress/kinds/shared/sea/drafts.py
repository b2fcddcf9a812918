"""Grows and reshapes a valid sea, for the composers."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import (
    block_cells,
    cut_off,
    fourth_corners,
    full_blocks,
    joins,
    neighbours,
    spread,
    spread_diagonally,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.random import Random, any_of, chance

EVEN_GAIN = 40
"""Paint fits in more places than white does. At this `gain` the two are about even."""


@kernel
def grow_sea(random: Random, inside: Board, cells: int) -> Board:
    """A connected sea without pools, of so many cells or as near as it gets."""
    sea = any_of(random, inside)
    for _ in range(cells - 1):
        sea |= any_of(random, (neighbours(sea) & inside) - (sea | fourth_corners(sea)))
    return sea


@kernel
def flips(random: Random, sea: Board, free: Board, spot: Board, gain: int) -> Board:
    """A few `free` cells at `spot` that can change colour and leave the sea valid, or none.

    One flip alone usually cuts the sea or fills a block, and another close by mends that.
    `gain` is the chance that more cells may be painted than whitened.
    """
    if spot - free:
        return spot.none()
    changed, pools = spot, block_cells(full_blocks(sea ^ spot))
    if pools:
        changed |= any_of(random, (pools & free) - spot)
        if chance(random, 50):
            changed |= any_of(random, spread_diagonally(changed) & free)
    elif chance(random, 70):
        near = spread(spread_diagonally(spot)) if chance(random, 50) else spread_diagonally(spot)
        unlike = _may_flood(sea - spot, free) if spot & sea else sea & free
        changed |= any_of(random, (near & unlike) - spot)
        if chance(random, 25):
            changed |= any_of(random, spread_diagonally(changed) & free)
    reshaped = sea ^ changed
    shores = spread(changed) & reshaped
    leeway = (changed & sea).count() - (changed - sea).count() + 2 * chance(random, gain)
    if leeway < 0 or full_blocks(reshaped) or not shores - changed:
        return changed.none()
    apart = cut_off(shores, reshaped)
    if not apart or not leeway:
        return changed.none() if apart else changed
    gaps = neighbours(apart) & neighbours(reshaped - apart) & _may_flood(reshaped, free - changed)
    strait = any_of(random, gaps & spread(spread(spread_diagonally(changed))))
    is_mended = bool(strait) and joins((shores - apart) | strait, (reshaped - apart) | strait)
    return changed | strait if is_mended else strait.none()


@inline
def _may_flood(sea: Board, free: Board) -> Board:
    return free - (sea | fourth_corners(sea))


@kernel
def spot_near(random: Random, focus: Board, inside: Board) -> Board:
    """A cell to revise. The techniques can only go on from the edge of what they have decided."""
    edge = focus & spread(inside - focus)
    return any_of(random, spread(edge if edge else focus) & inside)
