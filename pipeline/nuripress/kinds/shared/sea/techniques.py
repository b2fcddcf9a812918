"""What a person deduces from the sea's rules, and the sentences that go with it."""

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
from nuripress.engine.ladder import NO_FLAW
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.sea.position import Sea, cut_cells
from nuripress.puzzle import Level

NEAR_POOL = Technique(
    "near-pool",
    Level.EASY,
    1,
    "Painting the cell in row {row}, column {column} would fill a 2x2 block, so it stays white.",
)
SEA_EXIT = Technique(
    "sea-exit",
    Level.EASY,
    2,
    "The painted cells at row {row}, column {column} must join the rest of the sea, and have only "
    "one way out. Paint the cell that leads out.",
)
SEA_CUT = Technique(
    "sea-cut",
    Level.MEDIUM,
    6,
    "If the cell in row {row}, column {column} were white, the sea would be cut in two. Paint it.",
)

SEA_FLAWS = (
    "one cell would have to be both painted and white",
    "a 2x2 block would be all painted",
    "the sea would be cut in two",
)
"""The start of a kind's `FLAWS`."""
CLASH, POOL, SEA_SPLIT = range(1, len(SEA_FLAWS) + 1)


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
    cuts = cut_cells(sea)
    report_each(found, 0, cuts, cuts.none())


@kernel
def sea_flaw(sea: Sea) -> int:
    if sea.painted & sea.white:
        return CLASH
    if full_blocks(sea.painted):
        return POOL
    if sea.painted - flood(sea.painted.lowest(), sea.inside - sea.white):
        return SEA_SPLIT
    return NO_FLAW
