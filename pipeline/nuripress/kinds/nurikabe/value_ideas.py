"""Ideas about what the clues say."""

from dataclasses import replace

from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.nurikabe.island_idea import STRICT_UP_TO, IslandIdea
from nuripress.kinds.shared.islands.temperament import (
    Temperament,
    for_values,
    made_room,
    with_shapes_of,
)
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

# By level. Small islands alone are easy work, and large ones alone give no start.
_PERCENT = {
    "one-value": (8, 6, 0, 0),
    "two-values": (5, 7, 3, 5),
    "favourite": (4, 7, 6, 5),
    "small-clues": (3, 3, 0, 0),
    "large-clues": (0, 0, 14, 15),
    "few-clues": (0, 0, 18, 26),
    "great-island": (0, 0, 4, 6),
    "": (80, 77, 55, 43),
}
VALUES = [{name: each[level.rank] for name, each in _PERCENT.items()} for level in Level]
_FAVOURITES = ((1, 2, 3, 3), (1, 3, 4, 4), (1, 2, 4, 5), (1, 4, 5, 6))
SETS: dict[str, dict[int, list[tuple[int, ...]]]] = {
    "one-value": {0: [(2,), (3,), (3,)], 1: [(3,), (4,), (4,)]},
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


def with_values(idea: IslandIdea, name: str, recipe: Recipe, dice: Dice) -> IslandIdea:
    cells, rank = recipe.width * recipe.height, recipe.level.rank
    if name == "great-island":
        great = min(cells // 4, dice.between(12, 16 + 4 * rank) + cells // 60, 28)
        bounds = replace(made_room(idea.temperament), most_white=58, most_ones=45, most_small=60)
        bounds = replace(bounds, great_island=great, most_largest=2 * great, most_mean=99)
        return idea.plus(name, temperament=bounds)
    if name == "few-clues" and 80 <= cells <= STRICT_UP_TO:
        count = cells * dice.between(7, 8) // 100
        bounds = Temperament(most_clues=count, least_mean=42 * cells // (10 * count), most_white=58)
        bounds = replace(bounds, most_small=30, most_ones=15, most_largest=cells // 5)
        bounds = with_shapes_of(idea.temperament, bounds) if dice.chance(40) else bounds
        return idea.plus(name, temperament=bounds)
    if name == "favourite" and 64 <= cells <= STRICT_UP_TO:
        value = dice.choice(_FAVOURITES[rank])
        share = dice.between(40, 50) if value == 1 else dice.between(50, 80)
        bounds = Temperament(favourite=value, least_favoured=share, least_mean=25 + 3 * rank)
        bounds = replace(bounds, most_small=max(20, 15 + share * (value <= 2)), most_largest=14)
        return idea.plus(name, temperament=with_shapes_of(idea.temperament, bounds))
    if cells > STRICT_UP_TO and name == "one-value":
        return idea
    if name not in SETS or (rank > 1 and not 64 <= cells <= STRICT_UP_TO):
        return idea
    # A large grid of nothing but tiny islands is a carpet of clues, which no setter lays.
    least_mean = 0 if cells <= STRICT_UP_TO else 3
    values = dice.choice([each for each in SETS[name][rank] if sum(each) >= least_mean * len(each)])
    bounds = for_values(values)
    if len(values) > 2:
        bounds = with_shapes_of(idea.temperament, bounds)
    return idea.plus(name, temperament=replace(bounds, most_crowding=3), values=values)
