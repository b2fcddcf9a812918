"""Turns the boards of a solved Double Nurikabe into its answer."""

from collections.abc import Sequence

from nuripress.kinds.interfaces.parts import painted_rows
from nuripress.puzzle import Half, Puzzle

Bits = Sequence[int]


def halves(
    puzzle: Puzzle, first_clues: Bits, first_sea: Bits, second_sea: Bits
) -> tuple[Half, Half]:
    def half(dealt: int, sea: Bits) -> Half:
        clues = tuple(
            tuple(clue if bits >> column & 1 == dealt else None for column, clue in enumerate(line))
            for line, bits in zip(puzzle.clues, first_clues, strict=False)
        )
        return Half(clues, painted_rows(sea, puzzle.width, puzzle.height))

    return half(1, first_sea), half(0, second_sea)
