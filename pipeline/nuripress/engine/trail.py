"""The order in which a draft's cells were decided, so that a revision need not start from blank.

A step is taken to rest on the decided cells near it. What rests on the revised cells, directly or
not, is doubted and solved again, and the rest is kept. To keep all but the revised cells would not
do: cells would then be deduced from their own consequences.

Some steps rest on distant cells, so a resumed test is now and then too hopeful. The annealer
solves from blank at intervals, and before it calls a draft finished.
"""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings
from nuripress.engine.geometry import spread, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Stack, Struct


class Round(Struct):
    """Steps that were taken together."""

    cells: Board
    is_easy: bool


class Trail(Struct):
    rounds: Stack[Round]
    """The draft's. No two share a cell."""
    doubted: Board
    fresh: Stack[Round]
    """Of the last test: the cells that it did not keep, and the rounds that it then took."""


@kernel
def doubt(trail: Trail, disturbed: Board) -> Board:
    """Begin a test, and give the decided cells that it may keep."""
    doubted, decided, near = disturbed, disturbed.none(), spread_diagonally(disturbed)
    for past in trail.rounds:
        decided |= past.cells
        resting = (past.cells & (near if past.is_easy else spread(near))) - doubted
        if resting:
            doubted |= resting
            near = spread_diagonally(doubted)
    trail.doubted = doubted
    return decided - doubted


@inline
def note_round(trail: Trail, found: Findings, is_easy: bool) -> None:
    taken = trail.fresh.push()
    taken.cells, taken.is_easy = found.layers[0].painted | found.layers[0].white, is_easy


@kernel
def adopt(trail: Trail) -> None:
    """The last test's draft has been accepted."""
    rounds, kept = trail.rounds, 0
    for past in rounds:
        cells = past.cells - trail.doubted
        rounds[kept].cells, rounds[kept].is_easy = cells, past.is_easy
        kept += bool(cells)
    rounds.resize(kept)
    for taken in trail.fresh:
        rounds.push().copy_from(taken)
