"""What a clue that is not yet dealt could do in a grid: whether it fits, and who needs it."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import flood, full_blocks, spread, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.double.position import Double, grid_of
from nuripress.kinds.shared.islands.position import Islands, SizedClue
from nuripress.kinds.shared.sea.position import dry_blocks


@inline
def room_in(grid: Islands) -> Board:
    """Where a new island could lie."""
    return grid.inside - (grid.painted | spread(grid.owned))


@kernel
def reach_in(grid: Islands, room: Board, clue: SizedClue) -> Board:
    """The cells that a clue's island could hold in a grid; none if it does not fit."""
    cells = flood(room.only(clue.cell), grid.white)
    need = clue.size - cells.count()
    reach = within_steps(cells, room, need)
    return reach.none() if need < 0 or cells - room or reach.count() < clue.size else reach


@kernel
def weigh_prospects(position: Double, index: int) -> None:
    """Bring a grid's prospects up to date, and tell its Nurikabe what to leave room for."""
    grid, prospects = grid_of(position, index), position.prospects[index]
    decided, room = grid.painted | grid.white, room_in(grid)
    if prospects.known and decided == prospects.seen and grid.maybe_clues == prospects.undealt:
        return
    once = twice = cramped = room.none()
    for clue in position.clues:
        if grid.maybe_clues.has(clue.cell):
            reach = reach_in(grid, room, clue)
            cramped = cramped if reach else cramped | room.only(clue.cell)
            twice |= once & reach
            once |= reach
    prospects.cramped, prospects.shared = cramped, twice
    prospects.known, prospects.seen, prospects.undealt = True, decided, grid.maybe_clues
    if once != grid.maybe_reach:
        # The Nurikabe looks again only after a change of colour, unless it forgets what it saw.
        grid.maybe_reach, grid.seen, grid.reach_seen = once, room.none(), room.none()


@kernel
def needed_clues(position: Double, index: int) -> Board:
    """The undealt clues that alone can reach a white cell of a grid, or a block that needs one."""
    grid = grid_of(position, index)
    lonely = grid.maybe_reach - position.prospects[index].shared
    for island in grid.islands:
        lonely -= island.reach
    needed, room = lonely.none(), room_in(grid)
    if not _calls_for_island(grid, lonely):
        return needed
    for clue in position.clues:
        if grid.maybe_clues.has(clue.cell):
            alone = lonely & reach_in(grid, room, clue)
            needed = needed | room.only(clue.cell) if _calls_for_island(grid, alone) else needed
    return needed


@inline
def _calls_for_island(grid: Islands, cells: Board) -> bool:
    return bool((cells & grid.white) | (dry_blocks(grid) & full_blocks(cells | grid.painted)))
