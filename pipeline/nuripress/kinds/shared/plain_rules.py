"""What the rule checkers share: cells, groups, the sea and its islands, in plain Python.

The checkers are the second opinion on the kernels, so they use none of their code or methods.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import compress, product
from typing import cast

from nuripress.formats.notation import at, counted
from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Clue, Puzzle, Rows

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


def island_count(puzzle: Puzzle, answer: Answer) -> str:
    return counted(len(islands(puzzle, cast(Rows, answer))), "island")


def first(faults: Iterable[str]) -> str | None:
    """Rules are generators of faults. Each may assume that those before it found none."""
    return next(iter(faults), None)


def shape_faults(puzzle: Puzzle, answer: Answer, *, letters: bool = False) -> Iterator[str]:
    if len(answer) != puzzle.height or not all(
        isinstance(row, str) and len(row) == puzzle.width for row in answer
    ):
        yield f"the answer is not a grid of {puzzle.width}x{puzzle.height}"
    elif not letters and set("".join(cast(Rows, answer))) - {PAINTED, WHITE}:
        yield f"the answer holds something other than {PAINTED} and {WHITE}"


def block_faults(rows: Rows, colour: str, name: str) -> Iterator[str]:
    pair = colour * 2
    for row in range(len(rows) - 1):
        column = rows[row].find(pair)
        while column >= 0:
            if rows[row + 1].startswith(pair, column):
                yield f"a 2x2 block is all {name}, from {at((row, column))}"
            column = rows[row].find(pair, column + 1)


def sea_faults(puzzle: Puzzle, answer: Answer, *, letters: bool = False) -> Iterator[str]:
    """The answer has the grid's shape, and its sea is in one piece with no 2x2 block."""
    yield from shape_faults(puzzle, answer, letters=letters)
    rows = cast(Rows, answer)
    yield from block_faults(rows, PAINTED, "painted")
    sea, *others = groups(puzzle, cells_where(rows, painted=True)) or [[]]
    for piece in others:
        yield f"the sea at {at(piece[0])} is cut off from the sea at {at(sea[0])}"


def clued_islands(puzzle: Puzzle, rows: Rows) -> list[tuple[Island, list[Cell]]]:
    """Each island, with the cells of the clues in it."""
    clues = puzzle.clues
    return [
        (island, [cell for cell in island if clues[cell[0]][cell[1]] is not None])
        for island in islands(puzzle, rows)
    ]


def painted_clue_faults(puzzle: Puzzle, rows: Rows) -> Iterator[str]:
    for (row, column), _ in puzzle.given():
        if rows[row][column] == PAINTED:
            yield f"the clue at {at((row, column))} is painted"


IslandRule = Callable[[Island, Cell, Clue], str | None]
"""Takes an island, and the cell and value of its one clue. Returns what is wrong."""


def island_faults(
    puzzle: Puzzle, answer: Answer, rule: IslandRule, *, clueless: bool = False
) -> Iterator[str]:
    """Clues are white, and each island holds one (or none, if `clueless`) and keeps `rule`."""
    rows = cast(Rows, answer)
    yield from painted_clue_faults(puzzle, rows)
    for island, held in clued_islands(puzzle, rows):
        if len(held) > 1:
            yield f"the clues at {at(held[0])} and {at(held[1])} share an island"
        elif held:
            row, column = held[0]
            if fault := rule(island, held[0], cast(Clue, puzzle.clues[row][column])):
                yield fault
        elif not clueless:
            yield f"the island at {at(island[0])} has no clue"


def wrong_area(island: Island, cell: Cell, areas: Iterable[int]) -> str | None:
    allowed = sorted(set(areas))
    if len(island) in allowed:
        return None
    wanted = " or ".join(map(str, allowed))
    return f"the island at {at(cell)} has {counted(len(island), 'cell')}, not {wanted}"


def touching_clues(puzzle: Puzzle) -> Iterator[str]:
    beside = neighbours(puzzle.width, puzzle.height)
    for cell, _ in puzzle.given():
        for row, column in beside[cell]:
            if puzzle.clues[row][column] is not None:
                yield f"the clues at {at(cell)} and {at((row, column))} touch"


def oversized_clues(puzzle: Puzzle) -> Iterator[str]:
    area = puzzle.width * puzzle.height
    for cell, clue in puzzle.given():
        if isinstance(clue, int) and clue > area:
            yield f"the clue {clue} at {at(cell)} is larger than the grid's {counted(area, 'cell')}"


def overfull(puzzle: Puzzle, white: int, grids: int = 1) -> Iterator[str]:
    """`white` is the fewest cells that the islands can have."""
    room = puzzle.width * puzzle.height * grids
    if white > room:
        yield f"the islands need {white} cells, but there are only {room}"
    elif white == 0 and min(puzzle.width, puzzle.height) > 1:
        yield "there are no clues, so the sea would fill a 2x2 block"
