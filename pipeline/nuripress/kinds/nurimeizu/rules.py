"""The rules of Nurimeizu. An answer is passed by its bits, and a fault is named cell by cell."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import cast

from nuripress.kinds.shared import plain_rules as plain
from nuripress.kinds.shared.plain_bits import room_bits
from nuripress.phrase import Phrase
from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Clue, Puzzle, Rows, clue_places
from nuripress.wording.fault import Fault, counted, fault

START, GOAL, CIRCLE, TRIANGLE = "S", "G", "circle", "triangle"


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return None if is_right(puzzle, answer) else first_fault(puzzle, answer)


def is_right(puzzle: Puzzle, answer: Answer) -> bool:
    rooms = room_bits(puzzle)
    grid, down = rooms.grid, rooms.grid.down
    if not grid.fits(answer):
        return False
    white = grid.every ^ grid.painted(answer)
    if (white ^ white >> 1) & rooms.across or (white ^ white >> down) & rooms.below:
        return False
    marked: dict[Clue, int] = defaultdict(int)
    for spot, mark in zip(grid.clued(puzzle), clue_places(puzzle)[1], strict=True):
        marked[mark] |= spot
    if grid.blocks(white) or grid.blocks(grid.every ^ white) or sum(marked.values()) & ~white:
        return False
    # Cells that are all joined, by one link fewer than there are cells, have no loop.
    links = (white & white >> 1).bit_count() + (white & white >> down).bit_count()
    if links != white.bit_count() - 1 or not grid.are_joined(white):
        return False
    way = _without_dead_ends(white, marked[START] | marked[GOAL], down)
    return not (marked[CIRCLE] & ~way or marked[TRIANGLE] & way)


def _without_dead_ends(cells: int, kept: int, down: int) -> int:
    while True:
        left, right, above, below = cells << 1, cells >> 1, cells << down, cells >> down
        passing = cells & (kept | left & right | above & below | (left | right) & (above | below))
        if passing == cells:
            return cells
        cells = passing


def first_fault(puzzle: Puzzle, answer: Answer) -> Fault | None:
    rows = cast(Rows, answer)
    return plain.first(
        chain(
            plain.shape_faults(puzzle, answer),
            _room_faults(puzzle, rows),
            plain.block_faults(rows, PAINTED, "pool"),
            plain.block_faults(rows, WHITE, "white_block"),
            _maze_faults(puzzle, rows),
        )
    )


def route(puzzle: Puzzle, answer: Answer) -> list[Cell]:
    """The cells from S to G, both included. Empty if the answer does not join them."""
    ends = _ends(list(puzzle.given()))
    towards_goal, _ = _explore(puzzle, cast(Rows, answer), ends[GOAL])
    return _follow(towards_goal, ends[START])


def plain_cause(puzzle: Puzzle) -> Fault | None:
    rooms = room_bits(puzzle)
    grid = rooms.grid
    in_one_room = rooms.across & rooms.below & rooms.below >> 1
    blocks = in_one_room | grid.blocks(rooms.whole(sum(grid.clued(puzzle))))
    if not blocks:
        return None
    code = "room_block" if blocks & -blocks & in_one_room else "marked_block"
    return fault(code, grid.first(blocks))


def summary(puzzle: Puzzle, answer: Answer) -> Phrase:
    marks = sum(mark in (CIRCLE, TRIANGLE) for _, mark in puzzle.given())
    names = {
        "rooms": counted("rooms", len(set(chain(*_rooms(puzzle))))),
        "marks": counted("marks", marks),
        "painted": counted("painted", "".join(cast(Rows, answer)).count(PAINTED)),
        "route": counted("cells", len(route(puzzle, answer))),
    }
    return Phrase("counts.maze", names)


def _rooms(puzzle: Puzzle) -> tuple[tuple[int, ...], ...]:
    assert puzzle.rooms is not None
    return puzzle.rooms


def _ends(marks: list[tuple[Cell, Clue]]) -> dict[Clue, Cell]:
    return {mark: cell for cell, mark in marks if mark in (START, GOAL)}


def _room_faults(puzzle: Puzzle, rows: Rows) -> Iterator[Fault]:
    colours: dict[int, str] = {}
    for index, (room, colour) in enumerate(zip(chain(*_rooms(puzzle)), "".join(rows), strict=True)):
        if colours.setdefault(room, colour) != colour:
            yield fault("split_room", divmod(index, puzzle.width))


def _maze_faults(puzzle: Puzzle, rows: Rows) -> Iterator[Fault]:
    marks = list(puzzle.given())
    for (row, column), _ in marks:
        if rows[row][column] == PAINTED:
            yield fault("painted_mark", (row, column))
    ends = _ends(marks)
    towards_goal, loop = _explore(puzzle, rows, ends[GOAL])
    if loop is not None:
        yield fault("loop", loop)
    for cell in plain.cells_where(rows, painted=False):
        if cell not in towards_goal:
            yield fault("split_maze", cell)
    way = set(_follow(towards_goal, ends[START]))
    for cell, mark in marks:
        if mark == CIRCLE and cell not in way:
            yield fault("missed_circle", cell)
        if mark == TRIANGLE and cell in way:
            yield fault("met_triangle", cell)


def _explore(puzzle: Puzzle, rows: Rows, goal: Cell) -> tuple[dict[Cell, Cell], Cell | None]:
    """For each white cell joined to the goal, the next on the way there; and a cell on a loop."""
    beside = plain.neighbours(puzzle.width, puzzle.height)
    towards_goal = {goal: goal}
    loop = None
    queue = [goal]
    for cell in queue:
        for other in beside[cell]:
            if rows[other[0]][other[1]] == PAINTED:
                continue
            if other not in towards_goal:
                towards_goal[other] = cell
                queue.append(other)
            elif other != towards_goal[cell]:
                loop = loop or cell
    return towards_goal, loop


def _follow(towards_goal: dict[Cell, Cell], start: Cell) -> list[Cell]:
    if start not in towards_goal:
        return []
    way = [start]
    while (step := towards_goal[way[-1]]) != way[-1]:
        way.append(step)
    return way
