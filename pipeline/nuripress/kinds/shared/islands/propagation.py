"""The islands' propagation: each island's reach is narrowed until nothing more follows.

An island owns cells that need not touch yet, and can reach those within as many steps as it lacks
cells. What no island reaches is sea, and white that one island alone reaches is its own.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import connected, flood, neighbours, spread, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.shared.islands.position import Island, Islands, has_size
from nuripress.kinds.shared.sea.position import join_sea, settle_sea

BROKEN, GROWING, FINISHED = range(3)


@kernel
def propagate_islands(position: Islands) -> bool:
    while True:
        if not settle_sea(position):
            return False
        if _at_rest(position):
            if not join_sea(position):
                return False
            if _at_rest(position):
                return True
        if not _sweep(position):
            return False


@inline
def _claimable(position: Islands) -> Board:
    return position.white - (position.owned | position.twice)


@inline
def _at_rest(position: Islands) -> bool:
    unseen = (position.painted | position.white) ^ position.seen
    return not (unseen | _claimable(position) | (position.owned - position.owned_seen))


@inline
def _sweep(position: Islands) -> bool:
    """Tend each island that the latest changes touch, and paint what none can reach."""
    fresh_white = (position.white - position.seen) | (position.owned - position.owned_seen)
    stirred = (position.painted - position.seen) | spread(fresh_white) | _claimable(position)
    position.seen, position.owned_seen = position.painted | position.white, position.owned
    once = twice = position.maybe_reach
    index = 0
    while index < len(position.islands):
        island = position.islands[index]
        if island.reach & stirred:
            outcome = _tend(position, island)
            if outcome == BROKEN:
                return False
            if outcome == FINISHED:
                position.islands.discard(index)
                continue
        twice |= once & island.reach
        once |= island.reach
        index += 1
    position.once, position.twice = once, twice
    position.painted |= position.inside - (once | position.owned)
    return True


@inline
def _tend(position: Islands, island: Island) -> int:
    white, cells = position.white, island.cells
    foreign = (white - island.reach) | (position.owned - cells)
    room = island.reach - (position.painted | spread(foreign))
    cells |= (room & white) - position.twice
    if room == island.reach and cells == island.cells and not island.exits & white:
        return GROWING
    cells = flood(cells, white)
    if cells - room:
        return BROKEN
    need = island.size - cells.count()
    exits = (neighbours(cells) & room) - cells
    while need > 0 and exits and not exits.several() and has_size(island):
        cells |= exits
        need -= 1
        exits = (neighbours(cells) & room) - cells
    reach = _reach(island, cells, room, need)
    spare = reach.count() - island.size
    if need < 0 or cells - reach or (spare < 0 and has_size(island)):
        return BROKEN
    if spare == 0:
        cells = reach
    position.white |= cells
    position.owned |= cells
    if cells == reach:
        position.painted |= (neighbours(cells) & position.inside) - cells
        return FINISHED if connected(cells) else BROKEN
    island.cells, island.exits, island.reach, island.need = cells, exits, reach, need
    return GROWING


@inline
def _reach(island: Island, cells: Board, room: Board, need: int) -> Board:
    home = flood(cells.only(island.clue), cells)
    if home == cells:
        return within_steps(cells, room, need)
    reach, left = room, cells
    while left:
        piece = flood(left.lowest(), cells)
        left -= piece
        reach = reach_through(piece, cells, reach, need)
    return reach


@kernel
def reach_through(reached: Board, cells: Board, room: Board, need: int) -> Board:
    """The reach from one piece of an island, whose other pieces cost nothing to cross."""
    for _ in range(need):
        grown = reached | (neighbours(reached) & room)
        if grown == reached:
            break
        reached = flood(grown, cells) if (neighbours(grown) & cells) - grown else grown
    return reached
