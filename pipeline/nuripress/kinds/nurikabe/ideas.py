"""What a Nurikabe is about: an idea for its layout, one for its values, both or neither.

The proportions are near those of puzzles by named setters at janko.at and Puzzle Square JP.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.nurikabe.arrangements import OPENINGS, Arrangement, lined_up
from nuripress.kinds.shared.islands.temperament import (
    Temperament,
    draw_mean,
    draw_temperament,
    for_layout,
    for_values,
    made_room,
    with_shapes_of,
)
from nuripress.kinds.shared.placement import DIAGONAL, MIRROR, NO_SYMMETRY, POINT, SYMMETRIES
from nuripress.layout import FREE
from nuripress.puzzle import Cell, Clue, Level
from nuripress.recipe import Idea, Recipe

GENTLE_VALUES = (1, 2, 3, 4, 5)
_STRICT_UP_TO = 150
"""On more cells than this, an idea that leaves no freedom makes some corner hopeless."""
_TRIES_OF_AN_IDEA = 8
_PATIENT = 2 * _TRIES_OF_AN_IDEA
"""After so many failures, a puzzle makes do with a temperament, and then with the plain style."""

_SYMMETRIES = {"half-turn": POINT, "mirror": MIRROR, "diagonal": DIAGONAL}
_LAYOUTS = {
    **{"half-turn": 31, "mirror": 1, "diagonal": 2, "quarter-turn": 5, "lattice": 2},
    **{"rows": 5, "diagonals": 3, "pairs": 11, "run": 2, "empty-middle": 2, "": 37},
}
_MEAN_IN_A_LAYOUT = (30, 38, 46, 46)
"""By level, at most. Clues that cannot move give fewer openings, so more of them are needed."""
_LINED_UP = (15, 25, 40, 40)
_OFF_THE_RIM = (0, 3, 15, 20)
"""By level, in percent of the layouts that leave the choice: clues keep to some rows and columns,
or away from the edge."""

# By level. Small islands alone are easy work, and large ones alone give no start.
_VALUES = (
    {"one-value": 5, "two-values": 7, "small-clues": 4, "": 82},
    {"one-value": 6, "two-values": 9, "small-clues": 5, "great-island": 1, "": 74},
    {"two-values": 4, "large-clues": 10, "few-clues": 18, "great-island": 3, "": 69},
    {"two-values": 6, "large-clues": 12, "few-clues": 22, "great-island": 6, "": 54},
)
_SETS: dict[str, dict[int, list[tuple[int, ...]]]] = {
    "one-value": {0: [(2,), (3,)], 1: [(3,), (4,), (4,), (4,)]},
    "two-values": {
        0: [(2, 3), (2, 3), (3, 4), (1, 5)],
        1: [(3, 4), (3, 4), (1, 5), (4, 5), (2, 5)],
        2: [(4, 5), (4, 5), (3, 5), (4, 6)],
        3: [(4, 5), (4, 6), (5, 6), (3, 6)],
    },
    "small-clues": {0: [(1, 2, 3, 4), (1, 2, 3, 4, 5)], 1: [(2, 3, 4), (3, 4, 5), (2, 3, 4, 5)]},
    "large-clues": {
        2: [(4, 5, 6), (4, 5, 6, 7), (3, 4, 5, 6, 7), (3, 5, 6, 7, 8)],
        3: [(4, 5, 6), (4, 5, 6, 7), (5, 6, 7), (4, 5, 6, 7, 8)],
    },
}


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

    @property
    def mean(self) -> int:
        """What the mean clue should come to, in tenths."""
        if self.values:
            return 10 * sum(self.values) // len(self.values)
        return self.temperament.least_mean or 34

    def clue_count(self, cells: int) -> int:
        white = self.temperament.least_white or 41
        return (white + 2) * cells // (10 * max(self.mean, 24))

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
        mean = draw_mean(recipe, dice, Level.EASY)
        return IslandIdea("", made_room(draw_temperament(recipe, dice, mean)), symmetry)
    if theme.style == "plain" or failed >= 2 * _PATIENT:
        return None
    # What fails is tried again, or the ideas that are harder to meet would be too rare.
    ideas, rank = dice.fork(failed // _TRIES_OF_AN_IDEA), recipe.level.rank
    mean = draw_mean(recipe, ideas, recipe.level if failed < _PATIENT else Level.EASY)
    layout_name, values_name = ideas.weighted(_LAYOUTS), ideas.weighted(_VALUES[rank])
    if failed >= _PATIENT or values_name == "one-value" or (values_name in _SETS and rank > 1):
        layout_name = ""
    if failed >= _PATIENT or layout_name in ("lattice", "run", "quarter-turn"):
        values_name = ""
    if values_name == "two-values" and (rank or layout_name != "half-turn"):
        layout_name = ""
    if values_name == "few-clues" and layout_name not in ("half-turn", "pairs"):
        layout_name = ""
    if layout_name:
        mean = min(mean, _MEAN_IN_A_LAYOUT[rank])
    idea = IslandIdea("", draw_temperament(recipe, dice, mean))
    return _with_layout(_with_values(idea, values_name, recipe, dice), layout_name, recipe, dice)


def _with_values(idea: IslandIdea, name: str, recipe: Recipe, dice: Dice) -> IslandIdea:
    cells, rank = recipe.width * recipe.height, recipe.level.rank
    if name == "great-island":
        great = min(cells // 4, dice.between(12, 16 + 4 * rank) + cells // 60)
        bounds = replace(made_room(idea.temperament), most_white=58, most_ones=45, most_small=60)
        bounds = replace(bounds, least_largest=great, most_largest=2 * great, most_mean=99)
        return idea.plus(name, temperament=bounds)
    if name == "few-clues" and 80 <= cells <= _STRICT_UP_TO:
        count = cells * dice.between(9 - rank, 8) // 100
        bounds = Temperament(most_clues=count, least_mean=42 * cells // (10 * count), most_white=58)
        bounds = replace(bounds, most_small=40, most_ones=25, most_largest=cells // 5)
        return idea.plus(name, temperament=with_shapes_of(idea.temperament, bounds))
    if cells > _STRICT_UP_TO and name == "one-value":
        name = "two-values"
    if name not in _SETS or (rank > 1 and not 64 <= cells <= _STRICT_UP_TO):
        return idea
    values = dice.choice(_SETS[name][rank])
    bounds = for_values(values)
    if len(values) > 2:
        bounds = with_shapes_of(idea.temperament, bounds)
    return idea.plus(name, temperament=replace(bounds, most_crowding=3), values=values)


def _with_layout(idea: IslandIdea, name: str, recipe: Recipe, dice: Dice) -> IslandIdea:
    width, height = recipe.width, recipe.height
    is_small, is_easy = width * height <= _STRICT_UP_TO, recipe.level is Level.EASY
    if (width != height and name == "diagonal") or (
        name == "quarter-turn" and (is_easy or width != height or not is_small)
    ):
        name = "half-turn"
    if name == "lattice" and (is_easy or not is_small):
        name = "rows"
    if name:
        idea = idea.plus(name, temperament=made_room(idea.temperament))
    if name == "empty-middle":
        return _kept_to(idea, _round_the_middle(width, height))
    if name and name not in _SYMMETRIES:
        return _placed(idea, name, Arrangement(width, height, dice))
    idea = replace(idea, symmetry=_SYMMETRIES.get(name, NO_SYMMETRY))
    if name == "diagonal" or 0 < len(idea.values) <= 2:
        return idea
    if is_small and min(width, height) >= 8 and dice.chance(_OFF_THE_RIM[recipe.level.rank]):
        return _kept_to(idea, product(range(1, height - 1), range(1, width - 1)))
    if dice.chance(_LINED_UP[recipe.level.rank]):
        rows, columns = (lined_up(side, dice, bool(name)) for side in (height, width))
        return _kept_to(idea, product(rows, columns))
    return idea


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
        for _ in range(max(1, wanted * share // (100 * length))):
            grid.line(step, length)
    clues = tuple((cell, None) for cell in grid.cells)
    if name not in ("lattice", "quarter-turn"):
        bounds = replace(drawn, least_corners=0, most_corners=100, most_gaps=100)
        return replace(idea, clues=clues, temperament=replace(bounds, least_rim=0, most_rim=100))
    bounds = with_shapes_of(drawn, for_layout((), 0))
    return replace(idea, clues=clues, free=(), temperament=bounds)


def _lines(name: str, side: int, dice: Dice) -> tuple[Cell, int, int]:
    """The step along each line, its clues, and the percentage of all clues that stand in lines."""
    if name == "pairs":
        return (
            dice.choice((*OPENINGS, *OPENINGS[:2], *OPENINGS[:2], (0, 3), (3, 0))),
            2,
            dice.between(80, 115),
        )
    if name == "rows":
        gap = dice.between(2, 3)
        length = min(dice.between(3, 5), (side + gap - 1) // gap)
        return dice.choice(((0, gap), (gap, 0))), length, 85
    # A clue between two others at its corners could only be a 1.
    return (2, dice.choice((2, -2))), min(dice.between(3, 4), (side + 1) // 2), 70
