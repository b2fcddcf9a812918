"""The Nurikabe recipes that cannot be met, and why. The bounds were found by trying them."""

from nuripress.kinds.nurikabe.ideas import GENTLE_VALUES
from nuripress.kinds.nurikabe.layouts import layout_fault
from nuripress.kinds.shared.islands.style import LARGEST_THEME_CLUE
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

_CELLS_PER_HIDDEN_CLUE = 20


def refusal(recipe: Recipe) -> str | None:
    cells, theme = recipe.width * recipe.height, recipe.theme
    if theme.hidden > cells // _CELLS_PER_HIDDEN_CLUE:
        return f"this size has room for {cells // _CELLS_PER_HIDDEN_CLUE} hidden clues at most"
    if theme.layout and (fault := layout_fault(theme.layout, theme)):
        return fault
    fixed = theme.layout.fixed.values() if theme.layout else ()
    asked = [value for value in (*(theme.clues or ()), *fixed) if isinstance(value, int)]
    if theme.style == "gentle" and max(asked, default=0) > max(GENTLE_VALUES):
        return f"a gentle puzzle has no clue over {max(GENTLE_VALUES)}; choose another style"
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
    gentle = recipe.level in (Level.EASY, Level.MEDIUM)
    start = 3 if recipe.width * recipe.height < 49 else 4 if gentle else 5
    if min(values) > start:
        return f"large islands alone give the techniques no start; allow a clue of {start} or less"
    return None
