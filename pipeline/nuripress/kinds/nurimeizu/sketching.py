"""The first maze and rooms of a draft, as near to its style as is quickly had."""

from nuripress.engine.board import Board
from nuripress.engine.draft import sketch
from nuripress.engine.geometry import fourth_corners
from nuripress.engine.kernel import kernel
from nuripress.engine.random import Random, any_of, below, between, chance
from nuripress.kinds.nurimeizu.carving import farthest, grow_maze, longest_path
from nuripress.kinds.nurimeizu.doors import Doors, bends, in_larger_rooms, rooms_of
from nuripress.kinds.nurimeizu.draft import MazeDraft, are_ends, find_route
from nuripress.kinds.nurimeizu.partition import alike, open_pattern, refit, toggle_door
from nuripress.kinds.nurimeizu.route import paths_between
from nuripress.kinds.shared.placement import images

_PAIRS_TRIED = 8


@sketch.register
def _sketch(draft: MazeDraft, random: Random) -> bool:
    draft.marks, draft.white, draft.ends = draft.inside.none(), draft.first_white, draft.first_ends
    pattern, marked = draft.rooms.pattern, draft.places.marked | draft.places.fixed_ends
    drawn = in_larger_rooms(pattern)
    if not are_ends(draft, draft.ends):
        painted = _some_rooms(pattern, random, drawn - rooms_of(pattern, marked))
        free = (draft.inside - (painted | fourth_corners(drawn - painted))) | marked
        draft.white = grow_maze(random, free, marked | drawn, between(random, 85, 100))
        draft.ends = _ends(draft, random)
        if not are_ends(draft, draft.ends):
            return False
    draft.longest = longest_path(draft.white)
    find_route(draft)
    _cut_rooms(draft, random)
    return True


@kernel
def _some_rooms(doors: Doors, random: Random, rooms: Board) -> Board:
    chosen = rooms.none()
    while rooms:
        room = rooms_of(doors, rooms.lowest())
        rooms -= room
        if chance(random, 50):
            chosen |= room
    return chosen


@kernel
def _ends(draft: MazeDraft, random: Random) -> Board:
    """Cells for S and G, far apart along the maze. Not every maze has two that will do."""
    white, places, fixed = draft.white, draft.places.ends, draft.places.fixed_ends
    if fixed.several():
        return fixed
    if not draft.end_symmetry:
        one = fixed if fixed else any_of(random, farthest(any_of(random, white), white, places)[0])
        return one | any_of(random, farthest(one, white, places)[0])
    best, longest = fixed, 0
    for _ in range(_PAIRS_TRIED):
        one = any_of(random, places & white)
        pair = one | images(draft, draft.end_symmetry, one)
        length = paths_between(pair, white).count() if are_ends(draft, pair) else 0
        if length > longest:
            best, longest = pair, length
    return best


@kernel
def _cut_rooms(draft: MazeDraft, random: Random) -> None:
    rooms, style, cells = draft.rooms, draft.style, draft.width * draft.height
    rooms.doors.east = rooms.doors.south = rooms.misfits = draft.inside.none()
    open_pattern(rooms, draft.white)
    doors_wanted = min(cells - style.rooms.least, cells - style.rooms.most + cells // 2)
    for spot in draft.inside:
        if 2 * below(random, cells) < 3 * doors_wanted:
            other = any_of(random, alike(spot, draft.white, draft.inside))
            toggle_door(rooms, spot, other)
            if bends(rooms.doors) & (spot | other) and below(random, cells) > 3 * style.bends.most:
                toggle_door(rooms, spot, other)
        refit(rooms, random, draft.white, draft.inside, spot)
    refit(rooms, random, draft.white, draft.inside, draft.inside)
