"""A maze with its rooms and marks, and the small changes that keep it an answer.

A mark is a circle while the route passes it and a triangle otherwise.
"""

from nuripress.engine.board import Board
from nuripress.engine.draft import Draft, revise
from nuripress.engine.geometry import block_cells, connected, full_blocks, spread, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct
from nuripress.engine.random import Random, any_of, below, chance
from nuripress.kinds.nurimeizu.carving import flip, longest_path
from nuripress.kinds.nurimeizu.doors import in_larger_rooms, rooms_of, through_doors
from nuripress.kinds.nurimeizu.partition import (
    Partition,
    alike,
    broken_pattern,
    open_pattern,
    refit,
    toggle_door,
    wall_in,
)
from nuripress.kinds.nurimeizu.route import paths_between
from nuripress.kinds.shared.placement import NO_SYMMETRY, images

_ROOMS_FLIPPED = 5


class Bounds(Struct):
    least: int
    most: int


class MazeStyle(Struct):
    """The counts that one puzzle keeps within."""

    route: Bounds
    painted: Bounds
    rooms: Bounds
    lone_cells: Bounds
    """Rooms of one cell."""
    bends: Bounds
    straights: Bounds
    marks: Bounds
    circles: Bounds
    lone_marks: Bounds
    """Marks in rooms of one cell."""
    touching_marks: Bounds
    """Marks beside another. These two count S and G too."""
    drawn_by_user: bool
    """If so, S and G may be close along the maze, and the marks may crowd."""


class Places(Struct):
    """Where S and G, circles and triangles may stand, and where they must."""

    ends: Board
    circles: Board
    triangles: Board
    fixed_ends: Board
    marked: Board
    """Cells that need a mark of some sort."""


class MazeDraft(Draft):
    symmetry: int
    end_symmetry: int
    """That of all the marks, and that of S and G alone."""
    places: Places
    first_white: Board
    first_ends: Board
    """Where the rooms are given, a maze that fits them to start from. Otherwise empty."""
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
def count_rooms(draft: MazeDraft) -> int:
    doors = draft.rooms.doors
    return draft.width * draft.height - doors.east.count() - doors.south.count()


@inline
def unmarked(draft: MazeDraft) -> Board:
    """Cells that lack the mark that they need."""
    return draft.places.marked - (draft.marks | draft.ends)


@inline
def _with_images(draft: MazeDraft, cells: Board) -> Board:
    if draft.symmetry == NO_SYMMETRY:
        return cells
    return cells | images(draft, draft.symmetry, cells)


@inline
def are_ends(draft: MazeDraft, cells: Board) -> bool:
    """Whether S and G may stand on these cells."""
    misplaced = (cells - (draft.white & draft.places.ends)) | (draft.places.fixed_ends - cells)
    return cells.count() == 2 and not misplaced


@revise.register
def _revise(draft: MazeDraft, random: Random, focus: Board) -> bool:
    faults = block_cells(pools(draft)) | draft.rooms.misfits
    faults |= broken_pattern(draft.rooms) | unmarked(draft)
    spot = any_of(random, spread(faults if faults and chance(random, 70) else focus) & draft.inside)
    move = below(random, 100)
    if move < (15 if draft.first_white else 3):
        return _move_end(draft, random)
    if move < 25:
        return _move_mark(draft, random, spot)
    if draft.first_white:
        # A draft is tested only once revised, and a layout may leave nothing to revise.
        return move == 99 or _move_rooms(draft, random, spot)
    if move < 70:
        return _move_wall(draft, random, spot)
    return _move_paint(draft, random, spot)


@kernel
def _move_end(draft: MazeDraft, random: Random) -> bool:
    old = any_of(random, draft.ends)
    places = (draft.white & draft.places.ends) - draft.ends
    near = places & spread_diagonally(spread(old))
    new = any_of(random, near if near and chance(random, 70) else places)
    other = images(draft, draft.end_symmetry, new) if draft.end_symmetry else draft.ends - old
    draft.ends = new | other
    if not are_ends(draft, draft.ends):
        return False
    find_route(draft)
    return True


@kernel
def _move_mark(draft: MazeDraft, random: Random, spot: Board) -> bool:
    """Remove the mark at `spot`, or put one there, new or from close by."""
    before = draft.marks
    if spot & draft.places.marked:
        return False
    if spot & before:
        draft.marks -= _with_images(draft, spot)
        return True
    spot = _with_images(draft, spot)
    if spot - _places_for_marks(draft):
        return False
    loose = before - draft.places.marked
    near = loose & spread_diagonally(spread(spot))
    if near and chance(random, 70):
        draft.marks -= _with_images(draft, any_of(random, near))
    elif (before | spot).count() > draft.style.marks.most:
        draft.marks -= _with_images(draft, any_of(random, loose))
    draft.marks |= spot
    return True


@kernel
def _move_wall(draft: MazeDraft, random: Random, spot: Board) -> bool:
    doors = draft.rooms.doors
    east, south = doors.east, doors.south
    others = alike(spot, draft.white, draft.inside)
    if chance(random, 70):
        others -= through_doors(doors, spot)
    other = any_of(random, others)
    toggle_door(draft.rooms, spot, other)
    if not (east ^ doors.east) | (south ^ doors.south):
        return False
    _keep_rooms(draft, random, spot | other)
    return True


@kernel
def _keep_rooms(draft: MazeDraft, random: Random, changed: Board) -> None:
    """Pay for rooms that were joined by parting one elsewhere, then mend the sizes of both.

    A draft soon has as few rooms as it may, and without this could hardly change.
    """
    rooms, doors = draft.rooms, draft.rooms.doors
    if count_rooms(draft) < draft.style.rooms.least:
        spot = any_of(random, in_larger_rooms(doors) - changed)
        other = any_of(random, through_doors(doors, spot) - spot)
        toggle_door(rooms, spot, other)
        changed |= spot | other
    refit(rooms, random, draft.white, draft.inside, changed)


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
    open_pattern(draft.rooms, draft.white)
    for cell in changed:
        if chance(random, 50):
            toggle_door(draft.rooms, cell, any_of(random, alike(cell, draft.white, draft.inside)))
    _keep_rooms(draft, random, region)
    draft.longest = longest_path(draft.white)
    find_route(draft)
    return True


@kernel
def _move_rooms(draft: MazeDraft, random: Random, spot: Board) -> bool:
    """Give the other colour to a whole room, and to a few near it until there is a maze again."""
    flipped = spot.none()
    for _ in range(_ROOMS_FLIPPED):
        flipped |= rooms_of(draft.rooms.doors, spot)
        white = draft.white ^ flipped
        blocks = block_cells(full_blocks(white) | full_blocks(draft.inside - white))
        if not blocks and connected(white) and not paths_between(spot.none(), white):
            draft.white, draft.longest = white, longest_path(white)
            find_route(draft)
            return not draft.ends - white
        near = blocks if blocks else spread(spread_diagonally(flipped)) & draft.inside
        spot = any_of(random, near - flipped)
    return False


@kernel
def find_route(draft: MazeDraft) -> None:
    """Bring the route up to date, and with it the marks that must and may stand."""
    draft.route = paths_between(draft.ends, draft.white)
    draft.marks |= draft.places.marked
    draft.marks -= _with_images(draft, draft.marks - _places_for_marks(draft))


@inline
def _places_for_marks(draft: MazeDraft) -> Board:
    circles, triangles = draft.places.circles & draft.route, draft.places.triangles - draft.route
    return ((circles | triangles) & draft.white) - draft.ends
