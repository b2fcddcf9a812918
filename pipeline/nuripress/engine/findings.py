"""Where a technique reports what it sees.

A technique is written once and reports every instance of itself. With a limit of one, only the
first is kept, which gives a solution step by step. Without a limit all are applied together, which
is how a draft is tested quickly.
"""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import MAX_LAYERS, Layer, Position, layer_count, layer_of

NO_LIMIT = 1 << 30


class Findings(Struct):
    layers: Annotated[Stack[Layer], Capacity(fixed=MAX_LAYERS)]
    """The cells of the instances that were kept."""
    count: int
    limit: int
    wanted: Board
    """An instance that decides none of these cells is passed over."""
    may_paint: Board
    may_whiten: Board
    """A draft knows its answer, with which every sound step agrees. A technique need not try for
    other cells of the first layer than these."""
    barred: int
    """A bit for each rung of the ladder that is passed over."""
    running: int
    """The technique that is looking now."""
    technique: int
    """The technique of the first instance."""
    subject: int
    other: int
    """The cell that the first instance is about, and a second one that its reason may name."""
    shown: Board
    number: int
    """Cells and a count that the first instance's kernel worked out, for its reason."""


@inline
def clear(found: Findings, position: Position, limit: int) -> None:
    found.count, found.limit, found.wanted = 0, limit, ~position.inside.none()
    found.barred, found.may_paint, found.may_whiten = 0, found.wanted, found.wanted
    found.layers.resize(layer_count(position))
    for index in range(layer_count(position)):
        found.layers[index].painted = found.layers[index].white = position.inside.none()


@inline
def apply(found: Findings, position: Position) -> None:
    for index in range(len(found.layers)):
        layer = layer_of(position, index)
        layer.painted |= found.layers[index].painted
        layer.white |= found.layers[index].white


@inline
def report_in(found: Findings, layer: int, subject: int, paint: Board, white: Board) -> None:
    """One instance, unless it has no cells. They must all be undecided."""
    if (paint | white) & found.wanted:
        if found.count == 0:
            found.technique, found.subject = found.running, subject
        found.count += 1
        if found.count <= found.limit:
            found.layers[layer].painted |= paint
            found.layers[layer].white |= white


@inline
def report(found: Findings, subject: int, paint: Board, white: Board) -> None:
    report_in(found, 0, subject, paint, white)


@inline
def mention(found: Findings, other: int) -> None:
    """Name a second cell for the instance that is reported next."""
    if found.count == 0:
        found.other = other


@inline
def show(found: Findings, cells: Board, number: int) -> None:
    """Hand some working to the reason of the instance that is reported next."""
    if found.count == 0:
        found.shown, found.number = cells, number


@inline
def report_each(found: Findings, layer: int, paint: Board, white: Board) -> None:
    """An instance for every cell, about that cell. They must all be undecided."""
    if found.limit == NO_LIMIT:
        report_in(found, layer, 0, paint, white)
    elif paint | white:
        _report_singly(found, layer, paint, white)


@kernel
def _report_singly(found: Findings, layer: int, paint: Board, white: Board) -> None:
    left = (paint | white) & found.wanted
    while left and found.count < found.limit:
        spot = left.lowest()
        report_in(found, layer, spot.first(), paint & spot, white & spot)
        left -= spot
    found.count += left.count()
