"""The expert technique: give one cell a colour, and meet a contradiction within a few steps.

Short suppositions, followed by easy and medium steps, are tried first, and drafts are tested with
those alone. Only when none works does the grader follow longer ones, with hard steps too.
As a last resort, a kind may allow longer ones still, from any cell and by any technique.
"""

from typing import TypeVar

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, apply, clear, report_in
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import (
    CHEAP,
    EVERY,
    EXPERT,
    HARD,
    MEDIUM,
    Ladder,
    is_flawed,
    ladder_size,
    look,
)
from nuripress.engine.memory import Struct
from nuripress.engine.position import (
    Position,
    colour,
    count_undecided,
    frontier,
    layer_count,
    layer_of,
    undecided,
)

P = TypeVar("P", bound=Position)

SHORT_STEPS = 8
_LAST_RESORT_WITHIN = 200
"""With more undecided cells than this, the last resort would take minutes to find nothing."""
_COMPARED = 4
_CELLS_PER_SLICE = 16


class Scan(Struct):
    """A search for the best supposition, which can take long and so goes in slices."""

    longest: int
    last_resort: int
    """The most steps of a long supposition, and of a last resort. Set by Python."""
    under_way: bool
    level: int
    """The hardest steps that may follow a supposition."""
    most: int
    """The most steps that may follow, those that the contradiction can spare included."""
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
    found = ladder.found
    _forget_harmless(ladder)
    for index in range(layer_count(ladder.position)):
        for spot in frontier(ladder.position, index):
            for painted in (False, True):
                hopeful = index > 0 or bool(
                    spot & (found.may_whiten if painted else found.may_paint)
                )
                hopeful &= not _is_harmless(ladder, index, spot, painted)
                if hopeful and _refutes(ladder, index, spot, painted, SHORT_STEPS, MEDIUM):
                    _conclude(ladder, index, spot, painted)
                    break


@kernel
def suppose_one(ladder: Ladder[P], scan: Scan) -> None:
    """Report the shortest of the first few, since a reader has to follow it.

    While the scan is left under way, nothing is reported yet and this must be called again.
    """
    if not scan.under_way:
        _begin(scan, MEDIUM, SHORT_STEPS)
    if not _scan_slice(ladder, scan):
        return
    if scan.hits:
        _refutes(ladder, scan.layer, scan.spot, scan.painted, scan.length, scan.level)
        _conclude(ladder, scan.layer, scan.spot, scan.painted)
        ladder.found.count = scan.hits
    scan.under_way = False
    if not scan.hits and scan.level == MEDIUM:
        _begin(scan, HARD, scan.longest)
    elif not scan.hits and scan.most < scan.last_resort:
        _begin(scan, EXPERT, scan.last_resort)
        scan.under_way = count_undecided(ladder.position) <= _LAST_RESORT_WITHIN


@inline
def _begin(scan: Scan, level: int, most: int) -> None:
    scan.under_way, scan.level, scan.most = True, level, most
    scan.tried, scan.hits, scan.length = 0, 0, most + 1


@kernel
def _scan_slice(ladder: Ladder[P], scan: Scan) -> bool:
    """Try the next few cells, and say whether that ends the scan at its level."""
    place, stop = 0, scan.tried + _CELLS_PER_SLICE
    if not scan.tried:
        _forget_harmless(ladder)
    for index in range(layer_count(ladder.position)):
        cells = frontier(ladder.position, index)
        for spot in undecided(ladder.position, index) if scan.level == EXPERT else cells:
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
    most = scan.most
    if _is_harmless(ladder, index, spot, painted):
        return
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


@inline
def look_ahead(supposed: Position, found: Findings, level: int) -> None:
    look(supposed, found, level, EVERY if level == EXPERT else CHEAP)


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
        look_ahead(supposed, consequences, level)
        if not consequences.count:
            break
        apply(consequences, supposed)
        steps -= consequences.count
        for cells in consequences.layers:
            ladder.coloured |= cells.painted | cells.white
    if is_flawed(supposed, consequences):
        return True
    if steps > 0:
        ladder.harmless.painted |= layer_of(supposed, 0).painted
        ladder.harmless.white |= layer_of(supposed, 0).white
    return False


@inline
def _forget_harmless(ladder: Ladder[P]) -> None:
    ladder.harmless.painted = ladder.harmless.white = ladder.position.inside.none()


@inline
def _is_harmless(ladder: Ladder[P], index: int, spot: Board, painted: bool) -> bool:
    harmless = ladder.harmless.painted if painted else ladder.harmless.white
    return index == 0 and bool(spot & harmless)
