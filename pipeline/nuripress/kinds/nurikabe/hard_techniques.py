"""The techniques that weigh where one island can go."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report
from nuripress.engine.geometry import (
    block_cells,
    flood,
    full_blocks,
    joins,
    narrows,
    neighbours,
    within_steps,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.nurikabe.errands import crossed, reach_via
from nuripress.kinds.nurikabe.position import Island, Nurikabe, has_size
from nuripress.kinds.shared.sea import dry_blocks

_MOST_SHAPES = 8
_MOST_CELLS_TO_PLACE = 6
_MOST_PARTIAL_SHAPES = 120


@inline
def _alone(position: Nurikabe, island: Island) -> Board:
    """The cells that only this island can reach."""
    return island.reach - (position.twice | island.cells)


@kernel
def claimed_white(position: Nurikabe, found: Findings) -> None:
    for island in position.islands:
        claimed = _alone(position, island) & position.white
        while claimed:
            spot = claimed.lowest()
            piece = flood(spot, position.white)
            claimed -= piece
            _send(position, found, island, spot.first(), spot, neighbours(piece))


@kernel
def pool_draws_island(position: Nurikabe, found: Findings) -> None:
    dry = dry_blocks(position)
    for island in position.islands:
        for block in dry & full_blocks(_alone(position, island) | position.painted):
            target = block_cells(block) - position.painted
            _send(position, found, island, block.first(), target, block.none())


@kernel
def _send(
    position: Nurikabe, found: Findings, island: Island, subject: int, target: Board, shore: Board
) -> None:
    """Report what follows if an island holds a cell of `target`, and no other one of `shore`."""
    reach = reach_via(island.cells, target, island.reach, island.need, position.scratch)
    if not reach:
        return
    undecided = open_cells(position)
    lost = ((_alone(position, island) | shore) - reach) & undecided
    candidates = (narrows(reach) | island.exits | neighbours(target)) & reach & undecided
    report(found, subject, lost, crossed(island.cells, target, reach, island.need, candidates))


@kernel
def island_bottleneck(position: Nurikabe, found: Findings) -> None:
    undecided = open_cells(position)
    for island in position.islands:
        if not has_size(island) or island.need < 2:
            continue
        for spot in (narrows(island.reach) | island.exits) & island.reach & undecided:
            if within_steps(island.cells, island.reach - spot, island.need).count() < island.size:
                report(found, island.clue, spot.none(), spot)


@kernel
def every_shape(position: Nurikabe, found: Findings) -> None:
    undecided = open_cells(position)
    for island in position.islands:
        if 0 < island.need <= _MOST_CELLS_TO_PLACE:
            paint, white = _compare_shapes(position, island)
            report(found, island.clue, paint & undecided, white & undecided)


@kernel
def _compare_shapes(position: Nurikabe, island: Island) -> tuple[Board, Board]:
    """The cells that every shape paints, and those in every shape. None if there are too many.

    Each shape is met once: a partial shape takes its first exit, or never takes it.
    """
    pending, paint, white = position.scratch, position.inside, position.inside
    shapes = partial_shapes = 0
    pending.append(island.cells)
    pending.append(island.reach)
    while len(pending) and shapes <= _MOST_SHAPES and partial_shapes < _MOST_PARTIAL_SHAPES:
        partial_shapes += 1
        cells, room = pending[len(pending) - 2], pending[len(pending) - 1]
        spot = ((neighbours(cells) & room) - cells).lowest()
        if not spot:
            pending.resize(len(pending) - 2)
            continue
        pending[len(pending) - 1] = room - spot
        cells = flood(cells | spot, position.white)
        if cells - room or cells.count() > island.size:
            continue
        if cells.count() < island.size:
            pending.append(cells)
            pending.append(room)
            continue
        left_out = ((neighbours(cells) & position.inside) | _alone(position, island)) - cells
        if _can_paint(position, left_out, cells):
            shapes, paint, white = shapes + 1, paint & left_out, white & cells
    complete = not len(pending) and 0 < shapes <= _MOST_SHAPES
    pending.resize(0)
    return (paint, white) if complete else (paint.none(), white.none())


@kernel
def _can_paint(position: Nurikabe, cells: Board, white: Board) -> bool:
    """Whether `cells` can be painted and `white` left white with no pool and the sea whole."""
    sea = position.painted | cells
    if (sea & position.white) | full_blocks(sea):
        return False
    return joins(sea, position.inside - (position.white | white))
