"""Neighbourhoods, floods and 2x2 blocks. A block is named by its top left cell."""

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel


@inline
def neighbours(cells: Board) -> Board:
    """Cells that share a side with one of `cells`."""
    return cells.north() | cells.south() | cells.east() | cells.west()


@inline
def spread(cells: Board) -> Board:
    """The cells with their neighbours."""
    return cells | neighbours(cells)


@inline
def spread_diagonally(cells: Board) -> Board:
    """The cells with all that are a king's move away."""
    wide = cells | cells.east() | cells.west()
    return wide | wide.north() | wide.south()


@inline
def beside_two(cells: Board) -> Board:
    """Cells with two neighbours or more among `cells`."""
    north, south, east, west = cells.north(), cells.south(), cells.east(), cells.west()
    return (north & south) | (east & west) | ((north | south) & (east | west))


@inline
def beside_three(cells: Board) -> Board:
    """Cells with three neighbours or more among `cells`."""
    north, south, east, west = cells.north(), cells.south(), cells.east(), cells.west()
    return (north & south & (east | west)) | (east & west & (north | south))


@inline
def rim_of(inside: Board) -> Board:
    """The outermost cells of a grid."""
    return inside - (inside.north() & inside.south() & inside.east() & inside.west())


@inline
def flood(seed: Board, within: Board) -> Board:
    """The seed with all of `within` that is connected to it."""
    while True:
        # Two steps for each test: a wrongly guessed branch costs more than a spare step.
        near = seed | (neighbours(seed) & within)
        seed = near | (neighbours(near) & within)
        if seed == near:
            return seed


@kernel
def flood_diagonally(seed: Board, within: Board) -> Board:
    """The seed with all of `within` that king's moves connect to it."""
    while True:
        grown = seed | (spread_diagonally(seed) & within)
        if grown == seed:
            return seed
        seed = grown


@inline
def connected(cells: Board) -> bool:
    """Whether the cells form one group, or none."""
    return flood(cells.lowest(), cells) == cells


@kernel
def joins(cells: Board, within: Board) -> bool:
    """Whether `cells` all lie in one group of `within`. Stops as soon as that is seen."""
    reached = cells.lowest()
    while cells - reached:
        grown = spread(spread(reached) & within) & within
        if not grown - reached:
            return False
        reached = grown
    return True


@kernel
def cut_off(cells: Board, within: Board) -> Board:
    """A group of `within` that holds some of `cells` but not all, or none if there is none.

    `cells` lie in `within`. To flood from two sides pays where one is often far the smaller.
    """
    one, other = cells.lowest(), cells.none()
    while cells - one:
        if not other or other & one:
            one |= other
            other = (cells - one).lowest()
        grown, grown_other = _two_steps(one, within), _two_steps(other, within)
        if not grown & grown_other and (grown == one or grown_other == other):
            return one if grown == one and other else other
        one, other = grown, grown_other
    return cells.none()


@inline
def _two_steps(cells: Board, within: Board) -> Board:
    cells |= neighbours(cells) & within
    return cells | (neighbours(cells) & within)


@kernel
def splits(shores: Board, cells: Board, within: Board) -> bool:
    """Whether `cells` lie in several groups of `within`, which has been cut only at `shores`."""
    while True:
        group = cut_off(shores, within)
        if not group or group & cells:
            return bool(group) and bool(cells - group)
        shores -= group


@inline
def within_steps(seed: Board, within: Board, steps: int) -> Board:
    """The seed with the cells of `within` that so many steps reach."""
    for _ in range(steps):
        grown = seed | (neighbours(seed) & within)
        if grown == seed:
            break
        seed = grown
    return seed


@inline
def full_blocks(cells: Board) -> Board:
    """Blocks that lie wholly in `cells`."""
    pairs = cells & cells.west()
    return pairs & pairs.north()


@inline
def touched_blocks(cells: Board) -> Board:
    """Blocks that hold at least one of `cells`, those over the grid's edge included."""
    pairs = cells | cells.west()
    return pairs | pairs.north()


@inline
def block_cells(blocks: Board) -> Board:
    """The four cells of each block."""
    pairs = blocks | blocks.east()
    return pairs | pairs.south()


@inline
def fourth_corners(cells: Board) -> Board:
    """Cells whose three fellows in some block are all among `cells`."""
    east, west = cells.east(), cells.west()
    left, right = cells & east, cells & west
    return (east & (left.north() | left.south())) | (west & (right.north() | right.south()))


@inline
def narrows(passable: Board) -> Board:
    """Cells whose passable neighbours do not all meet within the ring of eight around them.

    Only such a cell can cut a group in two, which spares most cells a flood.
    """
    up, down = passable.south(), passable.north()
    left, right = passable.east(), passable.west()
    # Going clockwise, a run of passable ring cells ends at each of these.
    ends_up = up - (up.west() & right)
    ends_right = right - (down.west() & down)
    ends_down = down - (down.east() & left)
    ends_left = left - (up.east() & up)
    opposite = (ends_up & ends_down) | (ends_left & ends_right)
    return passable & (opposite | ((ends_up | ends_down) & (ends_left | ends_right)))
