"""Composes a Double Nurikabe from two Nurikabe drafts, with as many clues in different cells."""

from dataclasses import replace

from nuripress.engine.board import Board
from nuripress.engine.draft import load_clues, missing_steps, revision_focus
from nuripress.engine.view import View, cells_of
from nuripress.kinds.double.draft import DoubleDraft
from nuripress.kinds.double.halves import halves
from nuripress.kinds.double.position import FIRST, SECOND, SPLIT, Double, open_edge
from nuripress.kinds.double.techniques import TECHNIQUES
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, puzzle_with
from nuripress.kinds.shared.grading import Grader
from nuripress.kinds.shared.islands.sketch import configure, printed_clues
from nuripress.kinds.shared.symmetric import symmetries, symmetry_of
from nuripress.puzzle import Level, Puzzle
from nuripress.recipe import GENTLE_ISLAND, Idea, Recipe

_LARGEST_CLUE = 8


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
    return open_edge(position, FIRST) | open_edge(position, SECOND)


@missing_steps.register
def _missing_steps(draft: DoubleDraft, position: Double) -> int:
    return max(0, draft.reasoned_wanted - position.reasoned)


def _configure(recipe: Recipe, draft: View) -> None:
    draft.symmetry = symmetry_of(recipe)
    modest = recipe.idea or recipe.theme.style == "gentle"
    draft.largest_clue = GENTLE_ISLAND if modest else _LARGEST_CLUE
    draft.reasoned_wanted = reasoned_clues_needed(recipe)
    for half in (draft.first, draft.second):
        half.width, half.height, half.inside = draft.width, draft.height, draft.inside
        configure(recipe, half)
        half.sea_gain = 100  # A wide sea tells the two grids apart sooner.


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    usual = Tuning(
        patience=2 * cells * cells,
        max_steps=30_000_000,
        temperature=70,
        use_penalty=3,
        suppose_within=40,
        open_steps=2,
    )
    if recipe.idea is None:
        return usual
    return replace(usual, patience=400 * cells, style_temperature=40, idea_steps=4000 * cells)


def _read(recipe: Recipe, draft: View) -> Composed | None:
    first, second = sorted((draft.first, draft.second), key=lambda half: cells_of(half.clue_cells))
    puzzle = puzzle_with(recipe, printed_clues(first) | printed_clues(second))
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


def _draw_idea(recipe: Recipe, dice: Dice, failed: int) -> Idea | None:
    """At the other levels, and on smaller grids, most tries at a symmetry come to nothing."""
    hopeful = recipe.level in (Level.MEDIUM, Level.EXPERT) and recipe.width * recipe.height >= 64
    return symmetries(6, 100)(recipe, dice, failed) if hopeful else None


COMPOSER = Composer(DoubleDraft, _configure, _tuning, _read, draw_idea=_draw_idea)
