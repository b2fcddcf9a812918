"""Where a theme and its layout let marks stand."""

from collections.abc import Iterable
from itertools import chain, product
from typing import NamedTuple

from nuripress.kinds.interfaces.parts import puzzle_with
from nuripress.kinds.nurimeizu.rooms import Rooms
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.layout import ANY_CLUE, FREE, ClueLayout
from nuripress.puzzle import Cell, Clue, Puzzle
from nuripress.recipe import Recipe

MarkClues = dict[Cell, Clue]

BLANK: Clue = "blank"
"""The solver keeps the room of a mark white even if it knows nothing else of that mark."""


class MarkPlaces(NamedTuple):
    """The cells for each board of `draft.Places`."""

    ends: set[Cell]
    circles: set[Cell]
    triangles: set[Cell]
    fixed_ends: set[Cell]
    marked: set[Cell]


def image(recipe: Recipe, symmetry: str | None, cell: Cell) -> Cell:
    row, column = cell
    if symmetry == "point":
        row = recipe.height - 1 - row
    return row, recipe.width - 1 - column if symmetry else column


def places_for(
    recipe: Recipe,
    marks: str | None,
    end_places: Iterable[Cell] = (),
    mark_places: Iterable[Cell] = (),
) -> MarkPlaces:
    """`marks` is the sort allowed, as in a theme. An idea may hold them, or S and G, to places."""
    grid, layout = set(product(range(recipe.height), range(recipe.width))), recipe.theme.layout
    cells = set(mark_places) or grid
    places = MarkPlaces(
        set(corners(recipe) if recipe.theme.corners else end_places) or grid,
        cells if marks in (None, "circles") else set(),
        cells if marks in (None, "triangles") else set(),
        set(),
        set(),
    )
    return _within(recipe, layout, places) if layout else places


def _within(recipe: Recipe, layout: ClueLayout, places: MarkPlaces) -> MarkPlaces:
    def holding(*signs: Clue) -> set[Cell]:
        return set(chain(*map(layout.where, signs)))

    def images(cells: set[Cell], symmetry: str | None) -> set[Cell]:
        return {image(recipe, symmetry, cell) for cell in cells}

    symmetry = recipe.theme.symmetry
    end_symmetry = "point" if recipe.theme.corners else symmetry
    fixed, marked, open_cells = holding(START, GOAL), set(layout.clued), holding(ANY_CLUE, FREE)
    ends = places.ends & (open_cells | fixed)
    if end_symmetry:
        ends &= images(ends, end_symmetry)
        ends = {cell for cell in ends if cell != image(recipe, end_symmetry, cell)}
    return MarkPlaces(
        ends,
        places.circles & (open_cells | holding(CIRCLE)),
        places.triangles & (open_cells | holding(TRIANGLE)),
        fixed | images(fixed, end_symmetry),
        marked | images(marked, symmetry),
    )


def named_ends(recipe: Recipe, ends: Iterable[Cell]) -> dict[Cell, Clue]:
    """S comes first in reading order, unless the layout has it otherwise."""
    first, last = sorted(ends)
    fixed = recipe.theme.layout.fixed if recipe.theme.layout else {}
    if fixed.get(first) == GOAL or fixed.get(last) == START:
        first, last = last, first
    return {first: START, last: GOAL}


def corners(recipe: Recipe) -> tuple[Cell, ...]:
    rows, columns = (0, recipe.height - 1), (0, recipe.width - 1)
    return tuple((row, column) for row in rows for column in columns)


def puzzle_of(recipe: Recipe, rooms: Rooms | None, marks: MarkClues) -> Puzzle:
    return puzzle_with(recipe, marks, rooms=rooms)
