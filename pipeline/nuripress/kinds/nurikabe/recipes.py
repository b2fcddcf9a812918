"""The Nurikabe recipes that cannot be met, and why. The bounds were found by trying them."""

from nuripress.kinds.shared.islands.style import LARGEST_THEME_CLUE
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

_CELLS_PER_HIDDEN_CLUE = 20
_MOST_CELLS_FOR_ONE_VALUE = {Level.EASY: 144, Level.MEDIUM: 144, Level.HARD: 400, Level.EXPERT: 400}


def refusal(recipe: Recipe) -> str | None:
    cells, theme = recipe.width * recipe.height, recipe.theme
    if theme.hidden > cells // _CELLS_PER_HIDDEN_CLUE:
        return f"this size has room for {cells // _CELLS_PER_HIDDEN_CLUE} hidden clues at most"
    if not theme.clues:
        return None
    if not 1 <= min(theme.clues) <= max(theme.clues) <= LARGEST_THEME_CLUE:
        return f"a theme's clues lie between 1 and {LARGEST_THEME_CLUE}"
    return _too_small(recipe, max(theme.clues)) or _too_strict(recipe, set(theme.clues))


def _too_small(recipe: Recipe, largest: int) -> str | None:
    if largest == 1:
        return "clues of 1 alone leave nothing to solve; allow a larger clue too"
    if largest == 2 and recipe.level is not Level.EASY:
        return "islands of one or two cells are easy work; allow a clue of 3 or more"
    return None


def _too_strict(recipe: Recipe, values: set[int]) -> str | None:
    cells, symmetric = recipe.width * recipe.height, recipe.theme.symmetry is not None
    gentle = recipe.level in (Level.EASY, Level.MEDIUM)
    start = 3 if cells < 49 else (4 if gentle else 5) - symmetric
    if min(values) > start:
        return f"large islands alone give the techniques no start; allow a clue of {start} or less"
    if len(values) > 1:
        return None
    if symmetric:
        return "clues of one value cannot be symmetric as well; allow a second value"
    most = _MOST_CELLS_FOR_ONE_VALUE[recipe.level] * (1 if min(values) > 3 else 3)
    if cells > most:
        return f"this one value reaches the level on {most} cells at most; allow a second value"
    return None
