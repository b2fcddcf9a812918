"""The eight cells around a clue as bits of one integer, and the painted runs that they show.

A ring is the nine cells of a 3x3 window in reading order, lowest bit first. Runs are one integer
too, with an octal digit for each length that says how many runs are so long.
"""

from collections.abc import Iterable, Sequence

from nuripress.engine.board import ROW_STRIDE, Board, column_of, row_of
from nuripress.engine.kernel import inline, kernel

LONGEST_RUN = 8
_CLOCKWISE = (0, 1, 2, 5, 8, 7, 6, 3)


def runs_code(runs: Iterable[int]) -> int:
    return sum(1 << 3 * run for run in runs)


def _runs_in(ring: int) -> tuple[int, ...]:
    before, _, after = "".join(str(ring >> bit & 1) for bit in _CLOCKWISE).partition("0")
    return tuple(sorted(len(run) for run in (after + before).split("0") if run))


def runs_around(painted: Sequence[int], row: int, column: int) -> tuple[int, ...]:
    """The clue for a cell, shortest run first, given a board as Python sees it."""
    window = [0, *painted, 0][row : row + 3]
    return _runs_in(sum((bits << 1 >> column & 7) << 3 * at for at, bits in enumerate(window)))


_RUNS = tuple(runs_code(_runs_in(ring)) for ring in range(1 << 9))


@kernel
def runs_of(ring: int) -> int:
    return _RUNS[ring]


@inline
def has_run(runs: int, length: int) -> bool:
    return 0 < length <= LONGEST_RUN and runs >> 3 * length & 7 != 0


@inline
def run_count(runs: int) -> int:
    """The sum of the octal digits, found as nines are cast out in decimal."""
    return runs % 7


@inline
def run_from(runs: int, length: int) -> int:
    """The shortest run of this length or more, or zero."""
    while length <= LONGEST_RUN and not has_run(runs, length):
        length += 1
    return length if length <= LONGEST_RUN else 0


@inline
def ring_of(cells: Board, centre: int) -> int:
    window = cells.shifted(1 - row_of(centre), 1 - column_of(centre))
    return (window.row(0) & 7) | (window.row(1) & 5) << 3 | (window.row(2) & 7) << 6


@kernel
def ring_cells(ring: int, centre: int, inside: Board) -> Board:
    """A ring's cells, which must all lie inside the grid."""
    cells = inside.none()
    for bit in range(9):
        if ring >> bit & 1:
            cells |= inside.only(centre + (bit // 3 - 1) * ROW_STRIDE + bit % 3 - 1)
    return cells
