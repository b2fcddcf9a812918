"""Composes a Nurimeizu: the way from a recipe and its idea to a draft, and back."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import get_type_hints

from nuripress.engine.draft import expect_answer, load_clues, missing_steps
from nuripress.engine.findings import Findings
from nuripress.engine.view import View, bits_of, cells_of
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows
from nuripress.kinds.nurimeizu import sketching, style  # noqa: F401 (they register hooks)
from nuripress.kinds.nurimeizu.draft import Bounds, MazeDraft, MazeStyle
from nuripress.kinds.nurimeizu.ideas import draw_idea, idea_of, is_rare_expert
from nuripress.kinds.nurimeizu.layouts import layout_refusal
from nuripress.kinds.nurimeizu.marks import finished
from nuripress.kinds.nurimeizu.partition import LARGEST_ROOM
from nuripress.kinds.nurimeizu.patterns import Pattern
from nuripress.kinds.nurimeizu.places import MarkClues, named_ends, places_for
from nuripress.kinds.nurimeizu.recipes import refusal
from nuripress.kinds.nurimeizu.rooms import Rooms, rooms_within
from nuripress.kinds.nurimeizu.rules import CIRCLE, TRIANGLE
from nuripress.kinds.nurimeizu.survey import SurveyedMaze
from nuripress.kinds.shared.placement import SYMMETRIES
from nuripress.puzzle import Cell, Level
from nuripress.recipe import Recipe

_BOUNDED = [name for name, hint in get_type_hints(MazeStyle).items() if hint is Bounds]


@load_clues.register
def _load_clues(draft: MazeDraft, maze: SurveyedMaze) -> None:
    maze.doors.copy_from(draft.rooms.doors)
    maze.start, maze.ends, maze.marks = draft.ends.lowest(), draft.ends, draft.ends | draft.marks
    maze.circles, maze.triangles = draft.marks & draft.route, draft.marks - draft.route


@expect_answer.register
def _expect_answer(draft: MazeDraft, found: Findings) -> None:
    found.may_paint, found.may_whiten = draft.inside - draft.white, draft.white


@missing_steps.register
def _missing_steps(draft: MazeDraft, maze: SurveyedMaze) -> int:
    return max(0, draft.route_steps - maze.route_steps)


def _configure(recipe: Recipe, draft: View) -> None:
    idea, cells = idea_of(recipe), recipe.width * recipe.height
    draft.symmetry, draft.end_symmetry = SYMMETRIES[idea.symmetry], SYMMETRIES[idea.end_symmetry]
    for name, places in (
        places_for(recipe, idea.marks, idea.end_places, idea.mark_places)._asdict().items()
    ):
        setattr(draft.places, name, bits_of(places, recipe.height))
    draft.first_white, draft.first_ends = (bits_of(part, recipe.height) for part in idea.first_maze)
    for name in _BOUNDED:
        bounds = getattr(draft.style, name)
        bounds.least, bounds.most = idea.temperament.get(name, (0, cells))
    draft.style.drawn_by_user = recipe.theme.layout is not None
    draft.rooms.sizes = sum(1 << size for size in idea.sizes if size <= LARGEST_ROOM)
    _lay_pattern(recipe, idea.pattern, draft.rooms)
    draft.route_steps = 1 + cells // (50 * idea.sizes[0] ** 2) if idea.guided else 0


def _lay_pattern(recipe: Recipe, pattern: Pattern, rooms: View) -> None:
    def board(cells: Iterable[Cell]) -> list[int]:
        return bits_of(cells, recipe.height)

    drawn = {cell: room for room in pattern.rooms for cell in room}
    free = [
        cell for cell in product(range(recipe.height), range(recipe.width)) if cell not in drawn
    ]
    rooms.pattern.east = board((y, x) for (y, x), room in drawn.items() if (y, x + 1) in room)
    rooms.pattern.south = board((y, x) for (y, x), room in drawn.items() if (y + 1, x) in room)
    rooms.movable.east = board(
        (y, x) for y, x in free if (y, x + 1) not in drawn and pattern.runs_across(y, x)
    )
    rooms.movable.south = board(
        (y, x) for y, x in free if (y + 1, x) not in drawn and pattern.runs_down(y, x)
    )


def _tuning(recipe: Recipe) -> Tuning:
    cells, theme = recipe.width * recipe.height, recipe.theme
    strict = theme.rooms or theme.marks or theme.symmetry or theme.corners or theme.layout
    expert, rare = recipe.level is Level.EXPERT, is_rare_expert(recipe)
    if theme.layout and theme.layout.rooms:
        # Few revisions fit given rooms, so many first mazes each get a short turn.
        return Tuning(40 * cells, 1_000_000, 75, idea_steps=40 * cells, test_work=cells * 100)
    tuning = Tuning(
        # A stuck draft is sooner replaced than mended, unless a theme makes good drafts rare.
        patience=50 * cells if strict else min(50 * cells, 3000),
        max_steps=(8_000_000 if rare else 2_000_000) + 2000 * cells,
        idea_steps=None if theme.rooms else 20_000 + 100 * cells if strict else 15_000 + 50 * cells,
        use_penalty=8 if rare or not expert else 4,
        suppose_within=120 if rare else 50,
        style_temperature=20 if cells <= 100 else 4,
        test_work=cells * (1500 if expert else 50),
    )
    if expert and not rare and _thins_to_expert(recipe):
        return replace(tuning, drafted_at=Level.MEDIUM, use_penalty=0, test_work=cells * 200)
    return tuning


def _thins_to_expert(recipe: Recipe) -> bool:
    """A large medium puzzle comes to need enough suppositions as it loses its spare marks."""
    theme = recipe.theme
    is_thinned = theme.style != "gentle" and not theme.layout and theme.marks != "none"
    return is_thinned and recipe.width * recipe.height > 300 and not theme.needs


def _read(recipe: Recipe, draft: View) -> Composed | None:
    route = set(cells_of(draft.route))
    marks: MarkClues = {
        cell: CIRCLE if cell in route else TRIANGLE for cell in cells_of(draft.marks)
    }
    marks |= named_ends(recipe, cells_of(draft.ends))
    puzzle = finished(recipe, _rooms(recipe, draft.rooms.doors), marks)
    painted = [inside & ~white for inside, white in zip(draft.inside, draft.white, strict=True)]
    return (puzzle, painted_rows(painted, recipe.width, recipe.height)) if puzzle else None


def _rooms(recipe: Recipe, doors: View) -> Rooms:
    def walls(rows: list[int], width: int, height: int) -> list[bool]:
        return [not bits >> column & 1 for bits in rows[:height] for column in range(width)]

    width, height = recipe.width, recipe.height
    beside, below = walls(doors.east, width - 1, height), walls(doors.south, width, height - 1)
    return rooms_within(width, height, beside, below)


def _refusal(recipe: Recipe) -> str | None:
    return refusal(recipe) or layout_refusal(recipe)


COMPOSER = Composer(MazeDraft, _configure, _tuning, _read, _refusal, draw_idea=draw_idea)
