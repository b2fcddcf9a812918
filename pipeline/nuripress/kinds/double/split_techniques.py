"""The techniques that deal a clue to one of the grids."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report_each, report_in
from nuripress.engine.geometry import neighbours, spread
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.double import reasons
from nuripress.kinds.double.position import (
    FIRST,
    SECOND,
    SPLIT,
    Double,
    grid_of,
    has_its_half,
    undealt,
)
from nuripress.kinds.double.prospects import needed_clues, reach_in, room_in, weigh_prospects
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.islands.position import Islands, SizedClue
from nuripress.kinds.shared.islands.survey import measure_reach
from nuripress.kinds.shared.sea.polyominoes import (
    MOST_CELLS_TO_PLACE,
    Shapes,
    next_shape,
    spares_the_sea,
    start_shapes,
    wall_of,
)
from nuripress.puzzle import Level

_MOST_PARTIAL_SHAPES = 40


@kernel
def _weigh_both(position: Double) -> None:
    for index in range(SPLIT):
        weigh_prospects(position, index)


@kernel
def _measure_both(position: Double) -> None:
    for index in range(SPLIT):
        measure_reach(grid_of(position, index))


PROSPECTS = (_weigh_both,)
BOTH_REACHES = (_weigh_both, _measure_both)


@kernel
def _deal(position: Double, found: Findings, to_first: Board, to_second: Board) -> None:
    left = undealt(position)
    report_each(found, SPLIT, to_second & left, (to_first & left) - to_second)


@kernel
def _reason(position: Double, found: Findings, to_first: Board, to_second: Board) -> None:
    stalled = found.count == 0
    _deal(position, found, to_first, to_second)
    position.reasoned += stalled and found.count > 0


@inline
def first_clue(position: Double, found: Findings) -> None:
    _deal(position, found, position.clue_cells.lowest(), position.inside.none())


@inline
def touching_clues(position: Double, found: Findings) -> None:
    _deal(position, found, neighbours(position.second.clues), neighbours(position.first.clues))


@inline
def painted_clue(position: Double, found: Findings) -> None:
    _deal(position, found, position.second.painted, position.first.painted)


@inline
def clue_by_island(position: Double, found: Findings) -> None:
    _deal(position, found, spread(position.second.owned), spread(position.first.owned))


@kernel
def half_dealt(position: Double, found: Findings) -> None:
    left = undealt(position)
    if not left:
        return
    if has_its_half(position, FIRST):
        report_in(found, SPLIT, left.first(), left, left.none())
    elif has_its_half(position, SECOND):
        report_in(found, SPLIT, left.first(), left.none(), left)


@kernel
def no_room(position: Double, found: Findings) -> None:
    _reason(position, found, position.prospects[SECOND].cramped, position.prospects[FIRST].cramped)


@kernel
def only_clue(position: Double, found: Findings) -> None:
    _reason(position, found, needed_clues(position, FIRST), needed_clues(position, SECOND))


@kernel
def no_shape(position: Double, found: Findings) -> None:
    _reason(position, found, _shapeless(position, SECOND), _shapeless(position, FIRST))


@kernel
def _shapeless(position: Double, index: int) -> Board:
    grid, clues = grid_of(position, index), position.inside.none()
    for clue in position.clues:
        listable = grid.maybe_clues.has(clue.cell) and clue.size <= MOST_CELLS_TO_PLACE + 1
        if listable and not _may_have_shape(grid, position.shapes, clue):
            clues |= clues.only(clue.cell)
    return clues


@inline
def _may_have_shape(grid: Islands, shapes: Shapes, clue: SizedClue) -> bool:
    start_shapes(shapes, grid.inside.only(clue.cell), reach_in(grid, room_in(grid), clue))
    shapes.patience = _MOST_PARTIAL_SHAPES
    while True:
        shape = next_shape(shapes, grid.white, clue.size)
        if not shape:
            return shapes.patience == 0
        if spares_the_sea(grid, wall_of(grid, shape), shape):
            return True


SPLIT_STEPS = (
    Technique("double.first-clue", Level.EASY, 1, first_clue, reasons.first_clue),
    Technique("double.touching-clues", Level.EASY, 1, touching_clues, reasons.clue_by_island),
    Technique("double.painted-clue", Level.EASY, 1, painted_clue, reasons.painted_clue),
    Technique("double.clue-by-island", Level.EASY, 1, clue_by_island, reasons.clue_by_island),
    Technique("double.half-dealt", Level.EASY, 1, half_dealt, reasons.half_dealt),
    Technique("double.no-room", Level.MEDIUM, 4, no_room, reasons.no_room, PROSPECTS),
    Technique("double.only-clue", Level.MEDIUM, 4, only_clue, reasons.only_clue, BOTH_REACHES),
    Technique("double.no-shape", Level.HARD, 12, no_shape, reasons.no_shape),
)
