"""Composes a Nurikabe: how a draft of islands is annealed, and how it is read."""

from nuripress.engine.board import cell_at
from nuripress.engine.view import View, bits_of
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows, puzzle_with
from nuripress.kinds.nurikabe.ideas import draw_idea
from nuripress.kinds.nurikabe.island_idea import IslandIdea
from nuripress.kinds.nurikabe.recipes import refusal
from nuripress.kinds.shared.islands.draft import IslandDraft
from nuripress.kinds.shared.islands.sketch import configure, printed_clues
from nuripress.kinds.shared.islands.style import SLACK_STEP
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

_LARGE = 200
"""On more cells than this, progress is steady, so heat and long waits only cost time."""
_SEA_GAINS = (40, 36, 24, 24)
"""By level. Large islands are won only by holding the sea back, which costs time."""


def _configure(recipe: Recipe, draft: View) -> None:
    configure(recipe, draft)
    draft.most_slack = SLACK_STEP * _easings(recipe)
    if not isinstance(idea := recipe.idea, IslandIdea):
        return
    for name, bound in vars(idea.temperament).items():
        setattr(draft.style, name, bound)
    draft.style.is_given = True
    draft.symmetry = idea.symmetry
    draft.sea_gain = _SEA_GAINS[recipe.level.rank]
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
        draft.sown = idea.clue_count(cells)


def _tuning(recipe: Recipe) -> Tuning:
    cells, theme = recipe.width * recipe.height, recipe.theme
    idea = recipe.idea if isinstance(recipe.idea, IslandIdea) else None
    mending = _mending(idea, cells)
    # Under a strict idea, most steps go into mending, so progress takes many more of them.
    slowness = 1 + mending // 3
    long_wait, short_wait = (27 + cells // 18) * cells, 400 if cells > _LARGE else 720
    is_asked = bool(theme.clues or theme.symmetry or theme.layout)
    return Tuning(
        patience=slowness * (short_wait if _easings(recipe) else long_wait),
        max_steps=5_000_000 + (25_000 if is_asked else 10_000) * cells,
        temperature=50 if cells <= _LARGE else 45 if idea else 30,
        style_temperature=10,
        mending=mending,
        use_penalty=2,
        suppose_within=50,
        # A theme leaves too few hard puzzles that the cheaper techniques finish.
        costly=recipe.level is Level.EXPERT
        or (recipe.level is Level.HARD and bool(theme.clues or theme.layout)),
        resumes=16 if cells > _LARGE else 0,
        step_work=500 if max(recipe.width, recipe.height) <= 16 else 1400,
        test_work=cells * cells * (1, 1, 3, 8)[recipe.level.rank] // 3,
        idea_steps=slowness * long_wait * (8 if is_asked else 2),
    )


def _easings(recipe: Recipe) -> int:
    """How often a stuck draft may stray further. Values that were asked for keep their mix."""
    if recipe.theme.clues or recipe.theme.style == "gentle":
        return 0
    cells = recipe.width * recipe.height
    # A large draft is too dear to throw away.
    return max(2, cells // (10 if cells > _LARGE else 25))


def _mending(idea: IslandIdea | None, cells: int) -> int:
    if idea and idea.symmetry and cells > _LARGE:
        # Some corner always needs one more clue, which must then be given its twin.
        return 10
    if idea is None or not idea.values:
        return 1 if idea and idea.symmetry else 0
    return 6 if len(idea.values) <= 2 else 3


def _read(recipe: Recipe, draft: View) -> Composed:
    puzzle = puzzle_with(recipe, printed_clues(draft))
    return puzzle, painted_rows(draft.sea, recipe.width, recipe.height)


COMPOSER = Composer(IslandDraft, _configure, _tuning, _read, refusal, draw_idea=draw_idea)
