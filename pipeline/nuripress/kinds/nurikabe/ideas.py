"""What a Nurikabe is about: an idea for its layout, one for its values, both or neither.

The proportions are near those of puzzles by named setters at janko.at and Puzzle Square JP.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.nurikabe.arrangements import OPENINGS, Arrangement, lined_up
from nuripress.kinds.shared.islands.temperament import (
    Temperament,
    draw_temperament,
    for_layout,
    for_values,
    made_room,
)
from nuripress.kinds.shared.placement import DIAGONAL, MIRROR, NO_SYMMETRY, POINT, SYMMETRIES
from nuripress.layout import FREE
from nuripress.puzzle import Cell, Clue, Level
from nuripress.recipe import Idea, Recipe

GENTLE_VALUES = (1, 2, 3, 4, 5)
_STRICT_UP_TO = 150
"""On more cells than this, an idea that leaves no freedom makes some corner hopeless."""
_TRIES_OF_A_TEMPERAMENT, _TRIES_OF_AN_IDEA = 2, 8
_PATIENT = 2 * _TRIES_OF_AN_IDEA
"""After so many failures, a puzzle makes do with a temperament, and then with the plain style."""

_SYMMETRIES = {"half-turn": POINT, "mirror": MIRROR, "diagonal": DIAGONAL}
_LAYOUTS = {
    **{"half-turn": 25, "mirror": 2, "diagonal": 2, "quarter-turn": 5, "lattice": 3},
    **{"rows": 5, "diagonals": 4, "pairs": 8, "run": 3, "empty-middle": 3, "": 40},
}
# By level. Small islands alone are easy work, and large ones alone give no start.
_VALUES = [
    {"one-value": one, "two-values": 7, "small-clues": 6, "great-island": great, "": 80 - one}
    for one, great in ((10, 3), (12, 7), (0, 7), (0, 7))
]
_ONE_VALUE = ([(2,), (3,), (3,)], [(3,), (4,), (4,)])
_TWO_VALUES = (
    [(2, 3), (1, 3), (1, 5), (2, 4)],
    [(2, 3), (3, 4), (1, 5), (2, 4), (2, 5)],
    [(3, 4), (2, 5), (4, 5), (3, 5), (4, 6)],
    [(4, 5), (4, 6), (3, 5), (3, 6)],
)


@dataclass(frozen=True)
class IslandIdea(Idea):
    temperament: Temperament
    symmetry: int = NO_SYMMETRY
    values: tuple[int, ...] = ()
    """The only ones allowed, if any are given."""
    clues: tuple[tuple[Cell, Clue | None], ...] = ()
    """The cells that must have a clue, each with its value if that is fixed."""
    free: tuple[Cell, ...] | None = None
    """The other cells that may have one, unless all may."""

    def plus(self, name: str, **changes: Any) -> "IslandIdea":
        return replace(self, name="+".join(filter(None, (name, self.name))), **changes)


def draw_idea(recipe: Recipe, dice: Dice, failed: int) -> IslandIdea | None:
    theme, symmetry = recipe.theme, SYMMETRIES[recipe.theme.symmetry]
    values = theme.clues or (GENTLE_VALUES if theme.style == "gentle" else ())
    if layout := theme.layout:
        clues = tuple((cell, layout.fixed.get(cell)) for cell in layout.clued)
        free = tuple(layout.where(FREE))
        return IslandIdea("", for_layout(values, failed), symmetry, values, clues, free)
    if values:
        return IslandIdea("", for_values(values, failed), symmetry, values)
    if symmetry:
        return IslandIdea("", made_room(draw_temperament(recipe, dice, Level.EASY)), symmetry)
    if theme.style == "plain" or failed >= 2 * _PATIENT:
        return None
    # What fails is tried again, or the ideas that are harder to meet would be too rare.
    temperament = draw_temperament(
        recipe, dice.fork(failed // _TRIES_OF_A_TEMPERAMENT), recipe.level
    )
    idea, ideas = IslandIdea("", temperament), dice.fork(-1 - failed // _TRIES_OF_AN_IDEA)
    if failed >= _PATIENT:
        return idea
    layout_name, values_name = ideas.weighted(_LAYOUTS), ideas.weighted(_VALUES[recipe.level.rank])
    if values_name in ("one-value", "two-values") and (
        recipe.level.rank > 1 or "one" in values_name
    ):
        layout_name = ""
    if layout_name not in ("lattice", "run", "quarter-turn"):
        idea = _with_values(idea, values_name, recipe, dice)
    return _with_layout(idea, layout_name, recipe, dice)


def _with_values(idea: IslandIdea, name: str, recipe: Recipe, dice: Dice) -> IslandIdea:
    cells, rank = recipe.width * recipe.height, recipe.level.rank
    if name == "great-island":
        great = min(cells // 4, dice.between(12, 16 + 3 * rank) + cells // 60)
        bounds = replace(made_room(idea.temperament), least_mean=0, most_white=56, most_ones=45)
        bounds = replace(bounds, least_largest=great, most_largest=2 * great)
        return idea.plus(name, temperament=bounds)
    if name == "one-value" and cells <= _STRICT_UP_TO:
        values: tuple[int, ...] = dice.choice(_ONE_VALUE[rank])
    elif name in ("one-value", "two-values"):
        name, values = "two-values", dice.choice(_TWO_VALUES[rank])
    elif name:
        values = tuple(range(dice.between(1, 2), dice.between(4 + (rank > 1), 5) + 1))
    else:
        return idea
    blocks = max(idea.temperament.most_blocks, 9 * (len(values) == 1))
    return idea.plus(
        name, temperament=replace(for_values(values), most_blocks=blocks), values=values
    )


def _with_layout(idea: IslandIdea, name: str, recipe: Recipe, dice: Dice) -> IslandIdea:
    width, height = recipe.width, recipe.height
    is_small = width * height <= _STRICT_UP_TO
    if (width != height and name == "diagonal") or (
        name == "quarter-turn" and not (width == height and is_small)
    ):
        name = "half-turn"
    if name == "lattice" and (recipe.level is Level.EASY or not is_small):
        name = "rows"
    if name:
        idea = idea.plus(name, temperament=made_room(idea.temperament))
    if name in ("half-turn", "mirror", "") and len(idea.values) != 1 and dice.chance(40):
        rows, columns = (lined_up(side, dice, bool(name)) for side in (height, width))
        bounds = replace(idea.temperament, least_corners=0, least_rim=0, most_rim=100)
        idea = replace(idea, free=tuple(product(rows, columns)), temperament=bounds)
    if name in _SYMMETRIES or not name:
        return replace(idea, symmetry=_SYMMETRIES.get(name, NO_SYMMETRY))
    if name == "empty-middle":
        bounds = replace(idea.temperament, least_corners=0, most_rim=100)
        return replace(idea, free=_round_the_middle(width, height), temperament=bounds)
    return _placed(idea, name, Arrangement(width, height, dice))


def _round_the_middle(width: int, height: int) -> tuple[Cell, ...]:
    margins = [(side - min(side // 2, 7)) // 2 for side in (height, width)]
    return tuple(
        (row, column)
        for row, column in product(range(height), range(width))
        if min(row, height - 1 - row) < margins[0] or min(column, width - 1 - column) < margins[1]
    )


def _placed(idea: IslandIdea, name: str, grid: Arrangement) -> IslandIdea:
    """An idea that puts some clues, or all, in their cells."""
    dice, side, cells = grid.dice, min(grid.width, grid.height), grid.width * grid.height
    if name == "run":
        run = grid.line(
            dice.choice(((0, 2), (2, 0), (2, 2), (2, -2))), min(dice.between(4, 5), (side + 1) // 2)
        )
        counted = tuple((cell, value) for value, cell in enumerate(run, 1))
        bounds = replace(idea.temperament, most_ones=30, most_small=60)
        return replace(idea, clues=counted, temperament=bounds)
    if name == "lattice":
        grid.lattice()
    elif name == "quarter-turn":
        grid.quarter_turn(cells * dice.between(10, 15) // 100)
    else:
        step, length, count = _lines(name, side, dice)
        for _ in range(max(1, count * cells // 100)):
            grid.line(step, length)
        bounds = replace(
            idea.temperament, least_corners=0, most_gaps=100, least_rim=0, most_rim=100
        )
        return replace(idea, clues=tuple((cell, None) for cell in grid.cells), temperament=bounds)
    clues = tuple((cell, None) for cell in grid.cells)
    return replace(idea, clues=clues, free=(), temperament=for_layout((), 0))


def _lines(name: str, side: int, dice: Dice) -> tuple[Cell, int, int]:
    """The step along each line, its clues, and the lines to a hundred cells."""
    if name == "pairs":
        return dice.choice((*OPENINGS, *OPENINGS[:2], *OPENINGS[:2])), 2, dice.between(3, 5)
    if name == "rows":
        gap = dice.between(2, 3)
        length = min(dice.between(3, 5), (side + gap - 1) // gap)
        return dice.choice(((0, gap), (gap, 0))), length, 2
    # A clue between two others at its corners could only be a 1.
    return (2, dice.choice((2, -2))), min(dice.between(3, 4), (side + 1) // 2), 2
