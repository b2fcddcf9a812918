"""The Nurikabe recipes that cannot be met, and why."""

from nuripress.kinds.nurikabe.style import LARGEST_THEME_CLUE
from nuripress.recipe import Recipe


def refusal(recipe: Recipe) -> str | None:
    theme = recipe.theme
    if (
        theme.clues is not None
        and not 1 <= min(theme.clues) <= max(theme.clues) <= LARGEST_THEME_CLUE
    ):
        return f"a theme's clues lie between 1 and {LARGEST_THEME_CLUE}"
    return None
