"""Holds a draft to the bounds of its temperament.

Left alone, annealing shortens the route, merges rooms and puts a mark in every corridor.
"""

from nuripress.engine.board import Board
from nuripress.engine.draft import penalised_cells, style_penalty
from nuripress.engine.geometry import neighbours
from nuripress.engine.kernel import inline
from nuripress.kinds.nurimeizu.doors import bends, in_larger_rooms, straights
from nuripress.kinds.nurimeizu.draft import Bounds, MazeDraft, count_rooms, pools, unmarked
from nuripress.kinds.nurimeizu.partition import broken_pattern
from nuripress.kinds.shared.placement import crowding, if_too_many, outside


@style_penalty.register
def _style_penalty(draft: MazeDraft) -> int:
    return _maze_penalty(draft) + _rooms_penalty(draft) + _marks_penalty(draft)


@penalised_cells.register
def _penalised_cells(draft: MazeDraft) -> Board:
    style, doors = draft.style, draft.rooms.doors
    return (
        if_too_many(bends(doors), style.bends.most)
        | if_too_many(straights(doors), style.straights.most)
        | if_too_many(draft.inside - in_larger_rooms(doors), style.lone_cells.most)
    )


@inline
def _beyond(bounds: Bounds, cells: Board) -> int:
    return outside(cells.count(), bounds.least, bounds.most)


@inline
def _maze_penalty(draft: MazeDraft) -> int:
    style, white = draft.style, draft.white
    long_route = 0 if style.drawn_by_user else (3 * draft.longest + 3) // 4
    return (
        6 * pools(draft).count()
        + outside(draft.route.count(), max(style.route.least, long_route), style.route.most)
        + _beyond(style.painted, draft.inside - white)
    )


@inline
def _rooms_penalty(draft: MazeDraft) -> int:
    style, doors = draft.style, draft.rooms.doors
    return (
        2 * (draft.rooms.misfits | broken_pattern(draft.rooms)).count()
        + outside(count_rooms(draft), style.rooms.least, style.rooms.most)
        + _beyond(style.lone_cells, draft.inside - in_larger_rooms(doors))
        + _beyond(style.bends, bends(doors))
        + _beyond(style.straights, straights(doors))
    )


@inline
def _marks_penalty(draft: MazeDraft) -> int:
    style, marks = draft.style, draft.marks | draft.ends
    return (
        3 * (unmarked(draft).count() + (unmarked(draft) - draft.white).count())
        + _beyond(style.marks, draft.marks)
        + _beyond(style.circles, draft.marks & draft.route)
        + _beyond(style.lone_marks, marks - in_larger_rooms(draft.rooms.doors))
        + _beyond(style.touching_marks, marks & neighbours(marks))
        + (0 if style.drawn_by_user else crowding(draft, draft.marks))
    )
