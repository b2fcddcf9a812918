"""Ideas about where the clues stand."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.nurikabe.arrangements import OPENINGS, Arrangement, lined_up
from nuripress.kinds.nurikabe.island_idea import STRICT_UP_TO, IslandIdea
from nuripress.kinds.shared.islands.temperament import (
    for_layout,
    made_room,
    values_only,
    with_shapes_of,
)
from nuripress.kinds.shared.placement import DIAGONAL, MIRROR, NO_SYMMETRY, POINT
from nuripress.puzzle import Cell, Level
from nuripress.recipe import Recipe

_SYMMETRIES = {"half-turn": POINT, "near-half-turn": POINT, "mirror": MIRROR, "diagonal": DIAGONAL}
LAYOUTS = {
    **{"half-turn": 27, "near-half-turn": 3, "mirror": 2, "diagonal": 2, "quarter-turn": 5},
    **{"lattice": 4, "rows": 6, "diagonals": 3, "pairs": 11, "run": 2, "empty-middle": 2, "": 35},
}
MEAN_IN_A_LAYOUT = (31, 39, 48, 48)
"""By level, at most. Clues that cannot move give fewer openings, so more of them are needed."""
_LINED_UP = (15, 25, 40, 40)
_OFF_THE_RIM = (0, 6, 20, 25)
"""By level, in percent of the layouts that leave the choice: clues keep to some rows and columns,
or away from the edge."""


def with_layout(idea: IslandIdea, name: str, recipe: Recipe, dice: Dice) -> IslandIdea:
    width, height, name = recipe.width, recipe.height, _suited(name, recipe)
    is_small = width * height <= STRICT_UP_TO
    if name:
        bounds = made_room(idea.temperament)
        idea = idea.plus(name, temperament=bounds if is_small else values_only(bounds))
    if name == "near-half-turn":
        idea = replace(idea, temperament=replace(idea.temperament, most_lone=2))
    if name == "empty-middle":
        return _kept_to(idea, _round_the_middle(width, height))
    if name and name not in _SYMMETRIES:
        return _placed(idea, name, Arrangement(width, height, dice))
    idea = replace(idea, symmetry=_SYMMETRIES.get(name, NO_SYMMETRY))
    if idea.symmetry and is_small:
        # Twins can hardly move, so the pairs that other drafts drift into are sown from the start.
        corners = dice.choice((0, 0, 14, 28, 44))
        idea = replace(idea, temperament=replace(idea.temperament, least_corners=corners))
    if name == "diagonal" or 0 < len(idea.values) <= 2:
        return idea
    if is_small and min(width, height) >= 8 and dice.chance(_OFF_THE_RIM[recipe.level.rank]):
        return _kept_to(idea, product(range(1, height - 1), range(1, width - 1)))
    if is_small and dice.chance(_LINED_UP[recipe.level.rank]):
        rows, columns = (lined_up(side, dice, bool(name)) for side in (height, width))
        return _kept_to(idea, product(rows, columns))
    return idea


def _suited(name: str, recipe: Recipe) -> str:
    """The idea, or the nearest to it that the size and level allow."""
    is_square = recipe.width == recipe.height
    may_be_fixed = recipe.width * recipe.height <= STRICT_UP_TO and recipe.level is not Level.EASY
    if name in ("diagonal", "quarter-turn") and not is_square:
        return "half-turn"
    return (
        name if may_be_fixed else {"quarter-turn": "half-turn", "lattice": "rows"}.get(name, name)
    )


def _kept_to(idea: IslandIdea, cells: Iterable[Cell]) -> IslandIdea:
    bounds = replace(idea.temperament, least_rim=0, most_rim=100)
    return replace(idea, free=tuple(cells), temperament=bounds)


def _round_the_middle(width: int, height: int) -> tuple[Cell, ...]:
    margins = [(side - min(side // 2, 7)) // 2 for side in (height, width)]
    return tuple(
        (row, column)
        for row, column in product(range(height), range(width))
        if min(row, height - 1 - row) < margins[0] or min(column, width - 1 - column) < margins[1]
    )


def _placed(idea: IslandIdea, name: str, grid: Arrangement) -> IslandIdea:
    """An idea that puts some clues, or all, in their cells."""
    dice, side = grid.dice, min(grid.width, grid.height)
    cells, drawn = grid.width * grid.height, idea.temperament
    wanted = idea.clue_count(cells)
    if name == "run":
        run = grid.line(
            dice.choice(((0, 2), (2, 0), (2, 2), (2, -2))), min(dice.between(4, 5), (side + 1) // 2)
        )
        counted = tuple((cell, value) for value, cell in enumerate(run, 1))
        return replace(idea, clues=counted, temperament=replace(drawn, most_ones=30, most_small=60))
    if name == "lattice":
        grid.lattice()
    elif name == "quarter-turn":
        grid.quarter_turn(wanted - 2)
    else:
        step, length, share = _lines(name, side, dice)
        share = share if cells <= STRICT_UP_TO else 2 * share // 3
        fewest = min(3, wanted // 2) if name == "pairs" else 1
        for _ in range(max(fewest, wanted * share // (100 * length))):
            grid.line(step, length)
    clues = tuple((cell, None) for cell in grid.cells)
    if name not in ("lattice", "quarter-turn"):
        bounds = replace(drawn, least_corners=0, most_corners=100, most_gaps=100)
        bounds = replace(bounds, least_rim=0, most_rim=100)
        # Where the lines hold clues enough, and large islands can be read, they stand alone.
        is_all = len(clues) >= wanted - 1 and idea.mean >= 36 and cells <= STRICT_UP_TO
        return replace(idea, clues=clues, free=() if is_all else None, temperament=bounds)
    bounds = with_shapes_of(drawn, for_layout((), 0))
    return replace(idea, clues=clues, free=(), temperament=bounds)


def _lines(name: str, side: int, dice: Dice) -> tuple[Cell, int, int]:
    """The step along each line, its clues, and the percentage of all clues that stand in lines."""
    if name == "pairs":
        steps = (*OPENINGS, *OPENINGS[:2], *OPENINGS[:2], (0, 3), (3, 0))
        return dice.choice(steps), 2, dice.between(80, 115)
    if name == "rows":
        gap = dice.between(2, 3)
        length = min(dice.between(3, 5), (side + gap - 1) // gap)
        return dice.choice(((0, gap), (gap, 0))), length, 105
    # A clue between two others at its corners could only be a 1.
    return (2, dice.choice((2, -2))), min(dice.between(3, 4), (side + 1) // 2), 70
