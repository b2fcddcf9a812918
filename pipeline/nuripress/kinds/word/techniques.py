"""The techniques that find and write the words. Those that place them are shared with Pento."""

from nuripress.engine.board import Board, cell_at, column_of, row_of
from nuripress.engine.findings import Findings, admit, keep, report, report_each
from nuripress.engine.geometry import flood, neighbours, spread, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import use_technique
from nuripress.engine.position import open_cells, undecided
from nuripress.engine.view import View
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import in_ladder_order
from nuripress.kinds.shared.pieces.position import Piece
from nuripress.kinds.shared.pieces.techniques import PIECE_KERNELS, piece_facts
from nuripress.kinds.word.grading_position import NAMED, SPELT, WordGradingPosition
from nuripress.kinds.word.ladder import LADDER
from nuripress.kinds.word.naming import candidates, takers, word_among
from nuripress.kinds.word.paths import (
    SPELLING_FUEL,
    index_in_word,
    letter_at,
    longer_arm,
    next_path,
    start_path,
)
from nuripress.kinds.word.position import NO_WORD, Given, Spelling, alike_words, load
from nuripress.puzzle import Cell, Puzzle


@kernel
def _propose(position: WordGradingPosition, found: Findings, piece: Piece, words: Board) -> None:
    """Report that a piece without a word has one, if `words` holds just that."""
    given = position.givens[piece.number]
    if given.word == NO_WORD and words and not words.several():
        given.pencilled = word_among(position, given, words)
        if admit(found, piece.clue):
            keep(found, NAMED, words.none(), words.only(piece.clue))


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


@kernel
def too_far(position: WordGradingPosition, found: Findings) -> None:
    unreached = open_cells(position)
    for piece in position.pieces:
        clue = unreached.only(piece.clue)
        others = position.owned - flood(clue, position.white)
        room = position.inside - (position.painted | spread(others))
        arm = _at_a_glance(position, position.givens[piece.number])[1]
        unreached -= within_steps(clue, room, arm)
    report_each(found, 0, unreached, unreached.none())


@kernel
def spell_word(position: WordGradingPosition, found: Findings) -> None:
    """Stops at the limit, so that `chain` is left holding the path of the step's own word."""
    waiting = undecided(position, SPELT) & position.named
    for piece in position.pieces:
        if found.count < found.limit and waiting.has(piece.clue):
            cells = flood(piece.cells, position.white)
            if not neighbours(cells) & open_cells(position) and _one_way(position, piece, cells):
                admit(found, piece.clue)
                keep(found, SPELT, cells.none(), cells.only(piece.clue))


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


_use = in_ladder_order(
    LADDER,
    *PIECE_KERNELS,
    *(only_word, spell_word, only_letter, word_exit, middle_letter, too_far),
    *(closed_island, only_word_that_fits, only_room_for_word),
)


@use_technique.register
def _use_technique(position: WordGradingPosition, index: int, found: Findings) -> None:
    _use(index, position, found)


def _facts(puzzle: Puzzle, subject: Cell, ladder: View) -> dict[str, int | str]:
    position, sentence = ladder.position, LADDER[ladder.found.technique].sentence
    groups = list(alike_words(puzzle.words or ()).values())

    def word_of(number: int) -> str:
        return " or ".join(dict.fromkeys(groups[number]))

    def name(piece: View) -> str:
        number = position.givens[piece.number].word
        letter = puzzle.clues[row_of(piece.clue)][column_of(piece.clue)]
        return f"word through the {letter}" if number == NO_WORD else f"word {word_of(number)}"

    facts = piece_facts(sentence, subject, position, name)
    if "{letter}" in sentence:
        facts["letter"] = str(puzzle.clues[subject[0]][subject[1]])
    if "{word}" in sentence:
        clue = cell_at(*subject)
        given = next(position.givens[p.number] for p in position.pieces if p.clue == clue)
        facts["word"] = word_of(given.pencilled)
        if "{spelling}" in sentence:
            path = zip(groups[given.word][0], position.chain, strict=True)
            facts["spelling"] = ", ".join(
                f"{letter} in r{row_of(cell) + 1}c{column_of(cell) + 1}" for letter, cell in path
            )
    return facts


_COLOURS = (("painted", "white"), ("", "left with only one word"))

TECHNIQUES = Techniques(WordGradingPosition, load, facts=_facts, colours=_COLOURS)
