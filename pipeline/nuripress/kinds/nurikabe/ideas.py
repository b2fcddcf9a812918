"""What a Nurikabe is about: an idea for its layout, one for its values, both or neither.

The proportions are near those of puzzles by named setters at janko.at and Puzzle Square JP.
"""

from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.nurikabe.island_idea import STRICT_UP_TO, IslandIdea
from nuripress.kinds.nurikabe.layout_ideas import LAYOUTS, MEAN_IN_A_LAYOUT, with_layout
from nuripress.kinds.nurikabe.value_ideas import SETS, VALUES, with_values
from nuripress.kinds.shared.islands.temperament import (
    draw_mean,
    draw_temperament,
    for_layout,
    for_values,
    made_room,
    values_only,
)
from nuripress.kinds.shared.placement import SYMMETRIES
from nuripress.layout import FREE
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

GENTLE_VALUES = (1, 2, 3, 4, 5)
_TRIES_OF_AN_IDEA = 8
_PATIENT = 2 * _TRIES_OF_AN_IDEA
"""After so many failures, a puzzle makes do with a temperament, and then with the plain style."""


def draw_idea(recipe: Recipe, dice: Dice, failed: int) -> IslandIdea | None:
    theme, symmetry = recipe.theme, SYMMETRIES[recipe.theme.symmetry]
    values = theme.clues or (GENTLE_VALUES if theme.style == "gentle" else ())
    cells, rank = recipe.width * recipe.height, recipe.level.rank
    most_mean = 29 + 2500 // cells  # for clues that cannot move freely
    if layout := theme.layout:
        clues = tuple((cell, layout.fixed.get(cell)) for cell in layout.clued)
        free = tuple(layout.where(FREE))
        return IslandIdea("", for_layout(values, failed), symmetry, values, clues, free)
    if values:
        return IslandIdea("", for_values(values, failed), symmetry, values)
    if symmetry:
        drawn = draw_temperament(recipe, dice, min(draw_mean(recipe, dice, Level.EASY), most_mean))
        return IslandIdea("", values_only(made_room(drawn)), symmetry)
    if theme.style == "plain" or failed >= 2 * _PATIENT:
        return None
    # What fails is tried again, or the ideas that are harder to meet would be too rare.
    ideas = dice.fork(failed // (_TRIES_OF_AN_IDEA if cells <= STRICT_UP_TO else 2))
    if failed >= _PATIENT:
        return IslandIdea("", draw_temperament(recipe, dice, draw_mean(recipe, ideas, Level.EASY)))
    mean = draw_mean(recipe, ideas, recipe.level)
    layout_name, values_name = _matched(ideas.weighted(LAYOUTS), ideas.weighted(VALUES[rank]), rank)
    if layout_name:
        mean = min(mean, MEAN_IN_A_LAYOUT[rank], most_mean)
    idea = IslandIdea("", draw_temperament(recipe, dice, mean))
    return with_layout(with_values(idea, values_name, recipe, dice), layout_name, recipe, dice)


def _matched(layout: str, values: str, rank: int) -> tuple[str, str]:
    """The two ideas, less one if together they would seldom be met."""
    if values == "one-value" or (values in SETS and rank > 1):
        return "", values
    if layout in ("lattice", "run", "quarter-turn"):
        return layout, ""
    turns = ("half-turn", "near-half-turn")
    partners = {
        "two-values": () if rank else turns,
        "favourite": turns,
        "few-clues": (*turns, "pairs"),
    }
    return layout if layout in partners.get(values, (layout,)) else "", values
