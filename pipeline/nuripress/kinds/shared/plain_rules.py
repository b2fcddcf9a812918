"""What the rule checkers share: cells, groups, the sea and its islands, in plain Python.

The checkers are the second opinion on the kernels, so they use none of their code.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import compress, product
from typing import cast

from nuripress.kinds.shared.plain_bits import bit_grid
from nuripress.phrase import OneOf, Phrase
from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Clue, Puzzle, Rows
from nuripress.wording.fault import Fault, counted, fault

Island = list[Cell]


@lru_cache(maxsize=16)
def neighbours(width: int, height: int) -> Mapping[Cell, tuple[Cell, ...]]:
    """Every cell in reading order, with the cells that share a side with it."""
    return {
        (row, column): tuple(
            (r, c)
            for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
            if 0 <= r < height and 0 <= c < width
        )
        for row, column in product(range(height), range(width))
    }


def cells_where(rows: Rows, *, painted: bool) -> list[Cell]:
    """The painted cells, or the white ones, in reading order."""
    wanted = map(PAINTED.__eq__ if painted else PAINTED.__ne__, "".join(rows))
    return list(compress(neighbours(len(rows[0]), len(rows)), wanted))


def groups(puzzle: Puzzle, cells: list[Cell]) -> list[Island]:
    """The connected groups among `cells`, each beginning with its earliest."""
    beside = neighbours(puzzle.width, puzzle.height)
    left = set(cells)
    found = []
    for first in cells:
        if first in left:
            left.remove(first)
            group = [first]
            for cell in group:
                for other in beside[cell]:
                    if other in left:
                        left.remove(other)
                        group.append(other)
            found.append(group)
    return found


def islands(puzzle: Puzzle, rows: Rows) -> list[Island]:
    return groups(puzzle, cells_where(rows, painted=False))


def island_count(puzzle: Puzzle, answer: Answer) -> Phrase:
    return counted("islands", len(islands(puzzle, cast(Rows, answer))))


def first(faults: Iterable[Fault]) -> Fault | None:
    """Rules are generators of faults. Each may assume that those before it found none."""
    return next(iter(faults), None)


def shape_faults(puzzle: Puzzle, answer: Answer, *, letters: bool = False) -> Iterator[Fault]:
    if len(answer) != puzzle.height or not all(
        isinstance(row, str) and len(row) == puzzle.width for row in answer
    ):
        yield fault("not_a_grid", width=puzzle.width, height=puzzle.height)
    elif not letters and set("".join(cast(Rows, answer))) - {PAINTED, WHITE}:
        yield fault("stray_sign")


def block_faults(rows: Rows, colour: str, code: str) -> Iterator[Fault]:
    pair = colour * 2
    for row in range(len(rows) - 1):
        column = rows[row].find(pair)
        while column >= 0:
            if rows[row + 1].startswith(pair, column):
                yield fault(code, (row, column))
            column = rows[row].find(pair, column + 1)


def sea_faults(puzzle: Puzzle, answer: Answer, *, letters: bool = False) -> Iterator[Fault]:
    """The answer has the grid's shape, and its sea is in one piece with no 2x2 block."""
    yield from shape_faults(puzzle, answer, letters=letters)
    grid, rows = bit_grid(puzzle.width, puzzle.height), cast(Rows, answer)
    if not grid.blocks(painted := grid.painted(rows)) and grid.are_joined(painted):
        return
    yield from block_faults(rows, PAINTED, "pool")
    sea, *others = groups(puzzle, cells_where(rows, painted=True)) or [[]]
    for piece in others:
        yield fault("split_sea", piece[0], sea[0])


IslandRule = Callable[[Island, Cell, Clue], Fault | None]
"""Takes an island, and the cell and value of its one clue. Returns what is wrong."""


def island_faults(
    puzzle: Puzzle, answer: Answer, rule: IslandRule, *, clueless: bool = False
) -> Iterator[Fault]:
    """Clues are white, and each island holds one (or none, if `clueless`) and keeps `rule`."""
    rows = cast(Rows, answer)
    grid = bit_grid(puzzle.width, puzzle.height)
    if painted := sum(grid.clued(puzzle)) & grid.painted(rows):
        yield fault("painted_clue", grid.first(painted))
    for island in islands(puzzle, rows):
        held = [cell for cell in island if puzzle.clues[cell[0]][cell[1]] is not None]
        if len(held) > 1:
            yield fault("shared_island", *held)
        elif held:
            row, column = held[0]
            if broken := rule(island, held[0], cast(Clue, puzzle.clues[row][column])):
                yield broken
        elif not clueless:
            yield fault("empty_island", island[0])


def wrong_area(island: Island, cell: Cell, areas: Iterable[int]) -> Fault | None:
    allowed = sorted(set(areas))
    if len(island) in allowed:
        return None
    return fault("island_size", cell, cells=counted("cells", len(island)), wanted=OneOf(allowed))


def touching_clues(puzzle: Puzzle) -> Iterator[Fault]:
    grid = bit_grid(puzzle.width, puzzle.height)
    clued = sum(grid.clued(puzzle))
    if touching := grid.pairs(clued):
        spot = touching & -touching
        other = clued & (spot << 1 | spot << grid.down)
        yield fault("touching_clues", grid.first(spot), grid.first(other))


def oversized_clues(puzzle: Puzzle) -> Iterator[Fault]:
    area = puzzle.width * puzzle.height
    for cell, clue in puzzle.given():
        if isinstance(clue, int) and clue > area:
            yield fault("oversized_clue", cell, clue=clue, cells=counted("cells", area))


def overfull(puzzle: Puzzle, white: int, grids: int = 1) -> Iterator[Fault]:
    """`white` is the fewest cells that the islands can have."""
    room = puzzle.width * puzzle.height * grids
    if white > room:
        yield fault("overfull", needed=white, room=room)
    elif white == 0 and min(puzzle.width, puzzle.height) > 1:
        yield fault("no_clues")
