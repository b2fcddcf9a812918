"""The rules of Nurikabe, checked cell by cell."""

from itertools import chain

from nuripress.kinds.shared import plain_rules as plain
from nuripress.puzzle import Answer, Cell, Clue, Puzzle
from nuripress.wording.fault import Fault


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return plain.first(
        chain(plain.sea_faults(puzzle, answer), plain.island_faults(puzzle, answer, _wrong_area))
    )


def _wrong_area(island: plain.Island, cell: Cell, clue: Clue) -> Fault | None:
    return plain.wrong_area(island, cell, [clue]) if isinstance(clue, int) else None


def plain_cause(puzzle: Puzzle) -> Fault | None:
    white = sum(clue if isinstance(clue, int) else 1 for _, clue in puzzle.given())
    return plain.first(
        chain(
            plain.oversized_clues(puzzle),
            plain.touching_clues(puzzle),
            plain.overfull(puzzle, white),
        )
    )


summary = plain.island_count
