"""A maze with its rooms and marks, and the small changes that keep it an answer.

A mark is a circle while the route passes it and a triangle otherwise.
"""

from nuripress.engine.anneal import Draft, revise
from nuripress.engine.board import Board
from nuripress.engine.geometry import block_cells, full_blocks, spread, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct
from nuripress.engine.random import Random, any_of, below, chance
from nuripress.kinds.nurimeizu.carving import flip, longest_path
from nuripress.kinds.nurimeizu.doors import rooms_of
from nuripress.kinds.nurimeizu.partition import Partition, alike, refit, toggle_door, wall_in
from nuripress.kinds.nurimeizu.route import paths_between
from nuripress.kinds.shared.placement import NO_SYMMETRY, images


class MazeStyle(Struct):
    """The bounds that one puzzle keeps to, in cells. Each is drawn afresh, to give variety."""

    least_route: int
    most_route: int
    least_painted: int
    most_painted: int
    fewest_rooms: int
    most_rooms: int
    fewest_marks: int
    most_marks: int


class MazeDraft(Draft):
    symmetry: int
    corners: bool
    circles_allowed: bool
    triangles_allowed: bool
    route_steps: int
    """How often the solver must need to reason about the route."""
    style: MazeStyle
    rooms: Partition
    white: Board
    ends: Board
    marks: Board
    """The circles and triangles."""
    route: Board
    longest: int
    """The cells on the longest path of the maze."""


@inline
def pools(draft: MazeDraft) -> Board:
    """2x2 blocks that are all painted. A new sketch may have some, until its style is mended."""
    return full_blocks(draft.inside - draft.white)


@inline
def with_images(draft: MazeDraft, cells: Board) -> Board:
    if draft.symmetry == NO_SYMMETRY:
        return cells
    return cells | images(draft, draft.symmetry, cells)


@revise.register
def _revise(draft: MazeDraft, random: Random, focus: Board) -> bool:
    faults = block_cells(pools(draft)) | draft.rooms.misfits
    spot = any_of(random, spread(faults if faults and chance(random, 70) else focus) & draft.inside)
    move = below(random, 100)
    if move < 3:
        return _move_end(draft, random)
    if move < 20:
        return _move_mark(draft, random, spot)
    if move < 55:
        return _move_wall(draft, random, spot)
    return _move_paint(draft, random, spot)


@kernel
def _move_end(draft: MazeDraft, random: Random) -> bool:
    old = any_of(random, draft.ends)
    reach = spread_diagonally(spread(old)) if chance(random, 70) else draft.inside
    new = any_of(random, reach & draft.white)
    draft.ends = with_images(draft, new if draft.symmetry else draft.ends ^ old ^ new)
    if draft.corners or draft.ends.count() != 2 or draft.ends - draft.white:
        return False
    find_route(draft)
    return True


@kernel
def _move_mark(draft: MazeDraft, random: Random, spot: Board) -> bool:
    """Remove the mark at `spot`, or put one there, new or from close by."""
    before = draft.marks
    if spot & before:
        draft.marks -= with_images(draft, spot)
        return True
    spot = with_images(draft, spot)
    if spot - _places_for_marks(draft):
        return False
    near = before & spread_diagonally(spread(spot))
    if near and chance(random, 70):
        draft.marks -= with_images(draft, any_of(random, near))
    elif (before | spot).count() > draft.style.most_marks:
        draft.marks -= with_images(draft, any_of(random, before))
    draft.marks |= spot
    return True


@kernel
def _move_wall(draft: MazeDraft, random: Random, spot: Board) -> bool:
    doors = draft.rooms.doors
    other = any_of(random, alike(spot, draft.white, draft.inside))
    if not other:
        return False
    toggle_door(doors, spot, other)
    refit(draft.rooms, random, draft.white, draft.inside, spot | other)
    return True


@kernel
def _move_paint(draft: MazeDraft, random: Random, spot: Board) -> bool:
    before, old_pools = draft.white, pools(draft)
    draft.white = flip(random, before, draft.inside, spot)
    if pools(draft) - old_pools:
        spot = any_of(random, block_cells(pools(draft) - old_pools) - before)
        draft.white = flip(random, draft.white, draft.inside, spot)
    changed = draft.white ^ before
    if not changed or pools(draft).count() > old_pools.count() or draft.ends & changed:
        return False
    doors = draft.rooms.doors
    region = rooms_of(doors, changed)
    wall_in(doors, changed)
    for cell in changed:
        if chance(random, 50):
            toggle_door(doors, cell, any_of(random, alike(cell, draft.white, draft.inside)))
    refit(draft.rooms, random, draft.white, draft.inside, region)
    draft.longest = longest_path(draft.white)
    find_route(draft)
    return True


@kernel
def find_route(draft: MazeDraft) -> None:
    """Bring the route up to date, and drop the marks that may no longer stay."""
    draft.route = paths_between(draft.ends, draft.white)
    draft.marks -= with_images(draft, draft.marks - _places_for_marks(draft))


@inline
def _places_for_marks(draft: MazeDraft) -> Board:
    places = draft.route if draft.circles_allowed else draft.route.none()
    if draft.triangles_allowed:
        places |= draft.white - draft.route
    return places - draft.ends
