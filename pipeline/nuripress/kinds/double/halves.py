"""Turns the boards of a solved Double Nurikabe into its answer."""

from collections.abc import Sequence

from nuripress.kinds.interfaces.parts import painted_rows
from nuripress.puzzle import Grid, Half, Puzzle

Bits = Sequence[int]


def dealt(puzzle: Puzzle, cells: Bits) -> Grid:
    """The clues that stand in some cells."""
    return tuple(
        tuple(clue if bits >> column & 1 else None for column, clue in enumerate(line))
        for line, bits in zip(puzzle.clues, cells, strict=False)
    )


def halves(
    puzzle: Puzzle, first_clues: Bits, first_sea: Bits, second_sea: Bits
) -> tuple[Half, Half]:
    def half(clues: Bits, sea: Bits) -> Half:
        return Half(dealt(puzzle, clues), painted_rows(sea, puzzle.width, puzzle.height))

    return half(first_clues, first_sea), half([~bits for bits in first_clues], second_sea)
