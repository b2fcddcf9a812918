"""The Nurimeizu recipes that cannot be met, and why."""

from nuripress.recipe import Recipe


def refusal(recipe: Recipe) -> str | None:
    theme = recipe.theme
    if theme.corners and theme.symmetry == "mirror":
        return "S and G in opposite corners are not mirror images; choose point symmetry"
    return None
