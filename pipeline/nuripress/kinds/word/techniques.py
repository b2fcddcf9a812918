"""The techniques that find and write the words. Those that place them are shared with Pento."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report, report_each, report_in
from nuripress.engine.geometry import flood, neighbours, spread, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells, undecided
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.cell_sets import group_at
from nuripress.kinds.interfaces.parts import Techniques, layer_rows
from nuripress.kinds.interfaces.scene import Scene
from nuripress.kinds.interfaces.technique import Flaw, Technique
from nuripress.kinds.shared.pieces.position import Piece
from nuripress.kinds.shared.pieces.techniques import PIECE_FLAWS, WEIGHED, piece_steps
from nuripress.kinds.word import reasons
from nuripress.kinds.word.grading_position import NAMED, SPELT, WordGradingPosition
from nuripress.kinds.word.naming import candidates, takers, word_among
from nuripress.kinds.word.paths import (
    SPELLING_FUEL,
    index_in_word,
    letter_at,
    longer_arm,
    next_path,
    start_path,
)
from nuripress.kinds.word.position import NO_WORD, Given, Spelling, load
from nuripress.puzzle import Level, Record, Rows


@kernel
def _propose(position: WordGradingPosition, found: Findings, piece: Piece, words: Board) -> None:
    """Report that a piece without a word has one, if `words` holds just that."""
    given = position.givens[piece.number]
    if given.word == NO_WORD and words and not words.several():
        given.pencilled = word_among(position, given, words)
        report_in(found, NAMED, piece.clue, words.none(), words.only(piece.clue))


@kernel
def only_word(position: WordGradingPosition, found: Findings) -> None:
    for piece in position.pieces:
        given = position.givens[piece.number]
        if given.word == NO_WORD:
            _propose(position, found, piece, given.containing & position.unused)


@inline
def only_letter(position: WordGradingPosition, found: Findings) -> None:
    _house_words(position, found, False)


@inline
def only_room_for_word(position: WordGradingPosition, found: Findings) -> None:
    _house_words(position, found, True)


@kernel
def _house_words(position: WordGradingPosition, found: Findings, by_room: bool) -> None:
    wanted_once = takers(position, by_room)[1]
    for piece in position.pieces:
        given = position.givens[piece.number]
        words = given.fitting if by_room else given.containing
        _propose(position, found, piece, words & wanted_once)


@kernel
def closed_island(position: WordGradingPosition, found: Findings) -> None:
    unpainted = open_cells(position)
    for piece in position.pieces:
        if not neighbours(piece.cells) & unpainted:
            _propose(position, found, piece, candidates(position, position.givens[piece.number]))


@kernel
def only_word_that_fits(position: WordGradingPosition, found: Findings) -> None:
    for piece in position.pieces:
        _propose(position, found, piece, candidates(position, position.givens[piece.number]))


@inline
def _at_a_glance(position: WordGradingPosition, given: Given) -> tuple[int, int, bool]:
    """The shortest word that a letter may be in, the most steps from it to an end of one, and
    whether it may itself be an end.
    """
    words = given.containing & position.unused if given.word == NO_WORD else given.fitting
    shortest, arm, at_end = len(position.letters), 0, False
    for index in range(given.first, given.end):
        spelling = position.spellings[index]
        word = position.words[spelling.word]
        if words.has(word.token):
            shortest = min(shortest, word.length)
            arm = max(arm, longer_arm(word, spelling))
            at_end |= spelling.index == 0 or spelling.index == word.length - 1
    return shortest, arm, at_end


@kernel
def word_exit(position: WordGradingPosition, found: Findings) -> None:
    unpainted = open_cells(position)
    for piece in position.pieces:
        given = position.givens[piece.number]
        if given.word == NO_WORD:
            cells = flood(piece.cells, position.white)
            exits = neighbours(cells) & unpainted
            if not exits.several() and cells.count() < _at_a_glance(position, given)[0]:
                report(found, piece.clue, exits.none(), exits)


@kernel
def middle_letter(position: WordGradingPosition, found: Findings) -> None:
    for piece in position.pieces:
        sides = (neighbours(piece.cells.only(piece.clue)) & position.inside) - position.painted
        forced = sides - position.white
        given = position.givens[piece.number]
        if forced and sides.count() == 2 and not _at_a_glance(position, given)[2]:
            report(found, piece.clue, forced.none(), forced)


@inline
def _is_walled_in(position: WordGradingPosition, piece: Piece) -> bool:
    return not (neighbours(piece.cells) & position.inside) - (piece.cells | position.painted)


@kernel
def too_far(position: WordGradingPosition, found: Findings) -> None:
    unreached = open_cells(position) & found.may_paint
    for piece in position.pieces:
        if unreached and not _is_walled_in(position, piece):
            clue = unreached.only(piece.clue)
            others = position.owned - flood(clue, position.white)
            room = position.inside - (position.painted | spread(others))
            arm = _at_a_glance(position, position.givens[piece.number])[1]
            unreached -= within_steps(clue, room, arm)
    report_each(found, 0, unreached, unreached.none())


@kernel
def spell_word(position: WordGradingPosition, found: Findings) -> None:
    """Stops at the limit, so that `chain` is left holding the path of the step's own word."""
    growing = flood(neighbours(open_cells(position)) & position.white, position.white)
    waiting = (undecided(position, SPELT) & position.named) - growing
    for piece in position.pieces:
        if waiting and found.count < found.limit and waiting.has(piece.clue):
            cells = flood(piece.cells, position.white)
            if not cells & growing and _one_way(position, piece, cells):
                report_in(found, SPELT, piece.clue, cells.none(), cells.only(piece.clue))


