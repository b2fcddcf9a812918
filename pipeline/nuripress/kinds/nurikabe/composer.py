"""Composes a Nurikabe: the first sketch, and the way from a recipe to a draft and back."""

from nuripress.engine.anneal import pose, sketch
from nuripress.engine.board import column_of, row_of
from nuripress.engine.random import Random
from nuripress.engine.view import View
from nuripress.kinds.nurikabe.draft import NurikabeDraft, reclue
from nuripress.kinds.nurikabe.position import ANY_SIZE, Nurikabe, add_clue
from nuripress.kinds.nurikabe.style import draw_style
from nuripress.kinds.parts import Composed, Composer, Tuning, painted_rows
from nuripress.kinds.shared.placement import SYMMETRIES
from nuripress.kinds.shared.sea_drafts import grow_sea
from nuripress.puzzle import Clue, Puzzle
from nuripress.recipe import Recipe


@sketch.register
def _sketch(draft: NurikabeDraft, random: Random) -> None:
    draw_style(draft, random)
    draft.sea = grow_sea(random, draft.inside, draft.width * draft.height * 58 // 100)
    draft.clue_cells = draft.hidden = draft.inside.none()
    draft.clues.resize(0)
    reclue(draft, random, draft.inside)


@pose.register
def _pose(draft: NurikabeDraft, position: Nurikabe) -> None:
    position.islands.resize(0)
    for clue in draft.clues:
        add_clue(position, clue.cell, ANY_SIZE if draft.hidden.has(clue.cell) else clue.size)


def _configure(recipe: Recipe, draft: View) -> None:
    theme = recipe.theme
    draft.level = recipe.level.rank
    draft.symmetry = SYMMETRIES[theme.symmetry]
    draft.hidden_wanted = theme.hidden
    draft.sizes_allowed = sum(1 << size for size in set(theme.clues or ()))


def _tuning(recipe: Recipe) -> Tuning:
    cells, theme = recipe.width * recipe.height, recipe.theme
    # Under a theme, most steps go into mending, so progress takes many more of them.
    mending = 40 if theme.clues else 8 if theme.symmetry else 0
    patience = (40 + cells // 8) * cells * (1 + mending // 2)
    return Tuning(
        patience=patience,
        max_steps=10_000_000 + (50_000 if mending else 20_000) * cells,
        warmth=65,
        style_warmth=10 if mending else 20,
        mending=mending,
        use_penalty=3,
        suppose_within=50,
    )


def _read(recipe: Recipe, draft: View) -> Composed:
    grid: list[list[Clue | None]] = [[None] * recipe.width for _ in range(recipe.height)]
    hidden = draft.hidden
    for clue in draft.clues:
        row, column = row_of(clue.cell), column_of(clue.cell)
        grid[row][column] = "?" if hidden[row] >> column & 1 else clue.size
    puzzle = Puzzle(recipe.kind, recipe.width, recipe.height, tuple(map(tuple, grid)))
    return puzzle, painted_rows(draft.sea, recipe.width, recipe.height)


COMPOSER = Composer(NurikabeDraft, _configure, _tuning, _read)
