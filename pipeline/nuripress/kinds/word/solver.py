"""Word Nurikabe's propagation: the painting first, and then the letters.

Two answers can differ in their letters alone, so each bit of a letter's number is a layer of the
search. Which copy of a word an island holds, and which way round a palindrome runs, are not.
"""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.geometry import spread
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack
from nuripress.engine.position import (
    MAX_LAYERS,
    Layer,
    frontier,
    open_cells,
    propagate,
    set_up,
    undecided,
)
from nuripress.engine.view import View
from nuripress.errors import WorkError
from nuripress.kinds.interfaces.parts import Solver, painted_rows
from nuripress.kinds.shared.pieces.position import Piece, propagate_pieces
from nuripress.kinds.word.naming import can_share_out, candidates, name_piece, takers, word_among
from nuripress.kinds.word.paths import SPELLING_FUEL, letter_at, next_path, start_path
from nuripress.kinds.word.position import (
    NO_WORD,
    Spelling,
    Words,
    alphabet_of,
    give_colours,
    load,
    set_up_words,
    take_colours,
)
from nuripress.puzzle import PAINTED, Puzzle, Rows


class WordSearch(Words):
    tally: Annotated[Stack[Layer], Capacity(fixed=MAX_LAYERS)]
    """For each bit, the cells where some path of one piece sets it, and where one clears it."""
    spelt: Board
    """The cells of the islands whose letters are all known and have been read."""
    unread: bool
    """An island has all its letters, but too many paths to tell whether they spell a word."""


@set_up.register
def _set_up(position: WordSearch) -> None:
    bits = 0
    for letter in position.letters:
        while letter >> bits:
            bits += 1
    position.letter_bits, position.spelt, position.unread = bits, position.inside.none(), False
    position.tally.resize(bits)
    set_up_words(position, 1 + bits)


@undecided.register
def _undecided(position: WordSearch, index: int) -> Board:
    layer = position.layers[index]
    return position.inside - (layer.painted | layer.white | position.layers[0].painted)


@frontier.register
def _frontier(position: WordSearch, index: int) -> Board:
    unpainted = open_cells(position)
    if index:
        return unpainted.none() if unpainted else undecided(position, index)
    return unpainted & spread(position.painted | position.white)


@propagate.register
@kernel
def _propagate(position: WordSearch) -> bool:
    take_colours(position)
    while propagate_pieces(position):
        painted = not open_cells(position)
        if painted and not _spell_islands(position):
            return False
        wanted, wanted_once = takers(position, True)
        if position.unused - wanted:
            return False
        if not _name_pieces(position, wanted_once):
            give_colours(position)
            return not painted or can_share_out(position)
    return False


@inline
def _name_pieces(position: WordSearch, wanted_once: Board) -> bool:
    """Name each piece that has one word left, or is the only home for one. True if any was."""
    named = False
    for piece in position.pieces:
        given = position.givens[piece.number]
        if given.word == NO_WORD:
            words = candidates(position, given)
            words = words & wanted_once if words.several() else words
            if words:
                name_piece(position, piece, word_among(position, given, words))
                named = True
    return named


@kernel
def _spell_islands(position: WordSearch) -> bool:
    """Write the bits that all the paths of an island agree on. False if it has no path."""
    position.unread = False
    for piece in position.pieces:
        if not position.spelt.has(piece.clue) and not _spell(position, piece):
            return False
    return True


@inline
def _spell(position: WordSearch, piece: Piece) -> bool:
    given, blank = position.givens[piece.number], piece.cells.none()
    for bit in range(position.letter_bits):
        position.tally[bit].painted = position.tally[bit].white = blank.none()
        blank |= piece.cells - (position.layers[1 + bit].painted | position.layers[1 + bit].white)
    words, fitting, complete = candidates(position, given), blank.none(), True
    position.fuel = SPELLING_FUEL
    for index in range(given.first, given.end):
        spelling = position.spellings[index]
        word = position.words[spelling.word]
        if words.has(word.token) and word.length == piece.cells.count():
            fits = _tally_paths(position, piece, spelling, bool(blank))
            complete &= not len(position.path)
            if fits or len(position.path):
                fitting |= blank.only(word.token)
            if fits and not blank:
                words -= fitting
    position.path.resize(0)
    given.fitting = fitting
    position.unread |= not complete and not blank
    if complete:
        _write_tally(position, piece.cells, blank)
    return bool(fitting)


@inline
def _write_tally(position: WordSearch, cells: Board, blank: Board) -> None:
    for bit in range(position.letter_bits):
        position.layers[1 + bit].painted |= cells - position.tally[bit].white
        position.layers[1 + bit].white |= cells - position.tally[bit].painted
    if not blank:
        position.spelt |= cells


@kernel
def _tally_paths(position: WordSearch, piece: Piece, spelling: Spelling, every: bool) -> bool:
    """Add one path of a spelling to the tally, or every one. False if none was found."""
    fits = False
    start_path(position, piece)
    while next_path(position, piece, spelling):
        fits = True
        for stride in range(len(position.path)):
            spot = piece.cells.only(position.path[stride].cell)
            letter = letter_at(position, spelling, stride)
            for bit in range(position.letter_bits):
                if letter >> bit & 1:
                    position.tally[bit].painted |= spot
                else:
                    position.tally[bit].white |= spot
        position.fuel -= len(position.path)
        if not every:
            position.path.resize(0)
    return fits


def _read_answer(puzzle: Puzzle, position: View) -> Rows:
    if position.unread:
        raise WorkError(
            "this puzzle cannot be decided: a long word repeats its letters so often that "
            "there are too many ways to read it"
        )
    alphabet = alphabet_of(puzzle.words or ())
    planes = [layer.painted for layer in position.layers][1:]

    def letter(row: int, column: int) -> str:
        return alphabet[sum((plane[row] >> column & 1) << bit for bit, plane in enumerate(planes))]

    rows = painted_rows(position.painted, puzzle.width, puzzle.height)
    return tuple(
        "".join(
            sign if sign == PAINTED else letter(row, column) for column, sign in enumerate(line)
        )
        for row, line in enumerate(rows)
    )


SOLVER = Solver(WordSearch, load, _read_answer, step_cost=8)
