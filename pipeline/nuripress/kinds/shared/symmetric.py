"""The idea that the variants draw: clues that stand symmetrically."""

from nuripress.engine.anneal import Draft
from nuripress.engine.board import Board
from nuripress.engine.kernel import kernel
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.shared.placement import MIRROR, NO_SYMMETRY, POINT, images
from nuripress.recipe import Idea, Recipe

_HALF_TURN, _MIRROR = Idea("half-turn"), Idea("mirror")
_PERCENT_OF_IDEAS = {_HALF_TURN: 24, _MIRROR: 12, None: 64}
_CELLS = range(49, 145)
"""A smaller grid has too few clues to show a symmetry, and a larger takes too long to find one."""


def draw_symmetry(recipe: Recipe, dice: Dice, failed: int) -> Idea | None:
    """Only for `varied` with no theme: a theme and a symmetry together would seldom be met."""
    if failed or recipe.theme.wishes() or recipe.width * recipe.height not in _CELLS:
        return None
    return dice.weighted(_PERCENT_OF_IDEAS)


def symmetry_of(recipe: Recipe) -> int:
    return {_HALF_TURN: POINT, _MIRROR: MIRROR, None: NO_SYMMETRY}[recipe.idea]


@kernel
def lone_clues(draft: Draft, symmetry: int, clues: Board) -> Board:
    """Those that have no clue opposite them."""
    return clues.none() if symmetry == NO_SYMMETRY else clues - images(draft, symmetry, clues)
