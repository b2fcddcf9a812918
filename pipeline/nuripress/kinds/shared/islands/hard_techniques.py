"""The techniques that weigh where one island can go."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, mention, report
from nuripress.engine.geometry import (
    block_cells,
    flood,
    full_blocks,
    narrows,
    neighbours,
    within_steps,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.scene import Reason, Scene, place_of
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.islands.position import Island, Islands, has_size
from nuripress.kinds.shared.islands.reach_via import crossed, reach_via
from nuripress.kinds.shared.islands.survey import REACH
from nuripress.kinds.shared.sea.polyominoes import (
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

_MOST_SHAPES = 8
_MOST_CELLS_TO_PLACE = 6
_MOST_PARTIAL_SHAPES = 180


@inline
def _alone(position: Islands, island: Island) -> Board:
    """The cells that only this island can reach."""
    return island.reach - (position.twice | island.cells)


@kernel
def claimed_white(position: Islands, found: Findings) -> None:
    for island in position.islands:
        claimed = _alone(position, island) & position.white
        while claimed:
            spot = claimed.lowest()
            piece = flood(spot, position.white)
            claimed -= piece
            _send(position, found, island, spot.first(), spot, neighbours(piece))


@kernel
def pool_draws_island(position: Islands, found: Findings) -> None:
    dry = dry_blocks(position)
    for island in position.islands:
        for block in dry & full_blocks(_alone(position, island) | position.painted):
            target = block_cells(block) - position.painted
            _send(position, found, island, block.first(), target, block.none())


@kernel
def _send(
    position: Islands, found: Findings, island: Island, subject: int, target: Board, shore: Board
) -> None:
    """Report what follows if an island holds a cell of `target`, and no other one of `shore`."""
    reach = reach_via(island.cells, target, island.reach, island.need, position.scratch)
    if not reach:
        return
    undecided = open_cells(position)
    lost = ((_alone(position, island) | shore) - reach) & undecided
    candidates = (narrows(reach) | island.exits | neighbours(target)) & reach & undecided
    mention(found, island.clue)
    report(found, subject, lost, crossed(island.cells, target, reach, island.need, candidates))


@kernel
def island_bottleneck(position: Islands, found: Findings) -> None:
    undecided = open_cells(position)
    for island in position.islands:
        if not has_size(island) or island.need < 2:
            continue
        for spot in (narrows(island.reach) | island.exits) & island.reach & undecided:
            if within_steps(island.cells, island.reach - spot, island.need).count() < island.size:
                report(found, island.clue, spot.none(), spot)


@kernel
def every_shape(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if 0 < island.need <= _MOST_CELLS_TO_PLACE and _list_shapes(position, island):
            report_agreement(position, position.agreement, found, island.clue)


@kernel
def _list_shapes(position: Islands, island: Island) -> bool:
    """Gather what the island's shapes agree on. False if there are too many to list."""
    shapes, agreement = position.shapes, position.agreement
    start_agreement(agreement, position.inside)
    start_shapes(shapes, island.cells, island.reach)
    shapes.patience = _MOST_PARTIAL_SHAPES
    while agreement.ways <= _MOST_SHAPES:
        shape = next_shape(shapes, position.white, island.size)
        if not shape:
            return shapes.patience > 0
        left_out = wall_of(position, shape) | (_alone(position, island) - shape)
        if not left_out & position.white and spares_the_sea(position, left_out, shape):
            add_way(agreement, left_out, shape)
    return False


def _sent(scene: Scene) -> Reason:
    owner = place_of(scene.other, "owner_")
    return scene.reason([scene.subject, scene.other], owner=scene.clue_at(scene.other), **owner)


HARD_STEPS = (
    Technique("islands.claimed-white", Level.HARD, 12, claimed_white, _sent, REACH),
    Technique("islands.pool-draws-island", Level.HARD, 14, pool_draws_island, _sent, REACH),
    Technique("islands.island-bottleneck", Level.HARD, 16, island_bottleneck, needs=REACH),
    Technique("islands.every-shape", Level.HARD, 20, every_shape, needs=REACH),
)
