"""Double Nurikabe can be made at every size and level."""

from nuripress.recipe import Recipe


def refusal(recipe: Recipe) -> str | None:
    return None
