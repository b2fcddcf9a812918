"""The sea's two rules, for the search: it is connected, and it fills no 2x2 block."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import (
    beside_two,
    flood,
    fourth_corners,
    full_blocks,
    narrows,
    neighbours,
    splits,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import Position


class Sea(Position):
    """A position of any kind that has a sea."""

    peeled: Board
    """Dead ends of sea whose way out is painted already."""
    flooded: Board
    """The white cells when the sea was last seen to be connected."""
    quiet: Board
    """Painted cells whose piece of sea is known to have several ways out."""
    quiet_for: Board
    """The decided cells when `quiet` was last brought up to date."""


@inline
def set_up_sea(sea: Sea) -> None:
    sea.peeled = sea.quiet = sea.quiet_for = sea.inside.none()
    sea.flooded = ~sea.inside.none()


@inline
def settle_sea(sea: Sea) -> bool:
    """Extend dead ends of sea, and whiten the last cell of each near pool. False on a clash.

    A dead end is peeled off once its way out is painted, so a whole branch of sea wears down to its
    one exit without any flood.
    """
    painted, white, peeled = sea.painted, sea.white, sea.peeled
    while True:
        white |= fourth_corners(painted)
        passable = sea.inside - (white | peeled)
        ends = (painted & passable) - beside_two(passable)
        if not ends or not (painted - peeled).several():
            break
        painted |= neighbours(ends) & passable
        peeled |= ends
    sea.painted, sea.white, sea.peeled = painted, white, peeled
    return not (painted & white)


@kernel
def join_sea(sea: Sea) -> bool:
    """Whiten what the sea cannot get to. False if it is cut in two."""
    if sea.white == sea.flooded or not sea.painted:
        return True
    passable = sea.inside - sea.white
    sea.white |= passable - flood(sea.painted.lowest(), passable)
    sea.flooded = sea.white
    return not (sea.painted & sea.white)


@kernel
def cuts_among(cells: Board, painted: Board, passable: Board) -> Board:
    """Those of `cells` that are not painted, and without which the paint could not join up."""
    cuts = passable.none()
    for spot in (narrows(passable) & cells) - painted:
        rest = passable - spot
        if splits(neighbours(spot) & rest, painted, rest):
            cuts |= spot
    return cuts


@inline
def dry_blocks(sea: Sea) -> Board:
    """Blocks that still need a white cell."""
    return full_blocks(sea.inside - sea.white)
