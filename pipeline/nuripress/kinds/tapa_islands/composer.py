"""Composes a Tapa Islands: the first sketch, and the way from a recipe to a draft and back."""

from dataclasses import replace

from nuripress.engine.draft import load_clues, sketch
from nuripress.engine.random import Random
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows, puzzle_with
from nuripress.kinds.shared.sea.drafts import grow_sea
from nuripress.kinds.shared.symmetric import symmetries, symmetry_of
from nuripress.kinds.tapa_islands.draft import TapaDraft, reclue, runs_at
from nuripress.kinds.tapa_islands.position import TapaIslands
from nuripress.kinds.tapa_islands.rings import LONGEST_RUN, runs_around
from nuripress.kinds.tapa_islands.style import draw_style
from nuripress.recipe import GENTLE_ISLAND, Recipe


@sketch.register
def _sketch(draft: TapaDraft, random: Random) -> bool:
    draw_style(draft, random)
    draft.sea = grow_sea(random, draft.inside, draft.width * draft.height * 58 // 100)
    draft.clue_cells = draft.inside.none()
    reclue(draft, random, draft.inside)
    return True


@load_clues.register
def _load_clues(draft: TapaDraft, position: TapaIslands) -> None:
    position.clues.resize(0)
    for cell in draft.clue_cells.cells():
        clue = position.clues.push()
        clue.cell, clue.runs = cell, runs_at(draft, cell)


def _configure(recipe: Recipe, draft: View) -> None:
    draft.symmetry = symmetry_of(recipe)
    draft.longest_run = GENTLE_ISLAND if recipe.theme.style == "gentle" else LONGEST_RUN


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    usual = Tuning(patience=200 * cells, max_steps=200_000 * cells, temperature=65, use_penalty=3)
    if recipe.idea is None:
        return usual
    # Few cells can hold a clue, so most steps go into finding pairs that face each other.
    return replace(
        usual,
        patience=cells * cells // 2,
        style_temperature=30,
        mending=30,
        idea_steps=4000 * cells,
    )


def _read(recipe: Recipe, draft: View) -> Composed:
    sea = draft.sea
    clues = {cell: runs_around(sea, *cell) for cell in cells_of(draft.clue_cells)}
    return puzzle_with(recipe, clues), painted_rows(sea, recipe.width, recipe.height)


COMPOSER = Composer(TapaDraft, _configure, _tuning, _read, draw_idea=symmetries(15, 100))
