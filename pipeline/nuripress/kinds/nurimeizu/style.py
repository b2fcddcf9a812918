"""Keeps a Nurimeizu looking like a published one.

Left alone, annealing shortens the route, merges rooms and puts a mark in every corridor.
"""

from nuripress.engine.anneal import style_penalty
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.random import Random, between
from nuripress.kinds.nurimeizu.draft import MazeDraft, pools
from nuripress.kinds.nurimeizu.recipes import DEFAULT_ROOMS
from nuripress.kinds.shared.placement import crowding, outside


@kernel
def draw_style(draft: MazeDraft, random: Random) -> None:
    style, cells = draft.style, draft.width * draft.height
    usual_rooms = (draft.rooms.smallest, draft.rooms.largest) == DEFAULT_ROOMS
    cramped = cells < 100 or not usual_rooms
    style.least_route = cells * between(random, 22, 38) // 100
    style.most_route = cells * (60 if cramped else 48) // 100
    style.least_painted = cells * (between(random, 39, 42) - (8 if cramped else 0)) // 100
    style.most_painted = cells * 46 // 100
    style.fewest_rooms, style.most_rooms = 0, cells
    if usual_rooms:
        # Where a theme holds the marks back, larger rooms must do their work.
        free_marks = draft.circles_allowed and draft.triangles_allowed
        # A large grid of the smallest rooms seldom settles to one answer.
        tightest = 160 if cells <= 400 else 180
        style.fewest_rooms = cells * 100 // (between(random, tightest, 240) if free_marks else 290)
        style.most_rooms = cells * 100 // 145
    style.fewest_marks = style.most_marks = 0
    if draft.circles_allowed or draft.triangles_allowed:
        style.most_marks = 2 + cells * _percent_marked(draft, random) // 100
        style.fewest_marks = min(style.most_marks // 2, cells // 12)


@inline
def _percent_marked(draft: MazeDraft, random: Random) -> int:
    """The smaller the rooms, the less they give away, and the more is left for marks to say."""
    if draft.rooms.largest == 1:
        return 55
    if draft.rooms.smallest > 1:
        return 6
    return 25 if draft.rooms.largest == 2 else between(random, 6, 12)


@style_penalty.register
def _style_penalty(draft: MazeDraft) -> int:
    style, cells, doors = draft.style, draft.width * draft.height, draft.rooms.doors
    least_route = max(style.least_route, (3 * draft.longest + 3) // 4)
    rooms = cells - doors.east.count() - doors.south.count()
    return (
        6 * pools(draft).count()
        + 2 * draft.rooms.misfits.count()
        + outside(draft.route.count(), least_route, style.most_route)
        + outside(cells - draft.white.count(), style.least_painted, style.most_painted)
        + outside(rooms, style.fewest_rooms, style.most_rooms)
        + outside(draft.marks.count(), style.fewest_marks, style.most_marks)
        + crowding(draft, draft.marks)
    )
