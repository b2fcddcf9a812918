"""A Double Nurikabe part solved: two Nurikabe, and the split that deals the clues out to them.

The engine colours three layers: the two paintings, and the split, where a white clue belongs to the
first grid and a painted one to the second. Each Nurikabe follows its layer.
"""

from typing import Annotated, Any

from nuripress.engine.board import Board
from nuripress.engine.geometry import spread
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.position import (
    Layer,
    Position,
    frontier,
    layer_count,
    layer_of,
    set_up,
    undecided,
)
from nuripress.engine.view import View, clue_cells
from nuripress.kinds.shared.islands.position import Islands, SizedClue, add_clue
from nuripress.kinds.shared.sea.polyominoes import Shapes
from nuripress.puzzle import Puzzle

FIRST, SECOND, SPLIT = range(3)
GRIDS = ("first", "second")


class Prospects(Struct):
    """What the undealt clues could do in one grid."""

    known: bool
    cramped: Board
    """The clues that have no room there."""
    shared: Board
    """The cells that two of them can reach."""
    seen: Board
    undealt: Board
    """The grid's decided cells and the undealt clues when this was worked out."""


class Double(Position):
    clues: Stack[SizedClue]
    clue_cells: Board
    reasoned: int
    """How often the easier techniques stalled and one of medium or above then dealt a clue."""
    layers: Annotated[Stack[Layer], Capacity(fixed=SPLIT + 1)]
    prospects: Annotated[Stack[Prospects], Capacity(fixed=SPLIT)]
    idle: Annotated[Stack[int], Capacity(fixed=SPLIT)]
    """In a draft: a bit for each technique that has seen nothing in a grid as it now stands."""
    first: Islands
    second: Islands
    shapes: Shapes


@inline
def grid_of(position: Double, index: int) -> Islands:
    return position.first if index == FIRST else position.second


@inline
def dealt_to(position: Double, index: int) -> Board:
    split = position.layers[SPLIT]
    return split.white if index == FIRST else split.painted


@inline
def undealt(position: Double) -> Board:
    return position.clue_cells - (dealt_to(position, FIRST) | dealt_to(position, SECOND))


@inline
def has_its_half(position: Double, index: int) -> bool:
    return 2 * dealt_to(position, index).count() >= len(position.clues)


@inline
def is_lopsided(position: Double) -> bool:
    most = max(dealt_to(position, FIRST).count(), dealt_to(position, SECOND).count())
    return 2 * most > len(position.clues)


@inline
def open_edge(position: Double, index: int) -> Board:
    """The undecided cells of a grid that lie beside decided ones."""
    left = undecided(position, index)
    return left & spread(position.inside - left)


@layer_count.register
def _layer_count(position: Double) -> int:
    return SPLIT + 1


@layer_of.register
def _layer_of(position: Double, index: int) -> Any:
    return position.layers[index]


@undecided.register
def _undecided(position: Double, index: int) -> Board:
    layer = position.layers[index]
    cells = position.clue_cells if index == SPLIT else position.inside - dealt_to(position, index)
    return cells - (layer.painted | layer.white)


@frontier.register
def _frontier(position: Double, index: int) -> Board:
    return undealt(position) if index == SPLIT else frontier(grid_of(position, index), 0)


@set_up.register
def _set_up(position: Double) -> None:
    none = position.inside.none()
    position.painted = position.white = position.clue_cells = none
    for clue in position.clues:
        position.clue_cells |= none.only(clue.cell)
    position.reasoned = 0
    position.layers.resize(SPLIT + 1)
    for layer in position.layers:
        layer.painted = layer.white = none
    position.prospects.resize(SPLIT)
    position.idle.resize(SPLIT)
    position.shapes.pending.resize(0)
    for index in range(SPLIT):
        _set_up_grid(position, index)


@kernel
def _set_up_grid(position: Double, index: int) -> None:
    grid, dealt = grid_of(position, index), dealt_to(position, index)
    grid.inside = position.inside
    grid.islands.resize(0)
    for clue in position.clues:
        if dealt.has(clue.cell):
            add_clue(grid, clue.cell, clue.size)
    set_up(grid)
    position.prospects[index].known, position.idle[index] = False, 0


@kernel
def follow_layer(position: Double, index: int) -> Islands:
    """A grid, with the clues and colours that it has by now. A new clue sets it up afresh."""
    grid, layer = grid_of(position, index), position.layers[index]
    if grid.clues != dealt_to(position, index):
        _set_up_grid(position, index)
    fresh = (layer.painted - grid.painted) | (layer.white - grid.white)
    if fresh | (grid.maybe_clues ^ undealt(position)):
        position.idle[index] = 0
    grid.painted |= layer.painted
    grid.white |= layer.white
    grid.maybe_clues = undealt(position)
    return grid


def load(puzzle: Puzzle, position: View) -> None:
    cells, sizes = clue_cells(puzzle)
    position.clues.fill_fields(cell=cells, size=sizes)
