"""An answer made of pieces that never touch, and the moves that lay them again.

Pools and a broken sea count as blemishes, so the annealer mends them first and then keeps them out.
"""

from functools import singledispatch

from nuripress.engine.board import Board
from nuripress.engine.draft import Draft
from nuripress.engine.geometry import block_cells, flood, full_blocks, spread, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Stack, Struct
from nuripress.engine.random import Random, any_of, chance
from nuripress.kinds.shared.placement import NO_SYMMETRY, crowding, images
from nuripress.kinds.shared.symmetric import lone_clues

NO_PLOT = -1
_CROWD = 6
"""Fewer clues than this need not be spread over the quarters of the grid."""


class Plot(Struct):
    label: int
    """Which pentomino or word it is."""
    cells: Board
    sites: Board
    """The cells that would do for its clue."""
    clue: Board


class PieceDraft(Draft):
    symmetry: int
    plots: Stack[Plot]
    land: Board


@kernel
@singledispatch
def loosen(draft: PieceDraft, random: Random, number: int) -> None:
    """Take some or all of the cells from a plot."""
    raise NotImplementedError


@kernel
@singledispatch
def lay(draft: PieceDraft, random: Random, number: int, room: Board, pools: Board) -> None:
    """Make a plot whole within `room` if it can be, over some of the pools; set its `sites`."""
    raise NotImplementedError


@inline
def add_plot(draft: PieceDraft, label: int) -> None:
    plot = draft.plots.push()
    plot.label = label
    plot.cells = plot.sites = plot.clue = draft.inside.none()


@kernel
def plot_near(draft: PieceDraft, random: Random, spot: Board, other_than: int) -> int:
    """One of the plots nearest to a cell."""
    land = draft.land if other_than == NO_PLOT else draft.land - draft.plots[other_than].cells
    if not land:
        return NO_PLOT
    spot = spread_diagonally(spot) if other_than != NO_PLOT else spot
    while not spot & land:
        spot = spread_diagonally(spot)
    spot = any_of(random, spot & land)
    for number in range(len(draft.plots)):
        if draft.plots[number].cells & spot:
            return number
    return NO_PLOT


@kernel
def spot_to_revise(draft: PieceDraft, random: Random, focus: Board) -> Board:
    pools = full_blocks(draft.inside - draft.land)
    near = spread(block_cells(pools)) & draft.inside if pools and chance(random, 50) else focus
    return any_of(random, near)


@kernel
def move_clue(draft: PieceDraft, random: Random, number: int) -> bool:
    plot = draft.plots[number]
    plot.clue = any_of(random, plot.sites - plot.clue)
    keep_symmetry(draft, random)
    return bool(plot.clue)


@kernel
def clue_cells(draft: PieceDraft) -> Board:
    clues = draft.inside.none()
    for plot in draft.plots:
        clues |= plot.clue
    return clues


@kernel
def keep_symmetry(draft: PieceDraft, random: Random) -> None:
    """Move lone clues within their plots to face each other. Chance alone seldom would."""
    if draft.symmetry == NO_SYMMETRY:
        return
    lone = lone_clues(draft, draft.symmetry, clue_cells(draft))
    for plot in draft.plots:
        for other in draft.plots:
            if plot.clue & lone and other.clue & lone:
                facing = plot.sites & images(draft, draft.symmetry, other.sites)
                spot = any_of(random, facing & plot.clue if facing & plot.clue else facing)
                image = images(draft, draft.symmetry, spot)
                if spot and (spot == image or plot.clue != other.clue):
                    lone -= plot.clue | other.clue
                    plot.clue, other.clue = spot, image


@kernel
def relay(draft: PieceDraft, random: Random, number: int, other: int) -> None:
    """Lay a plot again, or two: one often needs the room that its neighbour leaves."""
    for each in (number, other):
        if each != NO_PLOT:
            draft.land -= draft.plots[each].cells
            loosen(draft, random, each)
            draft.land |= draft.plots[each].cells
    for each in (number, other):
        if each != NO_PLOT:
            complete(draft, random, each)


@kernel
def complete(draft: PieceDraft, random: Random, number: int) -> None:
    """Lay what a plot lacks, and see that it holds its clue."""
    plot = draft.plots[number]
    room = draft.inside - spread(draft.land - plot.cells)
    lay(draft, random, number, room, full_blocks(draft.inside - draft.land))
    draft.land |= plot.cells
    if not plot.clue & plot.sites:
        plot.clue = any_of(random, plot.sites)


@kernel
def layout_penalty(draft: PieceDraft, land_wanted: int) -> int:
    """Missing cells and clues, pools, cuts in the sea, and lone or crowded clues."""
    sea = draft.inside - draft.land
    total = land_wanted - draft.land.count() + full_blocks(sea).count()
    sea -= flood(sea.lowest(), sea)
    while sea:
        sea -= flood(sea.lowest(), sea)
        total += 1
    clues = clue_cells(draft)
    total += len(draft.plots) - clues.count() + lone_clues(draft, draft.symmetry, clues).count()
    return total + (crowding(draft, clues) if len(draft.plots) >= _CROWD else 0)
