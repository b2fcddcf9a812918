"""The idea that the variants draw: clues that stand symmetrically."""

from collections.abc import Callable

from nuripress.engine.board import Board
from nuripress.engine.draft import Draft
from nuripress.engine.kernel import kernel
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.shared.placement import MIRROR, NO_SYMMETRY, POINT, images
from nuripress.recipe import Idea, Recipe

_HALF_TURN, _MIRROR = Idea("half-turn"), Idea("mirror")
_FEWEST_CELLS = 49
"""A smaller grid has too few clues to show a symmetry."""


def symmetries(percent: int, most_cells: int) -> Callable[[Recipe, Dice, int], Idea | None]:
    """A `draw_idea`. The slower a kind's symmetric puzzles are to find, the fewer it draws.

    Only `varied` with no theme draws any: a theme and a symmetry together would seldom be met.
    """

    def draw(recipe: Recipe, dice: Dice, failed: int) -> Idea | None:
        fits = _FEWEST_CELLS <= recipe.width * recipe.height <= most_cells
        if failed or recipe.theme.wishes() or not fits or not dice.chance(percent):
            return None
        return dice.weighted({_HALF_TURN: 2, _MIRROR: 1})

    return draw


def symmetry_of(recipe: Recipe) -> int:
    return {_HALF_TURN: POINT, _MIRROR: MIRROR, None: NO_SYMMETRY}[recipe.idea]


@kernel
def lone_clues(draft: Draft, symmetry: int, clues: Board) -> Board:
    """Those that have no clue opposite them."""
    return clues.none() if symmetry == NO_SYMMETRY else clues - images(draft, symmetry, clues)
