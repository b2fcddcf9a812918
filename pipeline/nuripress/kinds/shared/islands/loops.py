"""White may close no loop, because a loop would cut the sea in two.

Islands that meet at a corner form a chain, and the grid's rim is a link too. An island is one link
even while its pieces have not joined, which is what no flood of the sea can see.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import flood, flood_diagonally, rim_of, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.shared.islands.position import Island, Islands


@kernel
def chained_to(position: Islands, seed: Board) -> Board:
    """The owned cells that chains of islands link to the seed."""
    while True:
        chain = seed = flood_diagonally(seed, position.owned)
        for island in position.islands:
            if island.cells & seed:
                seed |= island.cells
        if seed == chain:
            return chain


@kernel
def loopless_reach(position: Islands, island: Island, ashore: Board) -> Board:
    """An island's reach, less the cells where it would meet its own chain a second time.

    `ashore` is all that is chained to the rim.
    """
    cells, reach = island.cells, island.reach
    if cells & ashore:
        rim = rim_of(position.inside)
        reach -= rim - flood((cells & rim).lowest(), reach & rim)
        chain = ashore
    else:
        chain = flood_diagonally(cells, position.owned)
    reach -= spread_diagonally(chain - cells) - cells
    return reach - _pinches(cells, reach)


@inline
def _pinches(cells: Board, reach: Board) -> Board:
    """Cells that meet `cells` at a corner whose other two cells are out of reach."""
    above, below = cells.north() - reach, cells.south() - reach
    upper = (above.east() | above.west()) - reach.north()
    return upper | ((below.east() | below.west()) - reach.south())
