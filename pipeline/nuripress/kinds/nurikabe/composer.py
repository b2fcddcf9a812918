"""Composes a Nurikabe: how a draft of islands is annealed, and how it is read."""

from nuripress.engine.board import column_of, row_of
from nuripress.engine.view import View
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows
from nuripress.kinds.nurikabe.recipes import refusal
from nuripress.kinds.shared.islands.draft import IslandDraft
from nuripress.kinds.shared.islands.sketch import configure
from nuripress.puzzle import Clue, Level, Puzzle
from nuripress.recipe import Recipe


def _tuning(recipe: Recipe) -> Tuning:
    cells, theme = recipe.width * recipe.height, recipe.theme
    # Under a theme, most steps go into mending, so progress takes many more of them.
    mending = 40 if theme.clues else 8 if theme.symmetry else 0
    patience = (40 + cells // 8) * cells * (1 + mending // 2)
    return Tuning(
        patience=patience,
        max_steps=10_000_000 + (50_000 if mending else 20_000) * cells,
        temperature=65,
        style_temperature=10 if mending else 20,
        mending=mending,
        use_penalty=3,
        suppose_within=50,
        # A theme leaves too few hard puzzles that the cheaper techniques finish.
        costly=recipe.level is Level.EXPERT or (recipe.level is Level.HARD and bool(theme.clues)),
        step_work=250 if max(recipe.width, recipe.height) <= 16 else 800,
        test_work=cells * cells * (1, 1, 5, 8)[recipe.level.rank] // 3,
    )


def _read(recipe: Recipe, draft: View) -> Composed:
    grid: list[list[Clue | None]] = [[None] * recipe.width for _ in range(recipe.height)]
    hidden = draft.hidden
    for clue in draft.clues:
        row, column = row_of(clue.cell), column_of(clue.cell)
        grid[row][column] = "?" if hidden[row] >> column & 1 else clue.size
    puzzle = Puzzle(recipe.kind, recipe.width, recipe.height, tuple(map(tuple, grid)))
    return puzzle, painted_rows(draft.sea, recipe.width, recipe.height)


COMPOSER = Composer(IslandDraft, configure, _tuning, _read, refusal)
