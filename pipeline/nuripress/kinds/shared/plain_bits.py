"""Cells as the bits of one of Python's integers, with which a checker passes an answer quickly.

Bits run in reading order, with one to spare after each row so that no shift wraps round. This is
the checkers' own code: the kernels neither use it nor lay their boards out so.
"""

from functools import lru_cache
from operator import eq
from typing import cast

from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Puzzle, Rows, clue_places, noted

_PAINT_AS_ONE = bytes(b"01"[sign == ord(PAINTED)] for sign in range(256))
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


class BitGrid:
    """The cells of a grid of one size. `down` is the shift from one row to the next.

    A cell's neighbours are two diagonal pairs, so three shifts find all four.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.down = width, height, width + 1
        rows = range(0, height * self.down, self.down)
        self.spots = tuple(1 << start + column for start in rows for column in range(width))
        self._blank = "/".join([WHITE * width] * height)
        self.every, self._middle = sum(self.spots), height // 2 * self.down + width // 3

    def clued(self, puzzle: Puzzle) -> list[int]:
        """The cell of each clue, in reading order."""
        return [self.spots[place] for place in clue_places(puzzle)[0]]

    def fits(self, answer: Answer) -> bool:
        """Whether an answer is this grid, painted and white."""
        try:
            signs = "/".join(answer)  # type: ignore[arg-type]
        except TypeError:
            return False
        return len(answer) == self.height and signs.replace(PAINTED, WHITE) == self._blank

    def painted(self, answer: Answer) -> int:
        """The painted cells of an answer of this size."""
        signs = WHITE.join(cast(Rows, answer)).encode("ascii", "replace")
        return int(signs.translate(_PAINT_AS_ONE)[::-1], 2)

    def first(self, cells: int) -> Cell:
        return divmod((cells & -cells).bit_length() - 1, self.down)

    def blocks(self, cells: int) -> int:
        """The top left cell of each 2x2 block."""
        pairs = cells & cells >> 1
        return pairs & pairs >> self.down

    def pairs(self, cells: int) -> int:
        """The first cell of each two that share a side."""
        return cells & (cells >> 1 | cells >> self.down)

    def are_joined(self, cells: int) -> bool:
        """Whether one can walk from each of some cells to every other."""
        # No cell is far from the middle.
        later = cells >> self._middle << self._middle or cells
        reached, diagonal, down = later & -later, self.down - 1, self.down
        while reached != cells:
            pairs = reached | reached << diagonal
            grown = (reached | pairs >> down | pairs << 1) & cells
            # A carry runs along a row, so the addition takes many steps to the right at once.
            grown |= cells & (cells + grown ^ cells)
            if grown == reached:
                return False
            reached = grown
        return True


@lru_cache(maxsize=32)
def bit_grid(width: int, height: int) -> BitGrid:
    return BitGrid(width, height)


class RoomBits:
    """`across` and `below` are the cells that share their room with the next one that way."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = grid = bit_grid(puzzle.width, puzzle.height)
        cells: list[int | None] = []
        for row in puzzle.rooms or ():
            cells += row
            cells.append(None)
        self.across, self.below = (
            int(bytearray(map(eq, cells, cells[step:]))[::-1].translate(_AS_DIGITS) or b"0", 2)
            & grid.every
            for step in (1, grid.down)
        )

    def whole(self, cells: int) -> int:
        """The rooms that hold some cells."""
        across, below, down = self.across, self.below, self.grid.down
        while True:
            grown = cells | (cells & across) << 1 | cells >> 1 & across
            grown |= (grown & below) << down | grown >> down & below
            if grown == cells:
                return cells
            cells = grown


room_bits = noted(RoomBits)
