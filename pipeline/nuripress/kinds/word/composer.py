"""Composes a Word Nurikabe: the way from a recipe to a draft, and from a draft to a puzzle."""

import threading
from dataclasses import replace
from functools import lru_cache

from nuripress.engine.board import Board, column_of, row_of
from nuripress.engine.draft import expect_answer, load_clues, revision_focus
from nuripress.engine.findings import Findings
from nuripress.engine.kernel import inline
from nuripress.engine.position import open_cells, undecided
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, puzzle_with
from nuripress.kinds.shared.islands.position import ANY_SIZE
from nuripress.kinds.shared.pieces.position import MOST_PLACEMENTS, add_piece
from nuripress.kinds.shared.pieces.techniques import FEW
from nuripress.kinds.shared.symmetric import symmetries, symmetry_of
from nuripress.kinds.word.draft import WordDraft, given_letter
from nuripress.kinds.word.grading_position import SPELT, WordGradingPosition
from nuripress.kinds.word.lexicon import ListedWord, Vocabulary
from nuripress.kinds.word.recipes import default_size, lists_for, loads_for, refusal
from nuripress.puzzle import PAINTED, Level
from nuripress.recipe import Recipe

_LISTING = {Level.EASY: (FEW, ANY_SIZE), Level.MEDIUM: (8, 8)}
"""A draft's `longest_list` and `most_spare`. Long lists take most of a test and show little."""


@load_clues.register
def _load_clues(draft: WordDraft, position: WordGradingPosition) -> None:
    position.longest_list, position.most_spare = draft.longest_list, draft.most_spare
    position.letters.resize(0)
    position.words.resize(0)
    position.pieces.resize(0)
    for number in range(len(draft.plots)):
        plot = draft.plots[number]
        _add_word(draft, position, draft.lexicon.entries[plot.label])
        add_piece(position, plot.clue.first(), given_letter(draft, number))


@inline
def _add_word(draft: WordDraft, position: WordGradingPosition, entry: ListedWord) -> None:
    """Until `set_up` hands out tokens, a word's token says where the lexicon has its letters."""
    for word in position.words:
        if word.token == entry.start:
            word.left += 1
            return
    word = position.words.push()
    word.start, word.length = len(position.letters), entry.length
    word.left, word.token = 1, entry.start
    for index in range(entry.length):
        position.letters.append(draft.lexicon.letters[entry.start + index])


@expect_answer.register
def _expect_answer(draft: WordDraft, found: Findings) -> None:
    found.may_paint, found.may_whiten = draft.inside - draft.land, draft.land


@revision_focus.register
def _revision_focus(position: WordGradingPosition) -> Board:
    return open_cells(position) | undecided(position, SPELT)


_in_use = threading.local()
"""Keeps alive the vocabulary that this thread's draft points to."""


@lru_cache(maxsize=8)
def _vocabulary(recipe: Recipe) -> Vocabulary:
    return Vocabulary(lists_for(recipe))


def _configure(recipe: Recipe, draft: View) -> None:
    _in_use.vocabulary = vocabulary = _vocabulary(replace(recipe, idea=None))
    draft.symmetry = symmetry_of(recipe)
    draft.lexicon, draft.all_words = vocabulary.lexicon, recipe.theme.all_words
    exact = MOST_PLACEMENTS, ANY_SIZE
    listing = exact if recipe.theme.needs else _LISTING.get(recipe.level, exact)
    draft.longest_list, draft.most_spare = listing
    draft.least, draft.most = loads_for(recipe)


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    return Tuning(
        # A stuck draft is sooner replaced than mended, unless good sketches are rare.
        patience=70 * cells if recipe.idea or recipe.theme.all_words else cells * cells // 3,
        max_steps=8_000_000,
        temperature=85 if recipe.idea else 75,
        style_temperature=5,
        use_penalty=2,
        suppose_within=60,
        step_work=1500,
        test_work=cells * (250, 450, 700, 2000)[recipe.level.rank],
        idea_steps=2500 * cells,
    )


def _read(recipe: Recipe, draft: View) -> Composed:
    vocabulary = _vocabulary(replace(recipe, idea=None))
    answer = [[PAINTED] * recipe.width for _ in range(recipe.height)]
    words = [vocabulary.words[plot.label] for plot in draft.plots]
    for word, route in zip(words, draft.routes, strict=True):
        for letter, cell in zip(vocabulary.written[word], route.cells, strict=True):
            answer[row_of(cell)][column_of(cell)] = letter
    given = (cells_of(plot.clue)[0] for plot in draft.plots)
    clues = {(row, column): answer[row][column] for row, column in given}
    puzzle = puzzle_with(recipe, clues, words=tuple(sorted(words)))
    return puzzle, tuple(map("".join, answer))


COMPOSER = Composer(
    WordDraft, _configure, _tuning, _read, refusal, default_size, symmetries(6, 100)
)
