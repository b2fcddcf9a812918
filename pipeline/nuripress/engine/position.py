"""What the engine asks of a kind: a position struct, and these hooks registered for it.

All that the search decides lies in layers of cells, each painted, white or open. Most kinds have
one layer, the position itself. A kind with more to decide than one painting adds layers.
"""

from functools import singledispatch
from typing import Any

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct

MAX_LAYERS = 13
"""A painting, and the twelve bits that can give every cell of the largest grid its own letter."""


class Layer(Struct):
    painted: Board
    white: Board


class Position(Layer):
    """A puzzle, part solved. A kind's subclass adds the clues and what it derives from them."""

    inside: Board


@inline
def open_cells(position: Position) -> Board:
    """The undecided cells of the first layer."""
    return position.inside - (position.painted | position.white)


@inline
@singledispatch
def layer_count(position: Position) -> int:
    return 1


@inline
@singledispatch
def layer_of(position: Position, index: int) -> Any:
    """A struct with `painted` and `white`. It must be of one class for every index."""
    return position


@inline
@singledispatch
def undecided(position: Position, index: int) -> Board:
    """The cells of a layer that are still to be decided. An answer has none in any layer."""
    return open_cells(position)


@kernel
@singledispatch
def set_up(position: Position) -> None:
    """Given `inside` and the clues, set every other field: memory is reused between puzzles."""
    raise NotImplementedError


@kernel
@singledispatch
def propagate(position: Position) -> bool:
    """Deduce what is quick to deduce, after any cells of any layer were coloured.

    False means that no answer is left. With nothing undecided, True means that this is an answer.
    """
    raise NotImplementedError


@inline
@singledispatch
def effort(position: Position) -> int:
    """The steps that the last propagation counts for, if some take far longer than others."""
    return 1


@kernel
@singledispatch
def frontier(position: Position, index: int) -> Board:
    """The undecided cells of a layer that are worth trying. Some layer must offer one."""
    return undecided(position, index)


@inline
def colour(position: Position, index: int, cells: Board, painted: bool) -> None:
    layer = layer_of(position, index)
    if painted:
        layer.painted |= cells
    else:
        layer.white |= cells


@inline
def count_undecided(position: Position) -> int:
    total = 0
    for index in range(layer_count(position)):
        total += undecided(position, index).count()
    return total
