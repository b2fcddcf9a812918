"""Composes a Full Nurikabe: the first sketch, and the way from a recipe to a draft and back."""

from nuripress.engine.draft import load_clues, sketch
from nuripress.engine.random import Random, any_of
from nuripress.engine.view import View
from nuripress.kinds.full.draft import FullDraft, number_islands, plant_decoy
from nuripress.kinds.full.numbers import compare_neighbours
from nuripress.kinds.full.position import Full
from nuripress.kinds.full.style import draw_style
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows
from nuripress.kinds.shared.sea.drafts import grow_sea
from nuripress.puzzle import Level, Puzzle
from nuripress.recipe import GENTLE_ISLAND, Recipe

_DIGITS = 3


@sketch.register
def _sketch(draft: FullDraft, random: Random) -> bool:
    draw_style(draft, random)
    draft.sea = grow_sea(random, draft.inside, draft.width * draft.height * 58 // 100)
    draft.numbers.digits.resize(0)
    for _ in range(_DIGITS):
        draft.numbers.digits.append(draft.inside.none())
    number_islands(draft, draft.inside)
    blank = draft.sea
    while blank:
        blank -= plant_decoy(draft, random, any_of(random, blank))
    compare_neighbours(draft.numbers, draft.inside)
    return True


@load_clues.register
def _load_clues(draft: FullDraft, position: Full) -> None:
    position.numbers.copy_from(draft.numbers)


def _configure(recipe: Recipe, draft: View) -> None:
    draft.least_decoys, draft.most_plain = (45, 60) if recipe.level is Level.EASY else (75, 25)
    usual = 6 if recipe.width * recipe.height < 64 else 7
    draft.most_largest = GENTLE_ISLAND if recipe.theme.style == "gentle" else usual


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    return Tuning(patience=60 * cells, max_steps=30_000 * cells, temperature=50, use_penalty=3)


def _read(recipe: Recipe, draft: View) -> Composed:
    digits = list(enumerate(draft.numbers.digits))
    grid = tuple(
        tuple(
            sum((rows[row] >> column & 1) << index for index, rows in digits)
            for column in range(recipe.width)
        )
        for row in range(recipe.height)
    )
    puzzle = Puzzle(recipe.kind, recipe.width, recipe.height, grid)
    return puzzle, painted_rows(draft.sea, recipe.width, recipe.height)


COMPOSER = Composer(FullDraft, _configure, _tuning, _read)
