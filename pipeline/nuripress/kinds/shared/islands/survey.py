"""What a person sees of the islands: the white joined to each clue, its exits and its reach."""

from collections.abc import Callable
from itertools import count

from nuripress.engine.board import Board
from nuripress.engine.draft import note_resumed
from nuripress.engine.geometry import flood, neighbours, spread, spread_diagonally, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import survey
from nuripress.engine.position import open_cells
from nuripress.kinds.shared.islands.position import Island, Islands, has_size


@survey.register
@kernel
def survey_islands(position: Islands) -> None:
    """An island leaves the list once it is whole and walled in."""
    decided = position.painted | position.white
    index = 0
    while index < len(position.islands):
        island = position.islands[index]
        if island.exits & decided:
            _resurvey(position, island)
            whole = island.need == 0 or not has_size(island)
            if whole and not island.exits and not (island.cells & position.clues).several():
                position.islands.discard(index)
                continue
        index += 1


@inline
def _resurvey(position: Islands, island: Island) -> None:
    if island.exits & position.white:
        island.cells = flood(island.cells, position.white)
        island.need = island.size - island.cells.count()
        position.owned |= island.cells
    exits = neighbours(island.cells) & open_cells(position)
    position.beside_twice |= position.beside_once & (exits - island.exits)
    position.beside_once |= exits
    island.exits, island.exit_count = exits, exits.count()


@note_resumed.register
def _note_resumed(position: Islands, doubted: Board) -> None:
    """Most islands are finished, and are dropped together."""
    growing = flood(spread(open_cells(position)) & position.white, position.white)
    position.owned |= position.white - growing
    for index in range(len(position.islands) - 1, -1, -1):
        if not growing.has(position.islands[index].clue):
            position.islands.discard(index)
    position.kept, position.doubted = position.painted | position.white, doubted


@kernel
def measure_reach(position: Islands) -> None:
    """Bring every island's reach up to date, with `once` and `twice`."""
    decided = position.painted | position.white
    if decided == position.reach_seen and decided:
        return
    stirred = spread((decided - position.reach_seen) | (position.owned - position.owned_seen))
    position.reach_seen, position.owned_seen = decided, position.owned
    once = twice = position.maybe_reach
    for island in position.islands:
        if island.reach & stirred:
            room = island.reach - (position.painted | spread(position.owned - island.cells))
            island.reach = within_steps(island.cells, room, island.need)
        twice |= once & island.reach
        once |= island.reach
    position.once, position.twice = once, twice


REACH = (measure_reach,)

_watchers = count()


def watcher() -> Callable[[Islands], Board]:
    """A kernel that tells one technique where to look: near what has changed since it last did.

    That misses a case that the sea makes from afar, which a draft can afford. The grader looks
    everywhere.
    """
    at = 2 * next(_watchers)

    @inline
    def news(position: Islands) -> Board:
        return _news(position, at) if position.is_draft else position.inside

    return news


@kernel
def _news(position: Islands, at: int) -> Board:
    looked, decided = position.looked, position.painted | position.white
    while len(looked) < at + 2:
        looked.append(decided.none())
    changed = (decided ^ looked[at]) | (position.twice ^ looked[at + 1])
    changed = changed if looked[at] else (decided - position.kept) | position.doubted
    looked[at], looked[at + 1] = decided, position.twice
    return spread_diagonally(spread(changed & position.inside))
