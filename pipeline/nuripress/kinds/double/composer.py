"""Composes a Double Nurikabe from two Nurikabe drafts, with as many clues in different cells."""

from nuripress.engine.anneal import (
    Draft,
    clue_digest,
    load_clues,
    missing_steps,
    revise,
    revision_focus,
    sketch,
    style_penalty,
)
from nuripress.engine.board import Board, column_of, row_of
from nuripress.engine.geometry import spread
from nuripress.engine.position import undecided
from nuripress.engine.random import Random, between, chance
from nuripress.engine.view import View, cells_of
from nuripress.kinds.double.halves import halves
from nuripress.kinds.double.position import SPLIT, Double
from nuripress.kinds.double.techniques import TECHNIQUES
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning
from nuripress.kinds.shared.grading import Grader
from nuripress.kinds.shared.islands.draft import IslandDraft
from nuripress.kinds.shared.islands.sketch import configure
from nuripress.puzzle import Clue, Level, Puzzle
from nuripress.recipe import GENTLE_ISLAND, Recipe

_LARGEST_CLUE = 8


class DoubleDraft(Draft):
    largest_clue: int
    reasoned_wanted: int
    first: IslandDraft
    second: IslandDraft


@sketch.register
def _sketch(draft: DoubleDraft, random: Random) -> None:
    for half in (draft.first, draft.second):
        sketch(half, random)
        # Until it is dealt, a large clue reaches most of both grids and so blocks all reasoning.
        style = half.style
        style.least_largest = min(style.least_largest, between(random, 5, 6), draft.largest_clue)
        style.most_largest = min(style.most_largest, draft.largest_clue)
        style.least_mean = min(style.least_mean, between(random, 27, 32))


@revise.register
def _revise(draft: DoubleDraft, random: Random, focus: Board) -> bool:
    return revise(draft.first if chance(random, 50) else draft.second, random, focus)


@clue_digest.register
def _clue_digest(draft: DoubleDraft) -> int:
    return clue_digest(draft.first) ^ clue_digest(draft.second)


@style_penalty.register
def _style_penalty(draft: DoubleDraft) -> int:
    first, second = draft.first, draft.second
    clashes = (first.clue_cells & second.clue_cells).count()
    uneven = abs(len(first.clues) - len(second.clues))
    return 2 * (clashes + uneven) + style_penalty(first) + style_penalty(second)


@load_clues.register
def _load_clues(draft: DoubleDraft, position: Double) -> None:
    position.clues.resize(0)
    position.first.is_draft = position.second.is_draft = not draft.first.looks_afresh
    for half in (draft.first, draft.second):
        for given in half.clues:
            clue = position.clues.push()
            clue.cell, clue.size = given.cell, given.size


@revision_focus.register
def _revision_focus(position: Double) -> Board:
    edges = position.inside.none()
    for index in range(SPLIT):
        left = undecided(position, index)
        edges |= left & spread(position.inside - left)
    return edges


@missing_steps.register
def _missing_steps(draft: DoubleDraft, position: Double) -> int:
    return max(0, draft.reasoned_wanted - position.reasoned)


def _configure(recipe: Recipe, draft: View) -> None:
    draft.largest_clue = GENTLE_ISLAND if recipe.theme.style == "gentle" else _LARGEST_CLUE
    draft.reasoned_wanted = reasoned_clues_needed(recipe)
    for half in (draft.first, draft.second):
        half.width, half.height, half.inside = draft.width, draft.height, draft.inside
        configure(recipe, half)


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    return Tuning(
        patience=15 * cells * cells,
        max_steps=30_000_000,
        temperature=70,
        use_penalty=3,
        suppose_within=40,
        open_steps=2,
    )


def _read(recipe: Recipe, draft: View) -> Composed | None:
    first, second = sorted((draft.first, draft.second), key=lambda half: cells_of(half.clue_cells))
    grid: list[list[Clue | None]] = [[None] * recipe.width for _ in range(recipe.height)]
    for clue in (*first.clues, *second.clues):
        grid[row_of(clue.cell)][column_of(clue.cell)] = clue.size
    puzzle = Puzzle(recipe.kind, recipe.width, recipe.height, tuple(map(tuple, grid)))
    if draft.reasoned_wanted and reasoned_clues(puzzle) < draft.reasoned_wanted:
        return None
    return puzzle, halves(puzzle, first.clue_cells, first.sea, second.sea)


def reasoned_clues(puzzle: Puzzle) -> int:
    """How many clues find their grid by a step of medium or above, when no easy step is open."""
    grader = Grader(TECHNIQUES, puzzle)
    layers = grader.state.ladder.found.layers
    return sum(
        any(layers[SPLIT].painted + layers[SPLIT].white)
        for technique in grader.steps()
        if technique.level is not Level.EASY
    )


def reasoned_clues_needed(recipe: Recipe) -> int:
    return 0 if recipe.level is Level.EASY else 1 + recipe.width * recipe.height // 32


COMPOSER = Composer(DoubleDraft, _configure, _tuning, _read)
