"""Cells as the bits of one of Python's integers, with which a checker passes an answer quickly.

Bits run in reading order, with one to spare after each row so that no shift wraps round. This is
the checkers' own code: the kernels neither use it nor lay their boards out so.
"""

from functools import lru_cache
from itertools import chain, compress
from typing import cast

from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Clue, Puzzle, Rows

_WHITE_AS_ONE = bytes.maketrans((WHITE + PAINTED).encode(), b"10")
_SIGNS = (WHITE + PAINTED).encode()


class BitGrid:
    """The cells of a grid of one size. `down` is the shift from one row to the next.

    A cell's neighbours are two diagonal pairs, so three shifts find all four.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.down = width, height, width + 1
        rows = range(0, height * self.down, self.down)
        self.spots = tuple(1 << start + column for start in rows for column in range(width))
        self.every, self._middle = sum(self.spots), height // 2 * self.down + width // 3

    def clues(self, puzzle: Puzzle) -> tuple[list[int], list[Clue]]:
        """The cell of each clue, and the clues, in reading order."""
        cells = list(chain.from_iterable(puzzle.clues))
        return list(compress(self.spots, cells)), list(filter(None, cells))

    def white(self, answer: Answer) -> int | None:
        """An answer's white cells, or None unless it is this grid painted and white."""
        if set(map(type, answer)) != {str}:
            return None
        rows = cast(Rows, answer)
        signs = PAINTED.join(rows).encode(errors="replace")
        if list(map(len, rows)) != [self.width] * self.height or signs.translate(None, _SIGNS):
            return None
        return int(signs.translate(_WHITE_AS_ONE)[::-1], 2)

    def first(self, cells: int) -> Cell:
        return divmod((cells & -cells).bit_length() - 1, self.down)

    def blocks(self, cells: int) -> int:
        """The top left cell of each 2x2 block."""
        pairs = cells & cells >> 1
        return pairs & pairs >> self.down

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
