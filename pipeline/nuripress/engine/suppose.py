"""The expert technique: give one cell a colour, and meet a contradiction within a few steps.

Short suppositions, followed by easy and medium steps, are tried first, and drafts are tested with
those alone. Only when none works does the grader follow longer ones, with hard steps too.
"""

from typing import TypeVar

from nuripress.engine.board import Board
from nuripress.engine.findings import apply, clear, report_in
from nuripress.engine.kernel import kernel
from nuripress.engine.ladder import (
    HARD,
    MEDIUM,
    Ladder,
    is_flawed,
    ladder_size,
    look,
)
from nuripress.engine.memory import Struct
from nuripress.engine.position import Position, colour, frontier, layer_count

P = TypeVar("P", bound=Position)

SHORT_STEPS = 8
_COMPARED = 4
_CELLS_PER_SLICE = 16


class Scan(Struct):
    """A search for the best supposition, which can take long and so goes in slices."""

    longest: int
    """The most steps that a long supposition may take. Set by Python."""
    under_way: bool
    level: int
    """The hardest steps that may follow a supposition."""
    tried: int
    hits: int
    length: int
    """The steps of the shortest so far, which the next three fields give."""
    layer: int
    spot: Board
    painted: bool


@kernel
def suppose_all(ladder: Ladder[P]) -> None:
    """Report every cell that a short supposition decides."""
    for index in range(layer_count(ladder.position)):
        for spot in frontier(ladder.position, index):
            for painted in (False, True):
                if _refutes(ladder, index, spot, painted, SHORT_STEPS, MEDIUM):
                    _conclude(ladder, index, spot, painted)
                    break


@kernel
def suppose_one(ladder: Ladder[P], scan: Scan) -> None:
    """Report the shortest of the first few, since a reader has to follow it.

    While the scan is left under way, nothing is reported yet and this must be called again.
    """
    if not scan.under_way:
        scan.under_way, scan.level, scan.tried, scan.hits = True, MEDIUM, 0, 0
        scan.length = scan.longest + 1
    if not _scan_slice(ladder, scan):
        return
    if scan.hits:
        _refutes(ladder, scan.layer, scan.spot, scan.painted, scan.length, scan.level)
        _conclude(ladder, scan.layer, scan.spot, scan.painted)
        ladder.found.count = scan.hits
    scan.under_way = not scan.hits and scan.level == MEDIUM
    if scan.under_way:
        scan.level, scan.tried = HARD, 0


@kernel
def _scan_slice(ladder: Ladder[P], scan: Scan) -> bool:
    """Try the next few cells, and say whether that ends the scan at its level."""
    place, stop = 0, scan.tried + _CELLS_PER_SLICE
    for index in range(layer_count(ladder.position)):
        for spot in frontier(ladder.position, index):
            if scan.hits >= _COMPARED or place == stop:
                return scan.hits >= _COMPARED
            place += 1
            if place > scan.tried:
                scan.tried = place
                for painted in (False, True):
                    _compare(ladder, scan, index, spot, painted)
    return True


@kernel
def _compare(ladder: Ladder[P], scan: Scan, index: int, spot: Board, painted: bool) -> None:
    most = SHORT_STEPS if scan.level == MEDIUM else scan.longest
    if not _refutes(ladder, index, spot, painted, most, scan.level):
        return
    scan.hits += 1
    if most < scan.length:
        scan.length, scan.layer, scan.spot, scan.painted = most, index, spot, painted
    while scan.length and _refutes(ladder, index, spot, painted, scan.length - 1, scan.level):
        scan.length, scan.layer, scan.spot, scan.painted = scan.length - 1, index, spot, painted


@kernel
def _conclude(ladder: Ladder[P], index: int, spot: Board, wrongly_painted: bool) -> None:
    ladder.found.running = ladder_size(ladder.position)[0]
    white = spot if wrongly_painted else spot.none()
    report_in(ladder.found, index, spot.first(), spot - white, white)


@kernel
def _refutes(
    ladder: Ladder[P], index: int, spot: Board, painted: bool, steps: int, level: int
) -> bool:
    supposed, consequences = ladder.supposed, ladder.consequences
    supposed.copy_from(ladder.position)
    colour(supposed, index, spot, painted)
    ladder.coloured = spot.none()
    while steps > 0:
        clear(consequences, supposed, steps)
        look(supposed, consequences, level, False)
        if not consequences.count:
            break
        apply(consequences, supposed)
        steps -= consequences.count
        for cells in consequences.layers:
            ladder.coloured |= cells.painted | cells.white
    return is_flawed(supposed, consequences)
