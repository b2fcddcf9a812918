"""Where clues lie: evenly over the grid, and symmetrically if that is asked for."""

from nuripress.engine.board import Board, cell_at, column_of, row_of
from nuripress.engine.draft import Draft
from nuripress.engine.kernel import inline, kernel

NO_SYMMETRY, POINT, MIRROR, QUARTER, DIAGONAL = range(5)
"""The last two need a square grid."""
SYMMETRIES = {None: NO_SYMMETRY, "point": POINT, "mirror": MIRROR}


@inline
def image_of(draft: Draft, symmetry: int, cell: int) -> int:
    if symmetry >= QUARTER:
        column = draft.width - 1 - row_of(cell) if symmetry == QUARTER else row_of(cell)
        return cell_at(column_of(cell), column)
    row = draft.height - 1 - row_of(cell) if symmetry == POINT else row_of(cell)
    return cell_at(row, draft.width - 1 - column_of(cell))


@kernel
def images(draft: Draft, symmetry: int, cells: Board) -> Board:
    if symmetry < QUARTER:
        return (cells.upended(draft.height) if symmetry == POINT else cells).mirrored(draft.width)
    turned = cells.none()
    for cell in cells.cells():
        turned |= cells.only(image_of(draft, symmetry, cell))
    return turned


@kernel
def crowding(draft: Draft, clues: Board) -> int:
    """How many clues the quarters lack, or have too many, against half and 1.5 times their share.

    On an odd side, the middle line counts for the quarters on both sides of it.
    """
    width, height = (draft.width + 1) // 2, (draft.height + 1) // 2
    left, top = clues.rectangle(width, draft.height), clues.rectangle(draft.width, height)
    right = ~clues.rectangle(draft.width - width, draft.height)
    bottom = ~clues.rectangle(draft.width, draft.height - height)
    twice_share = 2 * clues.count() * width * height // (draft.width * draft.height)
    fewest, most = (twice_share + 2) // 4, (3 * twice_share + 3) // 4
    upper, lower = clues & top, clues & bottom
    total = outside((upper & left).count(), fewest, most)
    total += outside((upper & right).count(), fewest, most)
    total += outside((lower & left).count(), fewest, most)
    return total + outside((lower & right).count(), fewest, most)


@inline
def outside(value: int, least: int, most: int) -> int:
    """How far a measure of style lies beyond its bounds."""
    return max(0, least - value) + max(0, value - most)


@inline
def if_too_many(cells: Board, most: int) -> Board:
    return cells if cells.count() > most else cells.none()
