"""A propagation that costs ten times the quick one, and saves far more on large islands.

The cheapest rules run first, and any that learns something hands back to the quick propagation.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import full_blocks, narrows, rim_of, spread, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import effort, open_cells, propagate, set_up
from nuripress.kinds.interfaces.parts import Solver
from nuripress.kinds.nurikabe.hard.bodies import LONGEST, bottlenecks, reach_of_body
from nuripress.kinds.shared.islands.loops import chained_to, loopless_reach
from nuripress.kinds.shared.islands.position import Island, Islands, load, set_up_islands
from nuripress.kinds.shared.islands.propagation import propagate_islands
from nuripress.kinds.shared.sea.position import cuts_among, dry_blocks

_FLOODS_PER_STEP = 8
_FLOODS_PER_ROUND = 4
# Past this, one propagation makes do with the quick rules, so that it cannot hold up Ctrl-C.
_MOST_FLOODS = 16_384


class Thorough(Islands):
    sea_size: int
    """Negative if a `?` leaves it open."""
    floods: int
    """A measure of the last propagation's work."""
    studied: Board
    studied_twice: Board
    """The decided cells and `twice` when the islands were last studied."""


@set_up.register
@kernel
def _set_up(position: Thorough) -> None:
    set_up_islands(position)
    position.sea_size = position.inside.count()
    for island in position.islands:
        position.sea_size -= island.size
    position.studied = position.studied_twice = position.inside.none()


@effort.register
def _effort(position: Thorough) -> int:
    return 1 + position.floods // _FLOODS_PER_STEP


@propagate.register
@kernel
def _propagate(position: Thorough) -> bool:
    position.floods = 0
    while propagate_islands(position):
        position.floods += _FLOODS_PER_ROUND + len(position.islands) // 8
        if position.floods > _MOST_FLOODS:
            return True
        if not _avoid_loops(position) or (_is_quiet(position) and not _count_sea(position)):
            return False
        if _is_quiet(position):
            position.floods += (
                narrows(position.inside - position.white) - position.painted
            ).count()
            passable = position.inside - position.white
            position.painted |= cuts_among(passable, position.painted, passable)
        if _is_quiet(position) and not _study_islands(position):
            return False
        if _is_quiet(position):
            return True
    return False


@inline
def _is_quiet(position: Thorough) -> bool:
    return position.seen == position.painted | position.white


@kernel
def _confine(position: Thorough, island: Island, reach: Board, forced: Board) -> bool:
    """Narrow an island's reach and give it more cells, for the quick propagation to take up."""
    if forced or reach != island.reach:
        position.white |= forced
        position.owned |= forced
        island.cells |= forced
        # Unseen cells bring the island up for a look, and a white exit makes that a full one.
        position.seen -= island.cells
        island.exits, island.reach = island.cells, reach
    return not island.cells - reach


@kernel
def _avoid_loops(position: Thorough) -> bool:
    ashore = chained_to(position, rim_of(position.inside) & position.owned)
    for island in position.islands:
        if not _confine(position, island, loopless_reach(position, island, ashore), ashore.none()):
            return False
    return True


@kernel
def _count_sea(position: Thorough) -> bool:
    """The clues fix the sea's size. When little is left of it, it can reach only so far."""
    if position.sea_size < 0:
        return True
    sea, room = position.painted, position.inside - position.white
    need = position.sea_size - sea.count()
    spare = open_cells(position).count() - need
    if need < 0 or spare < 0:
        return False
    if need > LONGEST or 2 * need > spare or not sea:
        return True
    position.floods += _FLOODS_PER_ROUND + need // 4
    reach = reach_of_body(sea.lowest(), sea, room, need, sea.none(), position.scratch)
    position.white |= room - reach
    return not sea - reach


@kernel
def _study_islands(position: Thorough) -> bool:
    decided = position.painted | position.white
    changed = (decided ^ position.studied) | (position.twice ^ position.studied_twice)
    position.studied, position.studied_twice = decided, position.twice
    stirred = spread_diagonally(spread(changed))
    for island in position.islands:
        in_time = position.floods <= _MOST_FLOODS
        if island.reach & stirred and in_time and not _study(position, island):
            return False
    return True


@kernel
def _study(position: Thorough, island: Island) -> bool:
    """Send an island to its far pieces and to the blocks that only it can keep from pooling."""
    cells, reach = island.cells, island.reach
    blocks = dry_blocks(position) & full_blocks((reach - position.twice) | position.painted)
    if island.need <= LONGEST:
        position.floods += 1 + blocks.count() * (1 + island.need // 8)
        root = cells.only(island.clue)
        reach = reach_of_body(root, cells, reach, island.need, blocks, position.scratch)
    candidates = ((narrows(reach) | island.exits) & reach) - cells
    position.floods += candidates.count()
    return _confine(position, island, reach, bottlenecks(island, reach, blocks, candidates))


THOROUGH = Solver(Thorough, load)
