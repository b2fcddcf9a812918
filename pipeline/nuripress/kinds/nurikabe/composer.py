"""Composes a Nurikabe: how a draft of islands is annealed, and how it is read."""

from nuripress.engine.board import cell_at, column_of, row_of
from nuripress.engine.view import View, bits_of
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows
from nuripress.kinds.nurikabe.ideas import IslandIdea, draw_idea
from nuripress.kinds.nurikabe.recipes import refusal
from nuripress.kinds.shared.islands.draft import IslandDraft
from nuripress.kinds.shared.islands.sketch import configure
from nuripress.puzzle import Clue, Level, Puzzle
from nuripress.recipe import Recipe


def _configure(recipe: Recipe, draft: View) -> None:
    configure(recipe, draft)
    if not isinstance(idea := recipe.idea, IslandIdea):
        return
    for name, bound in vars(idea.temperament).items():
        setattr(draft.style, name, bound)
    draft.style.is_given = True
    draft.symmetry = idea.symmetry
    cells, height = recipe.width * recipe.height, recipe.height
    draft.sizes_allowed = sum(1 << size for size in idea.values)
    is_mixed = idea.temperament.most_alike < 100 and 3 * sum(idea.values) < cells
    draft.sizes_wanted = draft.sizes_allowed if is_mixed else 0
    sites = [cell for cell, _ in idea.clues]
    draft.sites = bits_of(sites, height)
    if idea.free is not None:
        draft.allowed = bits_of([*sites, *idea.free], height)
    hidden = [cell for cell, value in idea.clues if value == "?"]
    draft.fixed_hidden = bits_of(hidden, height)
    draft.hidden_wanted += len(hidden)
    for cell, value in idea.clues:
        if isinstance(value, int):
            fixed = draft.fixed.push()
            fixed.cell, fixed.size = cell_at(*cell), value
    if sites or idea.symmetry or idea.free is not None:
        draft.sown = 44 * cells // (10 * max(32, idea.temperament.least_mean))


def _tuning(recipe: Recipe) -> Tuning:
    cells, theme = recipe.width * recipe.height, recipe.theme
    idea = recipe.idea if isinstance(recipe.idea, IslandIdea) else None
    mending = _mending(idea)
    # Under a strict idea, most steps go into mending, so progress takes many more of them.
    patience = (40 + cells // 8) * cells * (1 + mending // 2)
    is_asked = bool(theme.clues or theme.symmetry or theme.layout)
    return Tuning(
        patience=patience,
        max_steps=10_000_000 + (50_000 if is_asked else 20_000) * cells,
        temperature=60,
        style_temperature=10 if mending else 20,
        mending=mending,
        use_penalty=3,
        suppose_within=50,
        # A theme leaves too few hard puzzles that the cheaper techniques finish.
        costly=recipe.level is Level.EXPERT
        or (recipe.level is Level.HARD and bool(theme.clues or theme.layout)),
        step_work=250 if max(recipe.width, recipe.height) <= 16 else 800,
        test_work=cells * cells * (1, 1, 3, 8)[recipe.level.rank] // 3,
        idea_steps=patience * (8 if is_asked else 2),
    )


def _mending(idea: IslandIdea | None) -> int:
    if idea is None:
        return 0
    if 0 < len(idea.values) <= 2:
        return 40
    return 10 if idea.symmetry or idea.values or idea.free else 3


def _read(recipe: Recipe, draft: View) -> Composed:
    grid: list[list[Clue | None]] = [[None] * recipe.width for _ in range(recipe.height)]
    hidden = draft.hidden
    for clue in draft.clues:
        row, column = row_of(clue.cell), column_of(clue.cell)
        grid[row][column] = "?" if hidden[row] >> column & 1 else clue.size
    puzzle = Puzzle(recipe.kind, recipe.width, recipe.height, tuple(map(tuple, grid)))
    return puzzle, painted_rows(draft.sea, recipe.width, recipe.height)


COMPOSER = Composer(IslandDraft, _configure, _tuning, _read, refusal, draw_idea=draw_idea)
