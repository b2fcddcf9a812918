"""Two rooms that would fill a 2x2 block cannot both be white, so no passage leads between them."""

from collections.abc import Iterator

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings
from nuripress.engine.geometry import full_blocks, spread_diagonally
from nuripress.engine.kernel import kernel
from nuripress.engine.position import open_cells
from nuripress.engine.view import cells_of
from nuripress.kinds.interfaces.scene import Reason, Scene, block_named, short
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.nurimeizu.doors import Doors, rooms_of, through_doors
from nuripress.kinds.nurimeizu.survey import SurveyedMaze, forced_by_blocks, report_rooms
from nuripress.kinds.nurimeizu.trial import room_at
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell, Level


@kernel
def close_passages(maze: SurveyedMaze) -> None:
    """After the first look, only rooms beside new white can have come to rule each other out."""
    waiting, passages = open_cells(maze), maze.passages
    if maze.passages_seen:
        waiting &= spread_diagonally(maze.white - maze.passages_seen)
    maze.passages_seen = maze.white
    while waiting:
        room = rooms_of(maze.doors, waiting.lowest())
        waiting -= room
        rivals = forced_by_blocks(maze, maze.white | room)
        passages.east -= (room & rivals.west()) | (rivals & room.west())
        passages.south -= (room & rivals.north()) | (rivals & room.north())


@kernel
def _reach(passages: Doors, seed: Board, within: Board, goals: Board) -> Board:
    """What passages lead to from the seed. Stops early once that takes in all the goals."""
    while goals - seed:
        near = through_doors(passages, seed) & within
        grown = through_doors(passages, near) & within
        if grown == seed:
            break
        seed = grown
    return seed


@kernel
def no_way_in(maze: SurveyedMaze, found: Findings) -> None:
    passable = maze.inside - maze.painted
    reached = _reach(maze.passages, (maze.white | maze.marks) & passable, passable, passable)
    report_rooms(maze, found, ~reached, True)


@kernel
def only_passage(maze: SurveyedMaze, found: Findings) -> None:
    waiting, needed = open_cells(maze) & found.may_whiten, maze.inside.none()
    while waiting:
        room = rooms_of(maze.doors, waiting.lowest())
        waiting -= room
        rest = maze.inside - (maze.painted | room)
        ways = through_doors(maze.passages, room) & rest
        if ways - _reach(maze.passages, ways.lowest(), rest, ways):
            lost = maze.inside - _reach(maze.passages, maze.start & rest, rest, rest)
            if (lost & rest & maze.white) | full_blocks(lost):
                needed |= room
    report_rooms(maze, found, needed, False)


def _parts(scene: Scene, within: set[Cell]) -> Iterator[set[Cell]]:
    """The groups of cells that passages join."""
    east, south = (
        set(cells_of(board))
        for board in (scene.position.passages.east, scene.position.passages.south)
    )
    left = set(within)
    while left:
        part = [min(left)]
        left.remove(part[0])
        for cell in part:
            for side in scene.beside([cell]) & left:
                if min(cell, side) in (east if cell[0] == side[0] else south):
                    left.remove(side)
                    part.append(side)
        yield set(part)


def _fence(scene: Scene, part: set[Cell], within: set[Cell]) -> tuple[Joined, set[Cell]]:
    """A sentence for each pair of rooms that closes a part off, and all the cells that do so."""
    story, because = {}, scene.beside(part) & scene.painted_cells
    for outer in sorted(scene.beside(part) & within):
        for inner in sorted(scene.beside([outer]) & part):
            rooms = room_at(scene, inner) | room_at(scene, outer)
            block = scene.full_block(scene.white_cells | rooms, rooms)
            if frozenset(rooms) not in story:
                names = {"one": short(inner), "other": short(outer)} | block_named(block)
                story[frozenset(rooms)] = Phrase("steps.nurimeizu.rivals", names)
                because |= block
    return Joined(tuple(story.values())), because


def _no_way_in(scene: Scene) -> Reason:
    passable = scene.all_cells - scene.painted_cells
    part = next(part for part in _parts(scene, passable) if scene.subject in part)
    story, because = _fence(scene, part, passable)
    return scene.reason(because, story=story)


def _only_passage(scene: Scene) -> Reason:
    rest = scene.all_cells - scene.painted_cells - room_at(scene, scene.subject)
    parts = sorted(_parts(scene, rest), key=len)
    white = [part for part in parts if part & scene.white_cells]
    if len(white) > 1:
        cut_off = white[0] & scene.white_cells
        story, because = _fence(scene, white[0], rest)
        return scene.reason(because | cut_off, "white", story=story, cell=short(min(cut_off)))
    lost = scene.all_cells.difference(*white)
    block = scene.full_block(lost, lost)
    story, because = _fence(scene, set().union(*(part for part in parts if part & block)), rest)
    return scene.reason(because | block, "block", story=story, **block_named(block))


_PASSAGES = (close_passages,)

PASSAGE_STEPS = (
    Technique("nurimeizu.no-way-in", Level.MEDIUM, 10, no_way_in, _no_way_in, _PASSAGES),
    Technique("nurimeizu.only-passage", Level.HARD, 14, only_passage, _only_passage, _PASSAGES),
)
