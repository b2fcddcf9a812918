"""A set of cells as one SIMD value: a lane for each row, a bit for each column.

`Board` exists only inside kernels, where `compiler.boards` turns each of its methods into a few
vector instructions. A cell is one integer, the same for every shape of board.
"""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from nuripress.engine.kernel import inline

ROW_STRIDE = 64
NO_CELL = -1


class Shape(NamedTuple):
    """The size of a board's vector. Kernels are compiled once for each shape in use."""

    columns: int
    rows: int

    @property
    def cells(self) -> int:
        return self.columns * self.rows


# The two half-height shapes halve the work on the wide magazine sizes. Rows are a power of two:
# with 20 or 24 lanes, LLVM's code gains little, and can be twice as slow.
SHAPES = (Shape(16, 16), Shape(32, 16), Shape(32, 32), Shape(64, 32), Shape(64, 64))


def shape_for(width: int, height: int) -> Shape:
    """The smallest shape that holds a grid."""
    for shape in SHAPES:
        if width <= shape.columns and height <= shape.rows:
            return shape
    raise ValueError(f"no board holds a {width}x{height} grid")


@inline
def cell_at(row: int, column: int) -> int:
    return row * ROW_STRIDE + column


@inline
def row_of(cell: int) -> int:
    return cell >> 6


@inline
def column_of(cell: int) -> int:
    return cell & 63


class Board(Protocol):
    """An immutable set of cells. `~` and the shifts can set cells that lie outside the grid."""

    def __and__(self, other: "Board") -> "Board": ...
    def __or__(self, other: "Board") -> "Board": ...
    def __xor__(self, other: "Board") -> "Board": ...
    def __sub__(self, other: "Board") -> "Board": ...
    def __invert__(self) -> "Board": ...
    def __bool__(self) -> bool: ...

    def __iter__(self) -> Iterator["Board"]:
        """Each cell as a board of its own, in reading order."""

    def cells(self) -> Iterator[int]:
        """Each cell, in reading order."""

    def north(self) -> "Board":
        """Every cell moved one row up."""

    def south(self) -> "Board": ...
    def east(self) -> "Board": ...
    def west(self) -> "Board": ...

    def shifted(self, rows: int, columns: int) -> "Board":
        """Every cell moved down and right by any amounts, negative ones too."""

    def mirrored(self, width: int) -> "Board":
        """Left and right changed over, in a grid of this width."""

    def upended(self, height: int) -> "Board":
        """Top and bottom changed over, in a grid of this height."""

    def count(self) -> int: ...

    def several(self) -> bool:
        """Whether there are two cells or more. Cheaper than counting."""

    def has(self, cell: int) -> bool: ...

    def first(self) -> int:
        """The first cell in reading order, or NO_CELL."""

    def nth(self, index: int) -> int:
        """The cell with `index` others before it. The board must have that many."""

    def lowest(self) -> "Board":
        """The first cell alone; empty for an empty board."""

    def row(self, row: int) -> int:
        """The bits of one row."""

    def none(self) -> "Board":
        """An empty board of this shape."""

    def only(self, cell: int) -> "Board":
        """A board of this shape that holds one cell."""

    def rectangle(self, width: int, height: int) -> "Board":
        """A board of this shape, filled from the top left corner."""
