"""The Nurimeizu layouts that cannot work, and the cells at fault."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, product

from nuripress.formats.notation import at
from nuripress.kinds.interfaces.cell_sets import sides
from nuripress.kinds.nurimeizu.given_rooms import clashing_marks
from nuripress.kinds.nurimeizu.places import places_for
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.kinds.nurimeizu.trial import shortest_loop
from nuripress.layout import ClueLayout
from nuripress.puzzle import Cell
from nuripress.recipe import Recipe


def layout_refusal(recipe: Recipe) -> str | None:
    if (layout := recipe.theme.layout) is None:
        return None
    faults = chain(_mark_faults(recipe, layout), _maze_faults(layout), _room_faults(recipe, layout))
    return next(faults, None)


def _listed(cells: Iterable[Cell]) -> str:
    named = list(map(at, sorted(cells)))
    return "; ".join(named[:8]) + ("; and more" if named[8:] else "")


def _mark_faults(recipe: Recipe, layout: ClueLayout) -> Iterator[str]:
    for end in (START, GOAL):
        if len(cells := layout.where(end)) > 1:
            yield f"the layout has more than one {end} ({_listed(cells)}); keep one"
    places = places_for(recipe, recipe.theme.marks)
    if len(places.fixed_ends) > 2 or not places.fixed_ends <= places.ends:
        given = layout.where(START) + layout.where(GOAL)
        yield f"the theme does not let S and G stand as the layout has them ({_listed(given)})"
    if len(places.ends) < 2:
        yield "the layout has no two cells where S and G may stand; add them, or * or + for them"
    only_ends = places.marked - places.circles - places.triangles
    if barred := only_ends - places.ends:
        yield f"the layout and the theme disagree on whether a mark stands at {_listed(barred)}"
    if len(only_ends | places.fixed_ends) > 2:
        yield f"the theme allows only S and G, and the layout has marks at {_listed(only_ends)}"


def _maze_faults(layout: ClueLayout) -> Iterator[str]:
    white = set(layout.clued)
    if rooms := layout.rooms:
        marked = {rooms[row][column] for row, column in white}
        grid = product(range(layout.height), range(layout.width))
        white = {(row, column) for row, column in grid if rooms[row][column] in marked}
    if loop := shortest_loop(white, white):
        shape = "a 2x2 block" if len(loop) == 4 else "a loop"
        yield f"the layout's marks keep {shape} white ({_listed(loop)})"
    fixed = layout.fixed
    route = {cell for cell, mark in fixed.items() if mark != TRIANGLE}
    for cell in sorted(route):
        needed = 2 if fixed[cell] == CIRCLE else 1
        inside = [
            (y, x) for y, x in sides(cell) if 0 <= y < layout.height and 0 <= x < layout.width
        ]
        if len(beside := route.intersection(inside)) > needed:
            yield f"the route would branch at {at(cell)}, to the marks at {_listed(beside)}"
        if sum(fixed.get(side) != TRIANGLE for side in inside) < needed:
            yield f"triangles shut the route out of {at(cell)}"


def _room_faults(recipe: Recipe, layout: ClueLayout) -> Iterator[str]:
    if not (rooms := layout.rooms):
        return
    for row, column in product(range(layout.height - 1), range(layout.width - 1)):
        if len({*rooms[row][column : column + 2], *rooms[row + 1][column : column + 2]}) == 1:
            yield f"one room fills the 2x2 block at {at((row, column))}, so no colour suits it"
    if recipe.theme.rooms:
        (smallest, largest), sizes = recipe.theme.rooms, Counter(chain(*rooms))
        for row, column in product(range(layout.height), range(layout.width)):
            if not smallest <= sizes[rooms[row][column]] <= largest:
                yield f"the room at {at((row, column))} is outside the theme's range of sizes"
    if cells := clashing_marks(recipe, layout):
        yield f"no maze fits the layout's rooms together with its marks at {_listed(cells)}"
