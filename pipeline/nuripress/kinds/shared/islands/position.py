"""A Nurikabe part solved: the sea, and each island that is not finished yet."""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.geometry import spread
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import frontier, open_cells, set_up
from nuripress.engine.view import View, clue_cells
from nuripress.kinds.shared.sea.polyominoes import Agreement, Shapes
from nuripress.kinds.shared.sea.position import Sea, set_up_sea
from nuripress.puzzle import Puzzle

ANY_SIZE = 1 << 20
"""The size of a `?` clue: more than any island can grow to."""
SCRATCH_BOARDS = 130
WATCHERS = 16


class SizedClue(Struct):
    cell: int
    size: int


class Island(Struct):
    clue: int
    """The cell of its clue."""
    size: int
    need: int
    """How many cells it lacks."""
    exit_count: int
    cells: Board
    exits: Board
    """The cells beside it that it might grow into."""
    reach: Board
    """Every cell that might end up in it, its own included."""


class Islands(Sea):
    islands: Stack[Island]
    clues: Board
    owned: Board
    """The cells known to belong to some clue."""
    once: Board
    twice: Board
    """Cells in the reach of one island or more, and of two or more."""
    maybe_clues: Board
    maybe_reach: Board
    """Clues that may yet be added, and the cells that they could reach. Such cells count as in the
    reach of two islands. Only a kind that deals out clues, as Double does, has any."""
    beside_once: Board
    beside_twice: Board
    """Cells beside one island or more, and beside two or more."""
    seen: Board
    """The decided cells when the islands were last looked at."""
    owned_seen: Board
    """The owned cells when the search last looked."""
    reach_seen: Board
    """The decided cells when the techniques last measured the reach."""
    scratch: Annotated[Stack[Board], Capacity(fixed=SCRATCH_BOARDS)]
    """Working room for one kernel at a time, which leaves it empty."""
    is_draft: bool
    kept: Board
    doubted: Board
    """The decided cells that a draft's test resumed from, and the cells that it began afresh."""
    looked: Annotated[Stack[Board], Capacity(fixed=2 * WATCHERS)]
    """In a draft: the decided cells and `twice`, as each of some techniques last saw them."""
    shapes: Shapes
    agreement: Agreement


@inline
def has_size(island: Island) -> bool:
    return island.size != ANY_SIZE


@inline
def alone_in_reach(position: Islands, island: Island) -> Board:
    """The cells that only this island can reach."""
    return island.reach - (position.twice | island.cells)


@inline
def add_clue(position: Islands, cell: int, size: int) -> None:
    island = position.islands.push()
    island.clue, island.size = cell, size


@set_up.register
@kernel
def set_up_islands(position: Islands) -> None:
    set_up_sea(position)
    none = clues = position.inside.none()
    for island in position.islands:
        # A white exit makes the first look at an island a full one.
        island.cells = island.exits = none.only(island.clue)
        island.reach = position.inside
        island.need, island.exit_count = island.size - 1, 0
        clues |= island.cells
    position.white = position.owned = position.clues = clues
    position.once = position.twice = position.inside
    position.painted = position.owned_seen = position.reach_seen = none
    position.seen = ~none
    position.kept, position.doubted = none, position.inside
    position.scratch.resize(0)
    position.looked.resize(0)
    position.beside_once = position.beside_twice = none
    position.maybe_clues = position.maybe_reach = none


@frontier.register
def _frontier(position: Islands, index: int) -> Board:
    near = open_cells(position) & spread(position.painted | position.white)
    return near if near else open_cells(position)


def load(puzzle: Puzzle, position: View) -> None:
    cells, clues = clue_cells(puzzle)
    sizes = [clue if isinstance(clue, int) else ANY_SIZE for clue in clues]
    position.islands.fill_fields(clue=cells, size=sizes)
