"""The bounds that one puzzle of islands keeps to, as setters differ in them."""

from dataclasses import dataclass, replace

from nuripress.kinds.interfaces.dice import Dice
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

_NO_BOUND = 1000
_BOLD_UP_TO = 150
"""On more cells than this, extremes are slow to make, and setters keep nearer the middle."""
_MODEST_TRIES = 3
_MEANS = ((25, 42), (28, 45), (32, 56), (34, 60))
"""By level, the range of the mean clue."""


@dataclass(frozen=True)
class Temperament:
    """At its defaults it bounds nothing. Shares are in percent of the clues, unless said."""

    most_clues: int = _NO_BOUND
    great_island: int = 0
    utmost_small: int = 100
    """The number of clues, the least size of one island, and the share of 1s and 2s, however far
    the bounds on values below are eased."""
    favourite: int = 0
    least_favoured: int = 0
    """A value, and its share. It is not eased either."""
    most_lone: int = 0
    """Under a symmetry, the clues that may lack a twin."""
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
    most_corners: int = _NO_BOUND
    most_gaps: int = _NO_BOUND
    most_straight: int = _NO_BOUND
    most_blocks: int = _NO_BOUND
    """To a hundred clues: pairs that meet at a corner, pairs one cell apart, the inner cells of
    straight islands, and white 2x2 blocks."""
    most_inner: int = 100
    """The clues that are not at a tip of their island."""


def draw_mean(recipe: Recipe, dice: Dice, level: Level) -> int:
    """The mean clue, in tenths, which has more say in a puzzle's look than anything else.

    Large islands give the easier techniques little to go on, so they come with the harder levels.
    """
    cells, rank = recipe.width * recipe.height, level.rank
    mean = _bell(dice, *_MEANS[rank])
    if cells > _BOLD_UP_TO:
        return min((mean + 43) // 2, 34 + 5000 // cells)
    if cells < 64:
        return min(mean - 5, 42, cells)
    return mean


def draw_temperament(recipe: Recipe, dice: Dice, mean: int) -> Temperament:
    """A setter's. The annealer drifts to small islands, so a least mean or size is about met."""
    values, cells = _draw_values(recipe, dice, mean), recipe.width * recipe.height
    blocks = 20 + 3 * max(0, mean - 45)
    if cells < 64:
        return replace(values, most_blocks=dice.choice((blocks, _NO_BOUND)))
    if cells > _BOLD_UP_TO:
        # Left alone, a large draft stands its clues a cell apart, where setters make chains.
        return replace(
            values,
            most_clues=44 * cells // (10 * (mean - 5)),
            least_corners=dice.choice((0, 0, 15, 28)),
            most_gaps=dice.choice((18, 28, 28, _NO_BOUND)),
            most_straight=dice.choice((30, _NO_BOUND)),
            most_blocks=dice.choice((8, blocks, _NO_BOUND)),
            most_inner=dice.choice((20, 100)),
        )
    least_rim, most_rim = dice.weighted({(0, 100): 10, (0, 42): 4, (0, 18): 3, (72, 100): 2})
    least_corners, most_corners = dice.weighted({(0, 0): 3, (0, 20): 3, (0, 99): 9, (44, 99): 3})
    return replace(
        values,
        least_rim=least_rim,
        most_rim=most_rim,
        least_corners=least_corners,
        most_corners=most_corners,
        most_gaps=dice.weighted({_NO_BOUND: 7, 25: 3, 0: mean // (15 if most_corners else 4)}),
        most_straight=dice.weighted({0: mean // 12, 30: 6, _NO_BOUND: 9}),
        most_blocks=dice.weighted({0: 3, blocks: 4, _NO_BOUND: 4}),
        most_inner=dice.weighted({0: 2, 25: 3, 100: 8}),
    )


def _draw_values(recipe: Recipe, dice: Dice, mean: int) -> Temperament:
    cells, sparse = recipe.width * recipe.height, max(0, mean - 45)
    is_large = cells > _BOLD_UP_TO
    # Some setters keep their values close, and others set large ones among 1s and 2s.
    spread = min(dice.between(0, 100), dice.between(0, 160))
    small = max(15, 50 - min(mean, 45) + spread // 2 + dice.between(-8, 8))
    white = 35 + mean // 5 + _bell(dice, -8, 7) - 4 * (cells < 100)
    if is_large:
        small, white = (small + 2 * 26) // 3, (white + 44) // 2
    ones = 0 if dice.chance(70 - 2 * spread // 3) else small * dice.between(25, 90) // 100
    largest = (mean + 10 + spread * dice.between(25, 60) // 100 + sparse) // 10
    largest = min(largest + min(max(0, cells - 65) * dice.between(1, 4) // 100, 12), cells // 4)
    return Temperament(
        utmost_small=45 if is_large else 100,
        most_small=small,
        most_ones=ones if cells >= 64 else 35,
        most_alike=dice.between(24, 50) if is_large else dice.between(30, 80),
        least_mean=mean,
        most_mean=mean + mean // 5 + 300 // cells,
        least_largest=largest,
        most_largest=min(largest + dice.between(1, 3) + sparse // 2 + cells // 150, cells // 3),
        least_white=white - 1,
        most_white=white + 7 + 4 * (cells < 100) + sparse // 4,
        most_crowding=dice.between(1, 5),
    )


def made_room(temperament: Temperament) -> Temperament:
    """With room for an idea, which says where clues stand and makes every revision dearer."""
    return replace(
        temperament,
        most_small=temperament.most_small + 3,
        least_mean=max(0, temperament.least_mean - 2),
        least_largest=temperament.least_largest - 1,
        least_white=min(max(0, temperament.least_white - 1), 43),
        most_crowding=temperament.most_crowding + 3,
        most_rim=100,
        most_corners=_NO_BOUND,
        most_gaps=max(temperament.most_gaps, 35),
    )


def values_only(drawn: Temperament) -> Temperament:
    """Without the firm habits, for a theme, or an idea on a large grid: both are work enough."""
    loose = replace(drawn, most_clues=_NO_BOUND, least_corners=0, most_gaps=_NO_BOUND)
    return with_shapes_of(Temperament(), loose)


def with_shapes_of(drawn: Temperament, bounds: Temperament) -> Temperament:
    """Other bounds on values and places, for islands of the shapes that were drawn."""
    return replace(
        bounds,
        most_straight=drawn.most_straight,
        most_blocks=drawn.most_blocks,
        most_inner=drawn.most_inner,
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