@inline
def _one_way(position: WordGradingPosition, piece: Piece, cells: Board) -> bool:
    """Whether the word fits its closed island, with the same letters along every path."""
    given = position.givens[piece.number]
    piece.stale |= piece.reach != cells
    piece.cells, piece.reach = cells, piece.reach & cells
    position.fuel = SPELLING_FUEL
    position.chain.resize(0)
    alike = True
    for index in range(given.first, given.end):
        spelling = position.spellings[index]
        if spelling.word == given.word and alike:
            start_path(position, piece)
            while alike and next_path(position, piece, spelling):
                alike = _agrees_with_first(position, spelling)
            alike &= not len(position.path)
    position.path.resize(0)
    return alike and len(position.chain) > 0


@kernel
def _agrees_with_first(position: WordGradingPosition, spelling: Spelling) -> bool:
    """Compare the path with the first, whose cells are kept in `chain` in the word's order."""
    first, length = position.chain, len(position.path)
    if not len(first):
        first.resize(length)
        for stride in range(length):
            first[index_in_word(spelling, stride)] = position.path[stride].cell
        return True
    position.fuel -= length
    start = position.words[spelling.word].start
    for stride in range(length):
        index = 0
        while first[index] != position.path[stride].cell:
            index += 1
        if position.letters[start + index] != letter_at(position, spelling, stride):
            return False
    return True


@kernel
def _used_twice(position: WordGradingPosition) -> Board:
    """The given letters of a word that has too few copies for them."""
    clues = position.inside.none()
    for piece in position.pieces:
        number = position.givens[piece.number].word
        if number != NO_WORD and position.words[number].left < 0:
            clues |= clues.only(piece.clue)
    return clues


@kernel
def _homeless(position: WordGradingPosition) -> Board:
    """Any clue, if some word fits through none."""
    homeless = position.unused - takers(position, True)[0]
    return position.clues.lowest() if homeless else homeless


def _progress(record: Record, position: View) -> Rows:
    """The words that have been written take their letters from the answer, if there is one."""
    rows = [list(line) for line in layer_rows(record.puzzle, position)]
    white = set(cells_of(position.white))
    if record.answer:
        for clue in cells_of(position.layers[SPELT].white):
            for row, column in group_at(clue, white):
                rows[row][column] = str(record.answer[row])[column]
    return tuple(map("".join, rows))


def _written(scene: Scene, layers: View) -> dict[tuple[int, ...], str]:
    return reasons.letters(scene) if any(layers[SPELT].white) else {}


_STEPS = (
    *piece_steps(reasons.placements),
    Technique("word.only-word", Level.EASY, 1, only_word, reasons.named),
    Technique("word.spell-word", Level.EASY, 1, spell_word, reasons.spell_word),
    Technique("word.only-letter", Level.EASY, 2, only_letter, reasons.named),
    Technique("word.word-exit", Level.EASY, 2, word_exit, reasons.word_exit),
    Technique("word.middle-letter", Level.EASY, 2, middle_letter, reasons.middle_letter),
    Technique("word.too-far", Level.EASY, 2, too_far, reasons.too_far),
    Technique("word.closed-island", Level.EASY, 3, closed_island, reasons.closed_island, WEIGHED),
    Technique(
        "word.only-word-that-fits",
        Level.MEDIUM,
        7,
        only_word_that_fits,
        reasons.only_word_that_fits,
        WEIGHED,
    ),
    Technique(
        "word.only-room-for-word",
        Level.MEDIUM,
        7,
        only_room_for_word,
        reasons.only_room_for_word,
        WEIGHED,
    ),
)
_FLAWS = (
    Flaw("word.used-twice", _used_twice, reasons.used_twice),
    *PIECE_FLAWS,
    Flaw("word.homeless", _homeless, reasons.homeless, WEIGHED),
)

TECHNIQUES = Techniques(
    WordGradingPosition,
    load,
    _STEPS,
    _FLAWS,
    colours=(("painted", "white"), ("named", "named")),
    name_of=reasons.name_of,
    progress=_progress,
    written=_written,
    known_words=reasons.known_words,
    subsumed=("finished-island", "between-islands", "walled-in"),
)
