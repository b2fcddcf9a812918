"""Composes a Nurimeizu: the first sketch, and the way from a recipe to a draft and back."""

from nuripress.engine.anneal import load_clues, missing_steps, sketch
from nuripress.engine.board import Board, cell_at
from nuripress.engine.kernel import kernel
from nuripress.engine.random import Random, any_of, between, chance
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows
from nuripress.kinds.nurimeizu.carving import farthest, grow_maze, longest_path
from nuripress.kinds.nurimeizu.draft import MazeDraft, find_route, with_images
from nuripress.kinds.nurimeizu.marks import Marks, finished
from nuripress.kinds.nurimeizu.partition import LARGEST_ROOM, alike, refit, toggle_door
from nuripress.kinds.nurimeizu.recipes import refusal, room_sizes
from nuripress.kinds.nurimeizu.rooms import Rooms, rooms_within
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.kinds.nurimeizu.style import draw_style
from nuripress.kinds.nurimeizu.survey import SurveyedMaze
from nuripress.kinds.shared.placement import NO_SYMMETRY, SYMMETRIES
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme


@sketch.register
def _sketch(draft: MazeDraft, random: Random) -> None:
    draw_style(draft, random)
    none = draft.marks = draft.ends = draft.inside.none()
    while draft.ends.count() != 2 or draft.ends - draft.white:
        draft.white = grow_maze(random, draft.inside, between(random, 85, 100))
        draft.ends = _ends(draft, random)
    draft.longest = longest_path(draft.white)
    find_route(draft)
    rooms = draft.rooms
    rooms.doors.east = rooms.doors.south = rooms.misfits = none
    for spot in draft.inside:
        if chance(random, 50) and rooms.largest > 1:
            toggle_door(rooms.doors, spot, any_of(random, alike(spot, draft.white, draft.inside)))
        refit(rooms, random, draft.white, draft.inside, spot)
    refit(rooms, random, draft.white, draft.inside, draft.inside)


@kernel
def _ends(draft: MazeDraft, random: Random) -> Board:
    """Cells for S and G. The theme may put them on paint, or both on one cell."""
    white, last_row, last_column = draft.white, draft.height - 1, draft.width - 1
    if draft.corners:
        top = 0 if chance(random, 50) else last_column
        return white.only(cell_at(0, top)) | white.only(cell_at(last_row, last_column - top))
    one = any_of(random, farthest(any_of(random, white), white)[0])
    if draft.symmetry != NO_SYMMETRY:
        return with_images(draft, one)
    return one | any_of(random, farthest(one, white)[0])


@load_clues.register
def _load_clues(draft: MazeDraft, maze: SurveyedMaze) -> None:
    maze.doors.copy_from(draft.rooms.doors)
    maze.start, maze.ends, maze.marks = draft.ends.lowest(), draft.ends, draft.ends | draft.marks
    maze.circles, maze.triangles = draft.marks & draft.route, draft.marks - draft.route


@missing_steps.register
def _missing_steps(draft: MazeDraft, maze: SurveyedMaze) -> int:
    return max(0, draft.route_steps - maze.route_steps)


def _is_rare_expert(recipe: Recipe) -> bool:
    """Without rooms of one cell, the hard techniques finish nearly every draft."""
    return recipe.level is Level.EXPERT and room_sizes(recipe)[0] > 1


def _configure(recipe: Recipe, draft: View) -> None:
    theme = recipe.theme
    draft.symmetry, draft.corners = SYMMETRIES[theme.symmetry], theme.corners
    draft.circles_allowed = theme.marks in (None, "circles")
    draft.triangles_allowed = theme.marks in (None, "triangles")
    smallest, largest = room_sizes(recipe)
    cells = recipe.width * recipe.height
    if _is_rare_expert(recipe):
        largest = min(largest, 3 if cells < 49 else 4)
    draft.rooms.smallest, draft.rooms.largest = smallest, min(largest, LARGEST_ROOM)
    guided = recipe.level is not Level.EASY and theme.marks != "none"
    draft.route_steps = 1 + cells // (50 * smallest**2) if guided else 0


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    # A stuck draft is sooner replaced than mended, unless a theme makes good drafts rare.
    patience = min(50 * cells, 3000) if recipe.theme == Theme() else 50 * cells
    expert, rare = recipe.level is Level.EXPERT, _is_rare_expert(recipe)
    return Tuning(
        patience,
        max_steps=(8_000_000 if rare else 2_000_000) + 2000 * cells,
        # A high price for a missing supposition keeps drafts wide open, where tests are slowest.
        use_penalty=4 if expert and not rare else 8,
        test_work=cells * (1500 if expert else 50),
    )


def _read(recipe: Recipe, draft: View) -> Composed | None:
    route = set(cells_of(draft.route))
    marks: Marks = {cell: CIRCLE if cell in route else TRIANGLE for cell in cells_of(draft.marks)}
    marks |= zip(cells_of(draft.ends), (START, GOAL), strict=True)
    puzzle = finished(recipe, _rooms(recipe, draft.rooms.doors), marks)
    painted = [inside & ~white for inside, white in zip(draft.inside, draft.white, strict=True)]
    return (puzzle, painted_rows(painted, recipe.width, recipe.height)) if puzzle else None


def _rooms(recipe: Recipe, doors: View) -> Rooms:
    def walls(rows: list[int], width: int, height: int) -> list[bool]:
        return [not bits >> column & 1 for bits in rows[:height] for column in range(width)]

    width, height = recipe.width, recipe.height
    beside, below = walls(doors.east, width - 1, height), walls(doors.south, width, height - 1)
    return rooms_within(width, height, beside, below)


COMPOSER = Composer(MazeDraft, _configure, _tuning, _read, refusal)
