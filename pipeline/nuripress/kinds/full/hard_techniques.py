"""The techniques that try the islands which a group of equal numbers could hold."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report_each
from nuripress.engine.geometry import block_cells, touched_blocks
from nuripress.engine.kernel import kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.full import reasons
from nuripress.kinds.full.numbers import number_at
from nuripress.kinds.full.position import Full, reach_of
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.sea.polyominoes import (
    MOST_CELLS_TO_PLACE,
    add_way,
    next_shape,
    report_agreement,
    spares_the_sea,
    start_agreement,
    start_shapes,
    wall_of,
)
from nuripress.kinds.shared.sea.position import dry_blocks
from nuripress.puzzle import Level

_MOST_WAYS = 6
_MOST_PARTIAL_SHAPES = 80


@kernel
def every_shape(position: Full, found: Findings) -> None:
    for island in position.islands:
        start_agreement(position.agreement, position.inside)
        if _list_islands(position, island.cells, island.cells.none(), _MOST_WAYS):
            report_agreement(position, position.agreement, found, island.cells.first())


@kernel
def no_shape(position: Full, found: Findings) -> None:
    waiting = open_cells(position)
    hopeless = waiting.none()
    while waiting:
        spot = waiting.lowest()
        start_agreement(position.agreement, position.inside)
        if _list_islands(position, spot, spot.none(), 0):
            hopeless |= spot
        waiting -= position.agreement.white if position.agreement.ways else spot
    report_each(found, 0, hopeless, hopeless.none())


@kernel
def pool_needs_island(position: Full, found: Findings) -> None:
    for block in dry_blocks(position) & touched_blocks(position.painted):
        start_agreement(position.agreement, position.inside)
        left = block_cells(block) - position.painted
        tried = left.none()
        while left and _list_islands(position, left.lowest(), tried, _MOST_WAYS):
            tried |= left.lowest()
            left -= tried
        if not left:
            report_agreement(position, position.agreement, found, block.first())


@kernel
def _list_islands(position: Full, cells: Board, without: Board, most_ways: int) -> bool:
    """Add each island that holds `cells` to the agreement. False if there are too many to list."""
    size, shapes = number_at(position.numbers, cells), position.shapes
    need = size - cells.count()
    if need > MOST_CELLS_TO_PLACE:
        return False
    start_shapes(shapes, cells, reach_of(position, cells, need) - without)
    shapes.patience = _MOST_PARTIAL_SHAPES
    while position.agreement.ways <= most_ways:
        shape = next_shape(shapes, position.white, size)
        if not shape:
            return shapes.patience > 0
        wall = wall_of(position, shape)
        if spares_the_sea(position, wall, shape):
            add_way(position.agreement, wall, shape)
    return False


HARD_STEPS = (
    Technique("full.every-shape", Level.HARD, 14, every_shape, reasons.every_shape),
    Technique("full.no-shape", Level.HARD, 16, no_shape, reasons.no_shape),
    Technique(
        "full.pool-needs-island", Level.HARD, 20, pool_needs_island, reasons.pool_needs_island
    ),
)
