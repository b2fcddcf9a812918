"""Lists the shapes that an island could grow into, and what all of them agree on."""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report
from nuripress.engine.geometry import flood, full_blocks, joins, neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import open_cells
from nuripress.kinds.shared.sea.position import Sea

MOST_CELLS_TO_PLACE = 8
"""The most cells that an island may lack, for its shapes to be listed as a rule."""
LONGEST_LISTING = 12
"""No list may be asked for an island that lacks more cells than this."""


class Shapes(Struct):
    """A listing in progress."""

    pending: Annotated[Stack[Board], Capacity(fixed=2 * LONGEST_LISTING + 2)]
    """Partial shapes, each followed by the room left to it."""
    patience: int
    """How many more partial shapes may be tried. At zero, the list may be incomplete."""


class Agreement(Struct):
    """What some alternatives have in common."""

    ways: int
    painted: Board
    white: Board


@inline
def start_shapes(shapes: Shapes, cells: Board, room: Board) -> None:
    """Begin on the shapes that hold `cells` and lie in `room`."""
    shapes.pending.resize(0)
    shapes.pending.append(cells)
    shapes.pending.append(room)


@kernel
def next_shape(shapes: Shapes, white: Board, size: int) -> Board:
    """Another shape of `size` cells that takes in all the white it touches; empty at the end.

    Each shape is met once: a partial shape takes its first exit, or never takes it.
    """
    pending = shapes.pending
    while len(pending) and shapes.patience > 0:
        shapes.patience -= 1
        cells, room = flood(pending[len(pending) - 2], white), pending[len(pending) - 1]
        spot = ((neighbours(cells) & room) - cells).lowest()
        lacking = -1 if cells - room else size - cells.count()
        if lacking > 0 and spot:
            pending[len(pending) - 1] = room - spot
            pending.append(cells | spot)
            pending.append(room)
            continue
        pending.resize(len(pending) - 2)
        if lacking == 0:
            return cells
    return white.none()


@inline
def wall_of(sea: Sea, island: Board) -> Board:
    return (neighbours(island) & sea.inside) - island


@kernel
def spares_the_sea(sea: Sea, paint: Board, white: Board) -> bool:
    """Whether these colours would leave the sea in one piece and without a pool."""
    painted = sea.painted | paint
    return not full_blocks(painted) and joins(painted, sea.inside - (sea.white | white))


@inline
def start_agreement(agreement: Agreement, inside: Board) -> None:
    agreement.ways, agreement.painted, agreement.white = 0, inside, inside


@inline
def add_way(agreement: Agreement, painted: Board, white: Board) -> None:
    agreement.ways += 1
    agreement.painted &= painted
    agreement.white &= white


@kernel
def report_agreement(sea: Sea, agreement: Agreement, found: Findings, subject: int) -> None:
    """Report the undecided cells that every way colours alike, if there is any way at all."""
    if agreement.ways:
        undecided = open_cells(sea)
        report(found, subject, agreement.painted & undecided, agreement.white & undecided)
