"""Islands that a clue lets lie in a countable number of ways, such as a pentomino or a word.

A kind lists the placements of one piece. What they have in common is kept with the piece, and is
worked out again only when something changes within its reach.
"""

from functools import singledispatch
from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.geometry import flood, neighbours, spread
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.kinds.shared.islands.position import Islands, add_clue, set_up_islands
from nuripress.kinds.shared.sea.position import join_sea, settle_sea

MOST_PLACEMENTS = 48
"""The longest list of one piece's placements. A subset of it must fit in the bits of an integer."""
TOO_MANY = MOST_PLACEMENTS + 1


class Piece(Struct):
    number: int
    """Its place in the list of pieces."""
    clue: int
    """The cell of its clue."""
    letter: int
    ways: int
    """How many placements it has, or TOO_MANY."""
    stale: bool
    """Its placements must be listed again, even if no cell near it has changed."""
    cells: Board
    """The cells known to be its own. They need not touch yet."""
    reach: Board
    """The cells in some placement."""
    common: Board
    """The cells in every placement."""
    shore: Board
    """The cells beside every placement."""


class Pieces(Islands):
    """Each piece is a Nurikabe island too, so that the plain steps of that kind apply."""

    pieces: Stack[Piece]
    placements: Annotated[Stack[Board], Capacity(fixed=2 * MOST_PLACEMENTS)]
    """Working room for the lists of two pieces."""
    weighed_for: Board
    weighed_owned: Board
    """The decided cells and the owned ones, when the pieces were last weighed."""


@kernel
@singledispatch
def list_placements(position: Pieces, piece: Piece) -> Board:
    """Append to `placements` each shape within the piece's reach that holds all its cells and
    touches no other white. If that list is cut short, return the cells that the rest may cover.
    """
    raise NotImplementedError


@inline
def add_piece(position: Pieces, clue: int, letter: int) -> None:
    piece = position.pieces.push()
    piece.clue, piece.letter = clue, letter


@kernel
def set_up_pieces(position: Pieces, size: int) -> None:
    position.islands.resize(0)
    for number in range(len(position.pieces)):
        piece = position.pieces[number]
        piece.number, piece.stale = number, True
        piece.cells, piece.reach = position.inside.only(piece.clue), position.inside
        add_clue(position, piece.clue, size)
    set_up_islands(position)
    position.weighed_for = position.weighed_owned = position.inside.none()
    position.placements.resize(0)


@kernel
def weigh_pieces(position: Pieces) -> bool:
    """Bring the pieces up to date, with `once` and `twice`. False if that was not needed."""
    decided = position.painted | position.white
    claimed = (position.white - position.weighed_for) | (position.owned - position.weighed_owned)
    stirred = (decided - position.weighed_for) | spread(claimed)
    position.weighed_for, position.weighed_owned = decided, position.owned
    once = twice = decided.none()
    weighed = False
    for piece in position.pieces:
        if piece.stale or piece.reach & stirred:
            _weigh(position, piece)
            weighed = True
        twice |= once & piece.reach
        once |= piece.reach
    position.once, position.twice = once, twice
    return weighed


@inline
def _weigh(position: Pieces, piece: Piece) -> None:
    cells = piece.cells = flood(piece.cells, position.white)
    piece.reach -= position.painted | spread(position.owned - cells)
    piece.stale = False
    position.owned |= cells
    unlisted = cells.none()
    if not (cells - piece.reach or (cells & position.clues).several()):
        unlisted = list_placements(position, piece)
    common, shore, reach = agreement(position, 0 if unlisted else -1)
    piece.ways = TOO_MANY if unlisted else len(position.placements)
    for shape in position.placements:
        reach |= shape
    piece.common, piece.shore, piece.reach = common | cells, shore, reach | unlisted | cells
    position.placements.resize(0)


@kernel
def agreement(position: Pieces, chosen: int) -> tuple[Board, Board, Board]:
    """The cells in all, beside all, and in any of the placements whose bit is set in `chosen`."""
    common = shore = position.inside
    reach = common.none()
    for shape in position.placements:
        if chosen & 1:
            common, shore, reach = common & shape, shore & neighbours(shape), reach | shape
        chosen >>= 1
    return (common, shore - reach, reach) if reach else (reach, reach, reach)


@kernel
def propagate_pieces(position: Pieces) -> bool:
    """Colour what all placements of a piece agree on, until nothing more follows."""
    while settle_sea(position):
        decided = position.painted | position.white
        weighed = weigh_pieces(position)
        for piece in position.pieces:
            if piece.ways == 0:
                return False
            claimed = (piece.reach & position.white) - (position.twice | piece.common)
            piece.stale = bool(claimed)
            weighed |= piece.stale
            piece.cells = piece.common | claimed
            position.white |= piece.cells
            position.owned |= piece.cells
            position.painted |= piece.shore
        position.painted |= position.inside - position.once
        if not weighed and not join_sea(position):
            return False
        if not weighed and decided == position.painted | position.white:
            return not position.painted & position.white
    return False
