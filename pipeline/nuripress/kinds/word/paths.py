"""Tries the paths along which a word can run through its given letter.

A path starts on that letter and goes back to the word's first, then from the given letter again on
to its last. A long word has too many paths to try, so each piece has only so much fuel.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import neighbours, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.shared.pieces.position import Piece, list_placements
from nuripress.kinds.word.naming import candidates
from nuripress.kinds.word.position import Spelling, Word, Words

_FUEL = 1000
SPELLING_FUEL = 20_000
"""For an island whose cells are known. A word may have as many letters as the grid has cells."""


@inline
def index_in_word(spelling: Spelling, stride: int) -> int:
    return spelling.index - stride if stride <= spelling.index else stride


@inline
def longer_arm(word: Word, spelling: Spelling) -> int:
    """The steps from the given letter to the farther end of the word."""
    return max(spelling.index, word.length - 1 - spelling.index)


@inline
def letter_at(position: Words, spelling: Spelling, stride: int) -> int:
    return position.letters[position.words[spelling.word].start + index_in_word(spelling, stride)]


@inline
def _may_hold(position: Words, cells: Board, letter: int) -> Board:
    for bit in range(position.letter_bits):
        layer = position.layers[1 + bit]
        cells -= layer.white if letter >> bit & 1 else layer.painted
    return cells


@kernel
def start_path(position: Words, piece: Piece) -> None:
    position.path.resize(0)
    stride = position.path.push()
    stride.used, stride.owed = piece.cells.none(), piece.cells
    stride.options = _may_hold(position, piece.cells.only(piece.clue), piece.letter)


@kernel
def next_path(position: Words, piece: Piece, spelling: Spelling) -> Board:
    """The cells of the next path, or none. When every path has been tried, `path` is empty."""
    path, length = position.path, position.words[spelling.word].length
    while len(path) and position.fuel > 0:
        depth = len(path) - 1
        stride = path[depth]
        if not stride.options:
            path.resize(depth)
            continue
        position.fuel -= 1
        spot = stride.options.lowest()
        stride.options -= spot
        stride.cell = spot.first()
        used = stride.used | spot
        owed = (stride.owed | (neighbours(spot) & position.white)) - used
        if owed and (owed - piece.reach or owed.count() >= length - depth):
            continue
        if depth + 1 == length:
            return used
        end = spot.only(piece.clue) if depth == spelling.index else spot
        options = (neighbours(end) & piece.reach) - used
        stride = path.push()
        stride.used, stride.owed = used, owed
        stride.options = _may_hold(position, options, letter_at(position, spelling, depth + 1))
    return piece.cells.none()


@list_placements.register
@kernel
def _list_placements(position: Words, piece: Piece) -> Board:
    """Also strikes out the words that there is no room for."""
    given = position.givens[piece.number]
    words, listed = candidates(position, given), len(position.placements)
    unlisted = fitting = words.none()
    position.fuel, unlisted_arm = _FUEL, -1
    for index in range(given.first, given.end):
        spelling = position.spellings[index]
        word = position.words[spelling.word]
        arm = longer_arm(word, spelling)
        if not words.has(word.token) or (arm <= unlisted_arm and fitting.has(word.token)):
            continue
        near = within_steps(words.only(piece.clue), piece.reach, arm)
        if piece.cells - near or not piece.cells.count() <= word.length <= near.count():
            continue
        untried = _has_leeway(position, piece, word, near)
        fits = untried or _list_shapes(position, piece, spelling, listed, not unlisted)
        if untried or len(position.path):
            unlisted, unlisted_arm = unlisted | near, max(unlisted_arm, arm)
        if fits or len(position.path):
            fitting |= words.only(word.token)
    position.path.resize(0)
    given.fitting = fitting
    return unlisted


@inline
def _has_leeway(position: Words, piece: Piece, word: Word, near: Board) -> bool:
    return near.count() - position.most_spare > word.length > piece.cells.count() + 2


@inline
def _list_shapes(
    position: Words, piece: Piece, spelling: Spelling, listed: int, wanted: bool
) -> bool:
    """Append the new shapes of one spelling while they are wanted. True if it has a path."""
    placements, fits = position.placements, False
    start_path(position, piece)
    while True:
        shape = next_path(position, piece, spelling)
        if not shape:
            return fits
        if not wanted:
            return True
        fits, place = True, listed
        while place < len(placements) and placements[place] != shape:
            place += 1
        if place - listed == position.longest_list:
            return True
        if place == len(placements):
            placements.append(shape)
        if shape == piece.reach:
            # No other shape has as many cells, however many paths run through this one.
            position.path.resize(0)
