"""What one Nurimeizu is about: how its rooms are cut, and where its marks stand.

The weights are about the shares that setters give each idea.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import product

from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.nurimeizu import patterns
from nuripress.kinds.nurimeizu.given_rooms import NO_MAZE, FirstMaze, draw_maze
from nuripress.kinds.nurimeizu.patterns import Pattern, depth
from nuripress.kinds.nurimeizu.places import corners, places_for
from nuripress.kinds.nurimeizu.recipes import room_sizes
from nuripress.kinds.nurimeizu.temperaments import (
    CUTS,
    GENTLE_CUT,
    Ranges,
    is_large,
    laid_out,
    plain_temperament,
    setters_temperament,
)
from nuripress.layout import ClueLayout
from nuripress.puzzle import Cell, Level
from nuripress.recipe import Idea, Recipe

_IDEAS_BEFORE_PLAIN = 5
_PATTERNS = {
    "stripes": patterns.stripes,
    "rings": patterns.rings,
    "motif": patterns.motif,
    "great-rooms": patterns.great_rooms,
}
_SYMMETRIES = {"half-turn": "point", "mirror": "mirror"}


@dataclass(frozen=True)
class MazeIdea(Idea):
    temperament: Ranges
    sizes: tuple[int, ...]
    """The cells that a room may have."""
    pattern: Pattern
    marks: str | None
    symmetry: str | None
    end_symmetry: str | None
    end_places: tuple[Cell, ...] = ()
    mark_places: tuple[Cell, ...] = ()
    """Where S and G may stand, and the other marks, unless anywhere."""
    first_maze: FirstMaze = NO_MAZE
    guided: bool = False
    """Whether the marks must matter as clues to the route."""


def idea_of(recipe: Recipe) -> MazeIdea:
    assert isinstance(recipe.idea, MazeIdea)
    return recipe.idea


def draw_idea(recipe: Recipe, dice: Dice, failed: int) -> MazeIdea:
    theme, idea = recipe.theme, _plain_idea(recipe, dice)
    if theme.layout and theme.layout.rooms:
        return _in_given_rooms(recipe, theme.layout, idea, dice)
    # Rooms of sizes that the user chose leave little room for more wishes.
    tries = 1 if theme.rooms else _IDEAS_BEFORE_PLAIN
    if theme.style == "gentle" or (theme.style == "varied" and failed < tries):
        if not (theme.layout or theme.symmetry or theme.corners):
            idea = _with_placing(recipe, idea, dice)
            idea = idea if idea.symmetry else _with_lines(recipe, idea, dice)
        if not theme.rooms:
            idea = _with_cut(recipe, idea, dice)
    guided = recipe.level is not Level.EASY and idea.marks != "none"
    if theme.layout:
        temperament = laid_out(idea.temperament, theme.layout, failed)
        return replace(idea, temperament=temperament, guided=guided and not failed)
    return replace(idea, guided=guided)


def is_rare_expert(recipe: Recipe) -> bool:
    """Without rooms of one cell, the hard techniques finish nearly every draft."""
    return recipe.level is Level.EXPERT and room_sizes(recipe)[0] > 1


def _plain_idea(recipe: Recipe, dice: Dice) -> MazeIdea:
    theme, (smallest, largest) = recipe.theme, room_sizes(recipe)
    if is_rare_expert(recipe):
        largest = min(largest, 3 if recipe.width * recipe.height < 49 else 4)
    return MazeIdea(
        "",
        plain_temperament(recipe, dice),
        tuple(range(smallest, largest + 1)),
        Pattern(),
        theme.marks,
        theme.symmetry,
        "point" if theme.corners else theme.symmetry,
    )


def _in_given_rooms(recipe: Recipe, layout: ClueLayout, idea: MazeIdea, dice: Dice) -> MazeIdea:
    rooms = defaultdict(list)
    for row, numbers in enumerate(layout.rooms or ()):
        for column, number in enumerate(numbers):
            rooms[number].append((row, column))
    return replace(
        idea,
        temperament={},
        sizes=(1,),
        pattern=Pattern(tuple(map(frozenset, rooms.values()))),
        first_maze=draw_maze(recipe, layout, places_for(recipe, idea.marks), dice),
    )


def _named(idea: MazeIdea, name: str) -> MazeIdea:
    return replace(idea, name=", ".join(filter(None, (idea.name, name))))


def _with_placing(recipe: Recipe, idea: MazeIdea, dice: Dice) -> MazeIdea:
    """Most setters put S opposite G, even where the other marks fall as they may."""
    large = is_large(recipe)
    name = dice.weighted(
        {
            "half-turn": 20 if large else 33,
            "mirror": 4,
            "opposite-ends": 18 if large else 42,
            "facing-ends": 8,
            "": 30 if large else 13,
        }
    )
    if not name:
        return idea
    symmetry = "mirror" if name in ("mirror", "facing-ends") else "point"
    return replace(
        _named(idea, name),
        symmetry=_SYMMETRIES.get(name),
        end_symmetry=symmetry,
        end_places=_end_places(recipe, symmetry, dice),
    )


def _with_lines(recipe: Recipe, idea: MazeIdea, dice: Dice) -> MazeIdea:
    name = dice.weighted({"lattice": 11, "diagonals": 9, "": 80})
    down, right, slope = dice.below(2), dice.below(4), dice.choice((-1, 1))
    cells = product(range(recipe.height), range(recipe.width))
    if name == "lattice":
        places = tuple((y, x) for y, x in cells if (y % 2, x % 2) == (down, right % 2))
    else:
        places = tuple((y, x) for y, x in cells if (x + slope * y) % 4 == right)
    return replace(_named(idea, name), mark_places=places) if name else idea


def _end_places(recipe: Recipe, symmetry: str, dice: Dice) -> tuple[Cell, ...]:
    """Corners, or else any cell at one distance from the rim."""
    width, height = recipe.width, recipe.height
    if dice.chance(32):
        return corners(recipe)[::3] if symmetry == "point" else corners(recipe)
    # Mirror images in the middle columns would touch, which leaves no route.
    gap = 2 if symmetry == "mirror" else 0
    ring = dice.below(min(width - gap, height) // 2)
    columns = [column for column in range(width) if abs(2 * column + 1 - width) >= gap]
    cells = ((row, column) for row in range(height) for column in columns)
    if symmetry == "point" and dice.chance(85):
        # A maze is read as a page is: from the upper left to the lower right.
        cells = ((y, x) for y, x in cells if (2 * y + 1 - height) * (2 * x + 1 - width) >= 0)
    return tuple(cell for cell in cells if depth(width, height, cell) == ring)


def _with_cut(recipe: Recipe, idea: MazeIdea, dice: Dice) -> MazeIdea:
    if recipe.theme.style == "gentle":
        name, cut = "", GENTLE_CUT
    else:
        name = dice.weighted({name: cut.weight(recipe) for name, cut in CUTS.items()})
        cut = CUTS[name]
    if name in _PATTERNS:
        idea = replace(idea, pattern=_PATTERNS[name](recipe.width, recipe.height, dice))
        name = "" if idea.pattern == Pattern() else name
    idea = _named(idea, name)
    if not (recipe.theme.marks or recipe.theme.layout or recipe.theme.style == "gentle"):
        # Triangles say too little to settle small rooms.
        marks = dice.weighted({None: 86, "circles": 10, "triangles": 8 * (cut.rooms[0] <= 44)})
        name = f"only-{marks}" if marks else ""
        idea = replace(_named(idea, name), marks=marks)
    temperament = setters_temperament(recipe, cut, idea.marks, dice)
    temperament["bends"] = (0, temperament["bends"][1] + idea.pattern.bends())
    return replace(idea, temperament=temperament, sizes=dice.choice(cut.sizes))
