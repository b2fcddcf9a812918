"""Which word belongs to which given letter."""

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.shared.pieces.position import Piece
from nuripress.kinds.word.position import NO_WORD, Given, Words


@inline
def candidates(position: Words, given: Given) -> Board:
    """The words that a given letter may still belong to."""
    return given.fitting & position.unused if given.word == NO_WORD else given.fitting


@kernel
def word_among(position: Words, given: Given, words: Board) -> int:
    """The first of `words` that has the given letter."""
    for index in range(given.first, given.end):
        number = position.spellings[index].word
        if words.has(position.words[number].token):
            return number
    return NO_WORD


@kernel
def name_piece(position: Words, piece: Piece, number: int) -> None:
    """Give a piece its word, which the others then lose if it was the last copy."""
    given, word = position.givens[piece.number], position.words[number]
    token = position.inside.only(word.token)
    word.left -= 1
    for other in position.pieces:
        if word.left == 0 and candidates(position, position.givens[other.number]) & token:
            other.stale = True
    if word.left == 0:
        position.unused -= token
    given.word, given.fitting, piece.stale = number, given.fitting & token, True


@kernel
def takers(position: Words, by_room: bool) -> tuple[Board, Board]:
    """The unused words that some piece without a word can take, and those that only one can."""
    once = twice = position.inside.none()
    for given in position.givens:
        if given.word == NO_WORD:
            words = (given.fitting if by_room else given.containing) & position.unused
            once, twice = once | words, twice | (once & words)
    return once, once - twice


@kernel
def can_share_out(position: Words) -> bool:
    """Whether the pieces without a word can each have an unused one, and leave none over.

    This matters only when islands spell several words at once, as one 2x2 block spells both
    STOP and TOPS. Words are pencilled in, and moved along to make room.
    """
    copies = 0
    for word in position.words:
        copies += word.left
    for given in position.givens:
        given.pencilled = NO_WORD
    for number in range(len(position.givens)):
        if position.givens[number].word == NO_WORD:
            copies -= 1
            if not _pencil_in(position, number):
                return False
    return copies == 0


@kernel
def _pencil_in(position: Words, newcomer: int) -> bool:
    """Search depth first for a chain of pieces that each take the word of the next."""
    chain, tried = position.chain, position.inside.none()
    chain.resize(0)
    chain.append(newcomer)
    seen = tried.only(position.pieces[newcomer].clue)
    while len(chain):
        given = position.givens[chain[len(chain) - 1]]
        wanted = word_among(position, given, candidates(position, given) - tried)
        if wanted == NO_WORD:
            chain.resize(len(chain) - 1)
            continue
        holders, holder = _holders(position, wanted, seen)
        if holders < position.words[wanted].left:
            for place in range(len(chain) - 1, -1, -1):
                given = position.givens[chain[place]]
                given.pencilled, wanted = wanted, given.pencilled
            chain.resize(0)
            return True
        if holder < 0:
            tried |= tried.only(position.words[wanted].token)
        else:
            seen |= seen.only(position.pieces[holder].clue)
            chain.append(holder)
    return False


@inline
def _holders(position: Words, word: int, seen: Board) -> tuple[int, int]:
    """How many pieces have a word pencilled in, and one of them not seen yet, or -1."""
    count, holder = 0, -1
    for piece in position.pieces:
        if position.givens[piece.number].pencilled == word:
            count += 1
            holder = holder if seen.has(piece.clue) else piece.number
    return count, holder
