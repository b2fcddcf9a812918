"""The rules of Nurikabe. An answer is passed by its bits, and a fault is named cell by cell."""

from itertools import chain

from nuripress.kinds.shared import plain_rules as plain
from nuripress.kinds.shared.plain_bits import bit_grid
from nuripress.puzzle import Answer, Cell, Clue, Puzzle
from nuripress.wording.fault import Fault


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return None if is_right(puzzle, answer) else first_fault(puzzle, answer)


def is_right(puzzle: Puzzle, answer: Answer) -> bool:
    grid = bit_grid(puzzle.width, puzzle.height)
    if (unclaimed := grid.white(answer)) is None:
        return False
    sea, down, diagonal = grid.every ^ unclaimed, grid.down, grid.down - 1
    if grid.blocks(sea) or not grid.are_joined(sea):
        return False
    for edge, clue in zip(*grid.clues(puzzle), strict=True):
        if not edge & unclaimed:
            return False
        before = unclaimed
        while edge:
            unclaimed ^= edge
            edge |= edge << diagonal
            edge = (edge >> down | edge << 1) & unclaimed
        if (before ^ unclaimed).bit_count() != clue and isinstance(clue, int):
            return False
    return not unclaimed


def first_fault(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return plain.first(
        chain(plain.sea_faults(puzzle, answer), plain.island_faults(puzzle, answer, _wrong_area))
    )


def _wrong_area(island: plain.Island, cell: Cell, clue: Clue) -> Fault | None:
    return plain.wrong_area(island, cell, [clue]) if isinstance(clue, int) else None


def plain_cause(puzzle: Puzzle) -> Fault | None:
    grid = bit_grid(puzzle.width, puzzle.height)
    spots, clues = grid.clues(puzzle)
    white, clued = sum([clue if type(clue) is int else 1 for clue in clues]), sum(spots)
    if 0 < white <= len(grid.spots) and not clued & (clued >> 1 | clued >> grid.down):
        return None
    return plain.first(
        chain(
            plain.oversized_clues(puzzle),
            plain.touching_clues(puzzle),
            plain.overfull(puzzle, white),
        )
    )


summary = plain.island_count
