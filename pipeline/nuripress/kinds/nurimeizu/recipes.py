"""The Nurimeizu recipes that cannot be met, and why."""

from nuripress.puzzle import Level
from nuripress.recipe import Recipe

DEFAULT_ROOMS = (1, 4)

_MOST_CELLS_FOR_TIGHT_THEMES = 100


def room_sizes(recipe: Recipe) -> tuple[int, int]:
    """The fewest and the most cells in a room."""
    return recipe.theme.rooms or DEFAULT_ROOMS


def refusal(recipe: Recipe) -> str | None:
    theme = recipe.theme
    if theme.corners and theme.symmetry == "mirror":
        return "S and G in opposite corners are not mirror images; choose point symmetry"
    smallest, largest = room_sizes(recipe)
    if not 1 <= smallest <= largest:
        return "room sizes start at 1, and the smaller comes first"
    if largest <= 2:
        return _small_rooms_refusal(recipe)
    return _large_rooms_refusal(recipe) if smallest > 2 else None


def _small_rooms_refusal(recipe: Recipe) -> str | None:
    smallest, largest = room_sizes(recipe)
    cells, mend = recipe.width * recipe.height, f"allow rooms of {largest + 1} cells too"
    if largest == 1 and recipe.level is Level.EASY:
        return f"rooms of one cell give the easy techniques too little to go on; {mend}"
    if smallest == 2 and cells % 2:
        return f"rooms of two cells cannot fill {cells} cells; {mend}"
    large = cells > _MOST_CELLS_FOR_TIGHT_THEMES
    if recipe.theme.marks and (large or smallest == largest):
        return f"rooms so small need both circles and triangles; {mend}"
    if large and smallest == largest:
        return f"rooms of one size work only up to {_MOST_CELLS_FOR_TIGHT_THEMES} cells; {mend}"
    return None


def _large_rooms_refusal(recipe: Recipe) -> str | None:
    smallest, largest = room_sizes(recipe)
    if smallest > 4:
        return "a maze needs some small rooms; let the range start at 4 cells or fewer"
    too_plain = f"rooms of {smallest} cells or more give the maze away"
    if recipe.level is not Level.EASY:
        return f"{too_plain}; choose easy, or allow rooms of 2 cells"
    if recipe.theme.marks in ("circles", "triangles"):
        return f"{too_plain} and need no {recipe.theme.marks}; allow rooms of 2 cells"
    if largest < 2 * smallest - 2:
        return f"such rooms hardly ever fit a maze; let the range reach {2 * smallest - 2} cells"
    return None
