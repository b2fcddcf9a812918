"""The bounds that one puzzle keeps to. Each draws its own, so that puzzles differ."""

from typing import NamedTuple

from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.nurimeizu.recipes import DEFAULT_ROOMS, room_sizes
from nuripress.layout import ClueLayout
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

Range = tuple[int, int]
Ranges = dict[str, Range]
"""The least and the most of some of the counts that `MazeStyle` names."""


class Cut(NamedTuple):
    """A way to cut a grid into rooms. A puzzle draws from each range, which is for 100 cells."""

    weights: tuple[int, int, int]
    """How often it is drawn: up to medium, from hard, and on a large grid."""
    sizes: tuple[tuple[int, ...], ...]
    rooms: Range
    most_bends: Range
    most_straights: Range = (100, 100)
    least_straights: Range = (0, 0)
    most_lone_cells: Range = (100, 100)

    def weight(self, recipe: Recipe) -> int:
        if is_large(recipe) and self.rooms[0] > _finest(recipe, None) + 6:
            return 0
        return self.weights[2 if is_large(recipe) else recipe.level.rank >= Level.HARD.rank]


def is_large(recipe: Recipe) -> bool:
    """Setters cut such a grid more coarsely, and mark it more thinly."""
    return recipe.width * recipe.height > 200


def _up_to(*largest: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(1, size + 1)) for size in largest)


CUTS = {
    "small-rooms": Cut((28, 72, 8), _up_to(3, 3, 3, 4), (62, 76), (1, 7), most_straights=(1, 5)),
    "straight-rooms": Cut((7, 3, 10), _up_to(3, 4, 4), (44, 56), (0, 3), most_lone_cells=(14, 34)),
    "": Cut((13, 6, 20), _up_to(4, 5, 5), (40, 58), (5, 14), (2, 9), most_lone_cells=(12, 38)),
    "long-rooms": Cut((8, 3, 14), _up_to(6, 7, 9), (36, 58), (0, 8), least_straights=(14, 24)),
    "winding-rooms": Cut((11, 3, 22), _up_to(5, 7, 9), (26, 42), (16, 30), most_lone_cells=(3, 14)),
    "two-sizes": Cut((4, 3, 2), ((1, 3), (1, 3), (1, 4)), (46, 58), (0, 24)),
    "stripes": Cut((3, 1, 4), _up_to(3, 4, 5), (40, 54), (0, 0)),
    "rings": Cut((2, 1, 3), _up_to(4, 6, 8), (36, 50), (10, 10)),
    "motif": Cut((9, 5, 9), _up_to(2, 3, 4), (44, 62), (3, 10)),
    "great-rooms": Cut((11, 7, 8), _up_to(3, 4, 5), (42, 62), (3, 12)),
}
GENTLE_CUT = Cut((0, 0, 0), _up_to(3), (44, 50), (6, 12))


def setters_temperament(recipe: Recipe, cut: Cut, marks: str | None, dice: Dice) -> Ranges:
    cells = recipe.width * recipe.height

    def drawn(least: int, most: int) -> int:
        return dice.between(least * cells, most * cells + 99) // 100

    fineness = min(dice.between(*cut.rooms), _finest(recipe, marks))
    rooms, most_marks = fineness * cells // 100, 0
    if marks != "none":
        # The finer the rooms, the less they give away, and the more is left for marks to say.
        most_marks = (
            2 + drawn(max(0, fineness - 30), fineness - (22 if is_large(recipe) else 6)) // 6
        )
    route = 6 + fineness // 2 - (6 if is_large(recipe) or marks == "triangles" else 0)
    return {
        "route": (drawn(route - 8, route + 8), cells * (60 if cells < 100 else 54) // 100),
        "painted": (cells * (32 if cells < 100 else 37) // 100, cells * 48 // 100),
        "rooms": (rooms, rooms + 2 + cells // 12),
        "lone_cells": (0, drawn(*cut.most_lone_cells)),
        "bends": (0, drawn(*cut.most_bends)),
        "straights": (drawn(*cut.least_straights), drawn(*cut.most_straights)),
        "marks": (most_marks // 2, most_marks),
        # A circle says more than a triangle, so annealing would leave few triangles.
        "circles": (0, cells if marks else 1 + most_marks * dice.between(20, 55) // 100),
        "lone_marks": (0, (2 + most_marks) * dice.between(25, 100) // 100),
        "touching_marks": (0, cells // 20 if dice.chance(15) else 0),
    }


def _finest(recipe: Recipe, marks: str | None) -> int:
    """The most rooms to 100 cells that soon settle to one answer."""
    cells = recipe.width * recipe.height
    by_size = 100 if cells <= 120 else 66 if cells <= 200 else 56 if cells <= 400 else 48
    # Each supposition in a large open grid is slow to find.
    by_size -= 8 if recipe.level is Level.EXPERT and cells > 400 else 0
    by_marks = {None: 100, "circles": 68, "triangles": 52, "none": 42}[marks]
    return min(by_size, by_marks, 66 if recipe.level is Level.EASY else 100)


def plain_temperament(recipe: Recipe, dice: Dice) -> Ranges:
    cells, marks = recipe.width * recipe.height, recipe.theme.marks
    usual_rooms = room_sizes(recipe) == DEFAULT_ROOMS
    cramped = cells < 100 or not usual_rooms
    least_painted = dice.between(39, 42) - (8 if cramped else 0)
    most_marks = 0 if marks == "none" else 2 + cells * _percent_marked(recipe, dice) // 100
    temperament = {
        "route": (cells * dice.between(22, 38) // 100, cells * (60 if cramped else 48) // 100),
        "painted": (cells * least_painted // 100, cells * 46 // 100),
        "marks": (min(most_marks // 2, cells // 12), most_marks),
    }
    if usual_rooms:
        # A large grid of the smallest rooms seldom settles to one answer.
        tightest = 160 if cells <= 400 else 180
        # Where a theme holds the marks back, larger rooms must do their work.
        cells_in_100_rooms = 290 if marks else dice.between(tightest, 240)
        temperament["rooms"] = (cells * 100 // cells_in_100_rooms, cells * 100 // 145)
    return temperament


def _percent_marked(recipe: Recipe, dice: Dice) -> int:
    """The smaller the rooms, the less they give away, and the more is left for marks to say."""
    smallest, largest = room_sizes(recipe)
    if largest == 1:
        return 55
    if smallest > 1:
        return 6
    return 25 if largest == 2 else dice.between(6, 12)


def laid_out(temperament: Ranges, layout: ClueLayout, failed: int) -> Ranges:
    """What is left of a temperament where the user draws the marks: less with each failure."""
    kept = ("rooms", "bends", "straights", "route") if not failed else ("bends",)
    most_marks = len(layout.clued) + temperament["marks"][1]
    bounds = {name: temperament[name] for name in kept if name in temperament and failed < 3}
    return bounds | {"marks": (0, most_marks)}
