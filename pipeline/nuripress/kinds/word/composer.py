"""Composes a Word Nurikabe: the way from a recipe to a draft, and from a draft to a puzzle."""

import threading
from dataclasses import replace
from functools import lru_cache

from nuripress.engine.anneal import load_clues, revision_focus
from nuripress.engine.board import Board, column_of, row_of
from nuripress.engine.kernel import inline
from nuripress.engine.position import open_cells, undecided
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning
from nuripress.kinds.shared.pieces.position import MOST_PLACEMENTS, add_piece
from nuripress.kinds.shared.pieces.techniques import FEW
from nuripress.kinds.shared.symmetric import (
    draw_symmetry,
    symmetry_of,
)
from nuripress.kinds.word.draft import WordDraft
from nuripress.kinds.word.grading_position import SPELT, WordGradingPosition
from nuripress.kinds.word.lexicon import ListedWord, Vocabulary
from nuripress.kinds.word.recipes import default_size, lists_for, loads_for, refusal
from nuripress.puzzle import PAINTED, Clue, Level, Puzzle
from nuripress.recipe import Idea, Recipe


@load_clues.register
def _load_clues(draft: WordDraft, position: WordGradingPosition) -> None:
    position.longest_list = draft.longest_list
    position.letters.resize(0)
    position.words.resize(0)
    position.pieces.resize(0)
    for number in range(len(draft.plots)):
        plot, cells = draft.plots[number], draft.routes[number].cells
        entry = draft.lexicon.entries[plot.label]
        _add_word(draft, position, entry)
        index = 0
        while not plot.clue.has(cells[index]):
            index += 1
        add_piece(position, cells[index], draft.lexicon.letters[entry.start + index])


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
    # Most of a test's time would go on long lists, which no easy step reads.
    draft.longest_list = FEW if recipe.level is Level.EASY else MOST_PLACEMENTS
    draft.least, draft.most = loads_for(recipe)


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    return Tuning(
        patience=70 * cells,
        max_steps=8_000_000,
        temperature=70,
        suppose_within=60,
        step_work=1500,
        test_work=cells * (250, 450, 700, 2000)[recipe.level.rank],
        idea_steps=6000 * cells,
    )


def _read(recipe: Recipe, draft: View) -> Composed:
    vocabulary = _vocabulary(replace(recipe, idea=None))
    clues: list[list[Clue | None]] = [[None] * recipe.width for _ in range(recipe.height)]
    answer = [[PAINTED] * recipe.width for _ in range(recipe.height)]
    words = [vocabulary.words[plot.label] for plot in draft.plots]
    for word, plot, route in zip(words, draft.plots, draft.routes, strict=True):
        for letter, cell in zip(vocabulary.written[word], route.cells, strict=True):
            answer[row_of(cell)][column_of(cell)] = letter
        ((row, column),) = cells_of(plot.clue)
        clues[row][column] = answer[row][column]
    grid = tuple(map(tuple, clues))
    puzzle = Puzzle(recipe.kind, recipe.width, recipe.height, grid, words=tuple(sorted(words)))
    return puzzle, tuple(map("".join, answer))


def _draw_idea(recipe: Recipe, dice: Dice, failed: int) -> Idea | None:
    """Filling a large grid with words is hard enough."""
    return None if recipe.width * recipe.height > 100 else draw_symmetry(recipe, dice, failed)


COMPOSER = Composer(WordDraft, _configure, _tuning, _read, refusal, default_size, _draw_idea)
