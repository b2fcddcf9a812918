"""The bounds that one puzzle of islands keeps to, as setters differ in them."""

from dataclasses import dataclass, replace

from nuripress.kinds.interfaces.dice import Dice
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

_NO_BOUND = 1000
_BOLD_UP_TO = 200
"""On more cells than this, extremes are slow to make, and setters keep nearer the middle."""
_MODEST_TRIES = 3


@dataclass(frozen=True)
class Temperament:
    """At its defaults it bounds nothing. Shares are in percent of the clues, unless said."""

    most_small: int = 100
    most_ones: int = 100
    most_alike: int = 100
    """The shares of 1s and 2s, of 1s, and of any one value."""
    least_mean: int = 0
    most_mean: int = _NO_BOUND
    """The mean clue, in tenths."""
    least_largest: int = 0
    most_largest: int = _NO_BOUND
    least_white: int = 0
    most_white: int = 100
    """In percent of the cells."""
    most_crowding: int = _NO_BOUND
    """How many clues the quarters of the grid may lack, or have too many."""
    least_rim: int = 0
    most_rim: int = 100
    least_corners: int = 0
    most_gaps: int = _NO_BOUND
    least_bends: int = 0
    most_blocks: int = _NO_BOUND
    """To a hundred clues: pairs that meet at a corner, pairs one cell apart, bends in islands, and
    white 2x2 blocks. A setter's islands wind, since each has pools to break up."""
    most_inner: int = 100
    """The clues that are not at a tip of their island."""


def draw_temperament(recipe: Recipe, dice: Dice, level: Level) -> Temperament:
    """A setter's. The annealer drifts to small islands, so a least mean or size is about met.

    Large islands give the easier techniques little to go on, so they come with the harder levels.
    """
    cells, rank = recipe.width * recipe.height, level.rank
    is_bold = 64 <= cells <= _BOLD_UP_TO
    sparse = dice.between(5, 10 + 6 * rank) if is_bold and dice.chance(8 + 12 * rank) else 0
    mean = min(_bell(dice, 22, 42) + 2 * rank - 4 * (cells < 64), 38 if cells > _BOLD_UP_TO else 50)
    mean = min(mean + sparse, cells)
    largest = min(mean * _bell(dice, 13, 25) // 100 + min(max(0, cells - 40) // 70, 5), cells // 4)
    white = 36 + mean // 5 + _bell(dice, -5, 7) - 4 * (cells < 100)
    least_rim, most_rim = dice.weighted({(0, 100): 12, (0, 10): 1, (0, 30): 2, (60, 100): 2})
    return Temperament(
        most_small=max(5, 62 - mean // 2 + dice.between(-25, 12)),
        most_ones=dice.weighted({0: 2, 10: 2, 20: 3, 45: 4}) if cells >= 64 else 35,
        most_alike=dice.between(30, 70) if cells < 150 else dice.between(24, 36),
        least_mean=mean,
        least_largest=largest,
        most_largest=min(largest + dice.between(1, 6) + sparse // 2 + cells // 150, cells // 3),
        least_white=white - 1,
        most_white=white + 7 + 4 * (cells < 100),
        most_crowding=dice.between(0, 4),
        least_rim=least_rim if is_bold else 0,
        most_rim=most_rim if is_bold else 100,
        least_corners=dice.weighted({0: 10, 15: 3, 28: 3, 42: 2}) if is_bold else 0,
        most_gaps=dice.weighted({_NO_BOUND: 4, 35: 2, 20: 2, 5: rank}),
        least_bends=dice.between(mean, 5 * mean // 2),
        most_blocks=dice.weighted({0: 2, 9: 3, 25: 3, 80: 2}) + 2 * sparse
        if cells >= 64
        else _NO_BOUND,
        most_inner=dice.weighted({8: 2, 20: 3, 35: 3, 100: 2}),
    )


def made_room(temperament: Temperament) -> Temperament:
    """With room for an idea, which says where clues stand and makes every revision dearer."""
    return replace(
        temperament,
        most_small=temperament.most_small + 5,
        least_mean=temperament.least_mean - 1,
        least_largest=temperament.least_largest - 1,
        most_largest=temperament.most_largest + 3,
        least_white=min(temperament.least_white, 42),
        most_crowding=temperament.most_crowding + 3,
        most_ones=max(temperament.most_ones, 10),
        most_white=temperament.most_white + 3,
        least_corners=temperament.least_corners // 2,
        most_gaps=temperament.most_gaps + 30,
        least_bends=temperament.least_bends // 2,
        most_blocks=temperament.most_blocks + 9,
        most_inner=temperament.most_inner + 10,
    )


def _bell(dice: Dice, least: int, most: int) -> int:
    return (dice.between(least, most) + dice.between(least, most) + 1) // 2


def for_values(values: tuple[int, ...], failed: int = 0) -> Temperament:
    """A good mix of some values, if it can be had: none takes much more than its share."""
    if len(values) == 1 or failed >= _MODEST_TRIES:
        return Temperament(most_crowding=1)
    small = sum(value <= 2 for value in values)
    return Temperament(
        most_small=100 * small // len(values) + 15,
        most_ones=100 // len(values) + 5,
        most_alike=max(35, 150 // len(values)),
        most_crowding=1,
    )


def for_layout(values: tuple[int, ...], failed: int) -> Temperament:
    """The layout sets the number of clues. If it is hard to fill, any values will do."""
    if failed >= _MODEST_TRIES:
        return Temperament()
    if values:
        return replace(for_values(values), most_crowding=_NO_BOUND)
    return Temperament(most_small=55, most_ones=30, most_alike=50, most_largest=14)
