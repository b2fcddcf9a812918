"""The techniques that deal a clue to one of the grids. Each is named as in the ladder."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, admit, keep, report_each
from nuripress.engine.geometry import neighbours, spread
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.double.position import (
    FIRST,
    SECOND,
    SPLIT,
    Double,
    SizedClue,
    grid_of,
    has_its_half,
    undealt,
)
from nuripress.kinds.double.prospects import needed_clues, reach_in, room_in, weigh_prospects
from nuripress.kinds.shared.islands.position import Islands
from nuripress.kinds.shared.islands.survey import measure_reach
from nuripress.kinds.shared.sea.polyominoes import (
    MOST_CELLS_TO_PLACE,
    Shapes,
    next_shape,
    spares_the_sea,
    start_shapes,
    wall_of,
)

_MOST_PARTIAL_SHAPES = 40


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
        if admit(found, left.first()):
            keep(found, SPLIT, left, left.none())
    elif has_its_half(position, SECOND) and admit(found, left.first()):
        keep(found, SPLIT, left.none(), left)


@kernel
def no_room(position: Double, found: Findings) -> None:
    """Weighs the prospects, which every later technique then relies on."""
    for index in range(SPLIT):
        weigh_prospects(position, index)
    _reason(position, found, position.prospects[SECOND].cramped, position.prospects[FIRST].cramped)


@kernel
def only_clue(position: Double, found: Findings) -> None:
    measure_reach(position.first)
    measure_reach(position.second)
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
