"""Weighs the patterns in which a clue's runs can lie around it."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import flood, full_blocks, within_steps
from nuripress.engine.kernel import kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.shared.sea.polyominoes import (
    add_way,
    next_shape,
    spares_the_sea,
    start_agreement,
    start_shapes,
    wall_of,
)
from nuripress.kinds.tapa_islands.position import RingClue, TapaIslands
from nuripress.kinds.tapa_islands.rings import has_run, ring_cells, ring_of, run_from, runs_of

BY_RUNS, BY_AREA, BY_SHAPE = range(3)
"""How closely to look: at the ring alone, at the island's room too, or at its every shape."""
TOO_MANY = 1 << 20
_MOST_PARTIAL_SHAPES = 200


@kernel
def weigh_patterns(position: TapaIslands, clue: RingClue, depth: int) -> None:
    """Set the position's agreement to that of the patterns which pass."""
    start_agreement(position.agreement, position.inside)
    position.shapes.patience = _MOST_PARTIAL_SHAPES
    known, free = ring_of(position.painted, clue.cell), ring_of(open_cells(position), clue.cell)
    undecided = ring_cells(free, clue.cell, position.inside)
    chosen = free
    while True:
        if runs_of(known | chosen) == clue.runs:
            paint = ring_cells(chosen, clue.cell, position.inside)
            if depth == BY_RUNS:
                add_way(position.agreement, paint, undecided - paint)
            else:
                _weigh_island(position, clue, paint, undecided - paint, depth)
        if not chosen:
            return
        # The next smaller subset of the free cells.
        chosen = (chosen - 1) & free


@kernel
def _weigh_island(
    position: TapaIslands, clue: RingClue, paint: Board, white: Board, depth: int
) -> None:
    cells = flood(clue.cells, position.white | white)
    area, room = run_from(clue.runs, cells.count()), clue.reach - paint
    if not area or cells - room or full_blocks(position.painted | paint):
        return
    reach = within_steps(cells, room, clue.largest - cells.count())
    if reach.count() < area:
        return
    if depth == BY_SHAPE:
        _weigh_shapes(position, clue, cells, reach, paint, white)
    else:
        add_way(position.agreement, paint, white)


@kernel
def _weigh_shapes(
    position: TapaIslands, clue: RingClue, cells: Board, reach: Board, paint: Board, white: Board
) -> None:
    for area in range(cells.count(), clue.largest + 1):
        if not has_run(clue.runs, area):
            continue
        start_shapes(position.shapes, cells, reach)
        while True:
            shape = next_shape(position.shapes, position.white | white, area)
            if not shape:
                break
            wall = wall_of(position, shape) | paint
            if spares_the_sea(position, wall, shape | white):
                add_way(position.agreement, wall, shape | white)
    if position.shapes.patience == 0:
        position.agreement.ways = TOO_MANY
