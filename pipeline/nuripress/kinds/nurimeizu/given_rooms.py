"""Finds mazes in rooms that the user has drawn, for the annealer to start from."""

from functools import lru_cache
from typing import NamedTuple, cast

from nuripress.engine.search import EXHAUSTED
from nuripress.engine.view import cells_of
from nuripress.errors import WorkError
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.interfaces.parts import marked_layer
from nuripress.kinds.nurimeizu.places import (
    BLANK,
    MarkClues,
    MarkPlaces,
    image,
    named_ends,
    puzzle_of,
)
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.kinds.nurimeizu.solver import SOLVER
from nuripress.kinds.shared.probing import Probing
from nuripress.layout import ClueLayout
from nuripress.puzzle import Cell, Rows
from nuripress.recipe import Recipe

_STEPS = 20_000
_PAIRS_TRIED = 300
_GUESSES = 8


class FirstMaze(NamedTuple):
    white: tuple[Cell, ...]
    ends: tuple[Cell, ...]


NO_MAZE = FirstMaze((), ())


def draw_maze(recipe: Recipe, layout: ClueLayout, places: MarkPlaces, dice: Dice) -> FirstMaze:
    """One of the mazes that fit the layout's rooms and marks."""
    given = dict.fromkeys(places.marked, BLANK) | layout.fixed
    for _ in range(_PAIRS_TRIED):
        ends = _draw_ends(recipe, places, dice)
        marks = given | named_ends(recipe, ends)
        if not (white := _some_maze(recipe, layout, marks)):
            continue
        # The search always finds the same maze first, so marks are guessed to lead it elsewhere.
        cells = sorted((places.circles & places.triangles).difference(ends))
        for _ in range(min(_GUESSES, len(cells))):
            guessed = marks | {dice.choice(cells): dice.choice((CIRCLE, TRIANGLE))}
            if other := _some_maze(recipe, layout, guessed):
                marks, white = guessed, other
        return FirstMaze(white, ends)
    raise WorkError("no maze was found that fits the layout's rooms and marks; free some of them")


def _draw_ends(recipe: Recipe, places: MarkPlaces, dice: Dice) -> tuple[Cell, Cell]:
    symmetry = "point" if recipe.theme.corners else recipe.theme.symmetry
    one = dice.choice(sorted(places.fixed_ends or places.ends))
    if symmetry:
        return one, image(recipe, symmetry, one)
    return one, dice.choice(sorted(places.fixed_ends - {one} or places.ends - {one}))


def _some_maze(recipe: Recipe, layout: ClueLayout, marks: MarkClues) -> tuple[Cell, ...]:
    """Its white cells. Empty if there is none, or if the search ran out of steps."""
    search = Probing(SOLVER, puzzle_of(recipe, layout.rooms, marks))
    search.run(_STEPS)
    rows = cast(Rows, next(iter(search.answers()), ()))
    return tuple(cells_of(marked_layer(rows)[1]))


@lru_cache(maxsize=8)
def clashing_marks(recipe: Recipe, layout: ClueLayout) -> list[Cell]:
    """Marks that no maze in the layout's rooms can satisfy together, if such are proved."""

    def clash(marks: MarkClues) -> bool:
        search = Probing(SOLVER, puzzle_of(recipe, layout.rooms, marks))
        return search.run(_STEPS) == EXHAUSTED and not search.answers()

    marks: MarkClues = dict.fromkeys(layout.clued, BLANK)
    if len(marks) < 2:
        return []
    # Until S and G are known, any two marks stand in for them, and all only keep their rooms white.
    known = layout.where(START) and layout.where(GOAL)
    marks |= layout.fixed if known else zip(layout.clued[:2], (START, GOAL), strict=True)
    if not clash(marks):
        return []
    for cell in [cell for cell, mark in marks.items() if mark not in (START, GOAL)]:
        if clash(fewer := {at: mark for at, mark in marks.items() if at != cell}):
            marks = fewer
    return sorted(marks)
