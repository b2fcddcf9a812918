"""Double Nurikabe's ladder: its own techniques for the split, and the islands' in each grid."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings
from nuripress.engine.kernel import inline
from nuripress.engine.ladder import survey
from nuripress.engine.view import View, cells_of
from nuripress.kinds.double import reasons
from nuripress.kinds.double.dealing import deal_first_clue, dealt_clues
from nuripress.kinds.double.halves import dealt
from nuripress.kinds.double.position import (
    FIRST,
    GRIDS,
    SECOND,
    SPLIT,
    Double,
    dealt_to,
    follow_layer,
    grid_of,
    is_lopsided,
    load,
)
from nuripress.kinds.double.split_techniques import BOTH_REACHES, PROSPECTS, SPLIT_STEPS
from nuripress.kinds.interfaces.parts import Colouring, Techniques, layer_rows, marked_layer
from nuripress.kinds.interfaces.technique import Flaw, Technique, in_order
from nuripress.kinds.shared.islands.flaws import ISLAND_FLAWS
from nuripress.kinds.shared.islands.ladder import ISLAND_STEPS
from nuripress.puzzle import Cells, Half, Record


@survey.register
def _survey(position: Double) -> None:
    for index in range(SPLIT):
        survey(follow_layer(position, index))


def _in_each_grid(technique: Technique) -> Technique:
    look = technique.look

    @inline
    def in_turn(position: Double, found: Findings) -> None:
        # It reports to the first layer, so each grid's layer takes a turn there.
        for index in range(SPLIT):
            if not position.idle[index] >> found.running & 1:
                grid, before = grid_of(position, index), found.count
                look(grid, found)
                position.idle[index] |= (grid.is_draft and found.count == before) << found.running
            if found.count:
                _swap_grids(found)

    reason = partial(reasons.in_its_grid, technique.reason)
    needs = BOTH_REACHES if technique.needs else ()
    return replace(technique, look=in_turn, reason=reason, needs=needs)


@inline
def _swap_grids(found: Findings) -> None:
    one, other = found.layers[FIRST], found.layers[SECOND]
    one.painted, other.painted = other.painted, one.painted
    one.white, other.white = other.white, one.white


def _flaw_in(grid: int, flaw: Flaw) -> Flaw:
    look = flaw.look

    @inline
    def in_grid(position: Double) -> Board:
        return look(grid_of(position, grid))

    reason = partial(reasons.flaw_in, grid, flaw.reason)
    return Flaw(flaw.line, in_grid, reason, BOTH_REACHES if flaw.needs else ())


@inline
def _homeless(position: Double) -> Board:
    in_both = dealt_to(position, FIRST) & dealt_to(position, SECOND)
    return in_both | (position.prospects[FIRST].cramped & position.prospects[SECOND].cramped)


@inline
def _lopsided(position: Double) -> Board:
    first, second = dealt_to(position, FIRST), dealt_to(position, SECOND)
    fuller = first if first.count() > second.count() else second
    return fuller if is_lopsided(position) else fuller.none()


def _cells(layers: View) -> tuple[Cells, Cells]:
    """A clue that is dealt to a grid is a white cell of that grid."""
    clues = (layers[SPLIT].white, layers[SPLIT].painted)
    paint: list[tuple[int, ...]] = []
    white: list[tuple[int, ...]] = []
    for grid in range(SPLIT):
        paint += [(*cell, grid) for cell in cells_of(layers[grid].painted)]
        white += [(*cell, grid) for cell in cells_of(layers[grid].white) + cells_of(clues[grid])]
    return tuple(paint), tuple(white)


def _layers(progress: tuple[Half, Half]) -> list[Colouring]:
    """Each half shows the clues that have been dealt to it."""
    first, second = (
        [sum(1 << at for at, clue in enumerate(row) if clue is not None) for row in half.clues]
        for half in progress
    )
    return [*(marked_layer(half.answer) for half in progress), (second, first)]


def _progress(record: Record, position: View) -> tuple[Half, Half]:
    puzzle, split = record.puzzle, position.layers[SPLIT]
    return (
        Half(dealt(puzzle, split.white), layer_rows(puzzle, position.layers[FIRST])),
        Half(dealt(puzzle, split.painted), layer_rows(puzzle, position.layers[SECOND])),
    )


_IN_ONE_GRID = takewhile(lambda step: not step.costly, in_order(ISLAND_STEPS))
"""With clues still to deal, the costly techniques seldom see anything."""
_FLAWS = (
    Flaw("double.homeless", _homeless, reasons.homeless, PROSPECTS),
    *(_flaw_in(grid, flaw) for grid in range(SPLIT) for flaw in ISLAND_FLAWS),
    Flaw("double.lopsided", _lopsided, reasons.lopsided),
)
_COLOURS = (
    *((f"painted-in-{grid}", f"white-in-{grid}") for grid in GRIDS),
    ("clue-of-second", "clue-of-first"),
)

TECHNIQUES = Techniques(
    Double,
    load,
    (*SPLIT_STEPS, *map(_in_each_grid, _IN_ONE_GRID)),
    _FLAWS,
    _cells,
    _layers,
    _COLOURS,
    progress=_progress,
    written=dealt_clues,
    commit=deal_first_clue,
    supposition_names=reasons.grid_names,
    subsumed=("walled-in", "blocked-corner", "overfull-join", "crowds-island", "bars-the-way"),
)
