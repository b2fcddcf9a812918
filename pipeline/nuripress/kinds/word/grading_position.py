"""What a person knows of a Word Nurikabe: the painting, the words named and the words written.

Naming a word and writing it are steps that colour no cell. Each is recorded by marking the given
letter white in a layer of its own.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import spread
from nuripress.engine.kernel import kernel
from nuripress.engine.ladder import survey
from nuripress.engine.position import frontier, open_cells, set_up, undecided
from nuripress.kinds.shared.islands.survey import survey_islands
from nuripress.kinds.shared.pieces.position import Piece
from nuripress.kinds.word.naming import name_piece
from nuripress.kinds.word.position import Words, set_up_words, take_colours

PAINTING, NAMED, SPELT = range(3)


class WordGradingPosition(Words):
    named: Board
    """The given letters that have been handed their word."""


@set_up.register
def _set_up(position: WordGradingPosition) -> None:
    position.letter_bits, position.named = 0, position.inside.none()
    set_up_words(position, SPELT + 1)


@undecided.register
def _undecided(position: WordGradingPosition, index: int) -> Board:
    layer = position.layers[index]
    return (position.clues if index else position.inside) - (layer.painted | layer.white)


@frontier.register
def _frontier(position: WordGradingPosition, index: int) -> Board:
    near = open_cells(position) & spread(position.painted | position.white)
    return near.none() if index else near


@survey.register
@kernel
def _survey(position: WordGradingPosition) -> None:
    take_colours(position)
    survey_islands(position)
    fresh = position.layers[NAMED].white - position.named
    if fresh:
        position.named |= fresh
        for piece in position.pieces:
            if fresh.has(piece.clue):
                _adopt_word(position, piece)


@kernel
def _adopt_word(position: WordGradingPosition, piece: Piece) -> None:
    number = position.givens[piece.number].pencilled
    name_piece(position, piece, number)
    for island in position.islands:
        if island.clue == piece.clue:
            island.size = position.words[number].length
            island.need = island.size - island.cells.count()
