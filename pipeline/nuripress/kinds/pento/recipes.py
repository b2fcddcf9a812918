"""The Nurikabe Pento recipes that cannot be met, and why."""

from nuripress.recipe import Recipe


def refusal(recipe: Recipe) -> str | None:
    return None
