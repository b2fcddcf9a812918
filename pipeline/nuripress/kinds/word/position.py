"""A Word Nurikabe part solved: the words, and which of them each given letter may belong to.

A set of words is held as a board, in which each word has a cell as its token. Words that read alike
forwards or backwards (TOP and POT) look the same in a grid, so they are copies of one word.
"""

from collections.abc import Iterable
from itertools import accumulate
from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import MAX_LAYERS, Layer, layer_count, layer_of
from nuripress.engine.view import View, clue_cells
from nuripress.kinds.shared.islands.position import ANY_SIZE
from nuripress.kinds.shared.pieces.position import MOST_PLACEMENTS, Piece, Pieces, set_up_pieces
from nuripress.puzzle import Puzzle

NO_WORD = -1


class Word(Struct):
    start: int
    """Where its letters begin."""
    length: int
    left: int
    """How many copies have no island yet."""
    token: int


class Spelling(Struct):
    """A word, and the place in it of a given letter."""

    word: int
    index: int


class Given(Struct):
    """What is known of the word of the piece with the same number."""

    first: int
    end: int
    """The range of the spellings that use its letter."""
    word: int
    pencilled: int
    """A word noted for it, which it has not been given yet."""
    containing: Board
    """The words that have its letter."""
    fitting: Board
    """Those of them that there may be room for."""


class Stride(Struct):
    """One cell of a path that is being tried."""

    cell: int
    options: Board
    """The cells still to be tried in its place."""
    used: Board
    owed: Board
    """Before this cell: the cells of the path, and the white that it must still take in."""


class Words(Pieces):
    letters: Stack[int]
    """All the words, end to end. Letters are numbered from zero."""
    words: Stack[Word]
    spellings: Stack[Spelling]
    givens: Stack[Given]
    unused: Board
    """The words that have a copy left."""
    layers: Annotated[Stack[Layer], Capacity(fixed=MAX_LAYERS)]
    """The engine's view. The first is the painting, which kernels copy to and from the position."""
    letter_bits: int
    """How many of the layers after that each hold one bit of every cell's letter."""
    chain: Stack[int]
    """Working room for a list of pieces or cells."""
    path: Stack[Stride]
    longest_list: int
    """The most placements worth listing for a piece. Set with the clues."""
    most_spare: int
    """So is this: with more cells to spare, a word is taken to have too many without a try."""
    fuel: int
    """How many more cells the paths of one piece may try."""


@layer_count.register
def _layer_count(position: Words) -> int:
    return len(position.layers)


@layer_of.register
def _layer_of(position: Words, index: int) -> Layer:
    return position.layers[index]


@inline
def take_colours(position: Words) -> None:
    position.painted, position.white = position.layers[0].painted, position.layers[0].white


@inline
def give_colours(position: Words) -> None:
    position.layers[0].painted, position.layers[0].white = position.painted, position.white


@kernel
def set_up_words(position: Words, layers: int) -> None:
    set_up_pieces(position, ANY_SIZE)
    none = position.unused = position.inside.none()
    for word in position.words:
        word.token = (~position.unused).first()
        position.unused |= none.only(word.token)
    position.spellings.resize(0)
    position.givens.resize(0)
    for piece in position.pieces:
        _add_given(position, piece)
    position.layers.resize(layers)
    for layer in position.layers:
        layer.painted = layer.white = none
    give_colours(position)
    position.path.resize(0)
    position.chain.resize(0)


@inline
def _add_given(position: Words, piece: Piece) -> None:
    given = position.givens.push()
    for earlier in range(piece.number):
        if position.pieces[earlier].letter == piece.letter:
            given.copy_from(position.givens[earlier])
            return
    given.word = given.pencilled = NO_WORD
    given.first, given.containing = len(position.spellings), position.inside.none()
    for number in range(len(position.words)):
        word = position.words[number]
        for index in range(word.length):
            if position.letters[word.start + index] == piece.letter:
                spelling = position.spellings.push()
                spelling.word, spelling.index = number, index
                given.containing |= position.inside.only(word.token)
    given.end, given.fitting = len(position.spellings), given.containing


def alike_words(words: Iterable[str]) -> dict[str, list[str]]:
    """The words that a grid cannot tell apart, under the first of them."""
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(word[::-1] if word[::-1] in groups else word, []).append(word)
    return groups


def alphabet_of(words: Iterable[str]) -> list[str]:
    """The letters, in the order of their numbers."""
    return sorted(set("".join(words)))


def load(puzzle: Puzzle, position: View) -> None:
    groups = alike_words(puzzle.words or ())
    numbers = {letter: number for number, letter in enumerate(alphabet_of(groups))}
    position.letters.fill([numbers[letter] for letter in "".join(groups)])
    position.longest_list, position.most_spare = MOST_PLACEMENTS, ANY_SIZE
    lengths, copies = list(map(len, groups)), list(map(len, groups.values()))
    starts = list(accumulate(lengths, initial=0))[:-1]
    position.words.fill_fields(start=starts, length=lengths, left=copies)
    cells, given = clue_cells(puzzle)
    position.pieces.fill_fields(clue=cells, letter=[numbers.get(str(one), -1) for one in given])
