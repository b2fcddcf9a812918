"""What a person deduces from the sea's rules."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.geometry import (
    beside_two,
    flood,
    fourth_corners,
    full_blocks,
    neighbours,
    spread,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.scene import about_block
from nuripress.kinds.interfaces.technique import Flaw, Technique
from nuripress.kinds.shared.sea import reasons
from nuripress.kinds.shared.sea.position import Sea, cuts_among
from nuripress.puzzle import Level


@inline
def near_pool(sea: Sea, found: Findings) -> None:
    report_each(found, 0, sea.inside.none(), fourth_corners(sea.painted) & open_cells(sea))


@kernel
def sea_exit(sea: Sea, found: Findings) -> None:
    """Only pieces of sea beside a newly decided cell are looked at again."""
    painted, undecided = sea.painted, open_cells(sea)
    decided = painted | sea.white
    stirred = spread(decided - sea.quiet_for) & painted
    # A cell with two ways out vouches for its whole piece, and so for its neighbours.
    roomy = spread(spread(beside_two(undecided) & painted) & painted)
    waiting = ((painted - sea.quiet) | stirred) - roomy
    sea.quiet, sea.quiet_for = painted, decided
    while waiting:
        seed = waiting.lowest()
        piece, exits = _explore(seed, painted, undecided)
        waiting -= piece
        if exits and not exits.several() and piece != painted:
            report(found, seed.first(), exits, exits.none())
            sea.quiet -= seed


@inline
def _explore(piece: Board, painted: Board, undecided: Board) -> tuple[Board, Board]:
    """A piece of sea and its exits, or as much of it as shows two."""
    while True:
        piece |= neighbours(piece) & painted
        around = neighbours(piece)
        exits = around & undecided
        if exits.several() or not (around & painted) - piece:
            return piece, exits


@kernel
def sea_cut(sea: Sea, found: Findings) -> None:
    cuts = cuts_among(found.may_paint, sea.painted, sea.inside - sea.white)
    report_each(found, 0, cuts, cuts.none())


@inline
def _clash(sea: Sea) -> Board:
    return sea.painted & sea.white


@inline
def _pool(sea: Sea) -> Board:
    return full_blocks(sea.painted)


@kernel
def _split(sea: Sea) -> Board:
    return sea.painted - flood(sea.painted.lowest(), sea.inside - sea.white)


NEAR_POOL = Technique("sea.near-pool", Level.EASY, 1, near_pool, reasons.near_pool)
SEA_EXIT = Technique("sea.sea-exit", Level.EASY, 2, sea_exit, reasons.sea_exit)
SEA_CUT = Technique("sea.sea-cut", Level.MEDIUM, 6, sea_cut, reasons.sea_cut)

SEA_FLAWS = (
    Flaw("sea.clash", _clash),
    Flaw("sea.pool", _pool, about_block),
    Flaw("sea.split", _split, reasons.split),
)
