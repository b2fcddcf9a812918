"""A Full Nurikabe part solved: the groups of equal numbers that are left, and the white in them."""

from typing import cast

from nuripress.engine.board import Board
from nuripress.engine.geometry import neighbours, spread, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import survey
from nuripress.engine.memory import Stack, Struct
from nuripress.engine.position import open_cells, set_up
from nuripress.engine.view import View, bits_of
from nuripress.kinds.full.numbers import (
    Numbers,
    compare_neighbours,
    group_of,
    like_neighbours,
    number_at,
)
from nuripress.kinds.shared.sea.polyominoes import Agreement, Shapes
from nuripress.kinds.shared.sea.position import Sea, set_up_sea
from nuripress.puzzle import Puzzle


class WhitePiece(Struct):
    """A piece of white that is not yet whole and walled in."""

    need: int
    cells: Board
    exits: Board
    """The undecided cells beside it that show its number."""


class Full(Sea):
    """A group is all the unpainted cells that equal numbers connect."""

    numbers: Numbers
    islands: Stack[WhitePiece]
    finished: Board
    too_few: Board
    just_enough: Board
    """The groups with fewer cells than their number, and those with exactly as many."""
    uncounted: Board
    counted_for: Board
    """The painted cells when the groups were last counted."""
    seen: Board
    """The decided cells at the last survey."""
    shapes: Shapes
    agreement: Agreement


@set_up.register
def _set_up(position: Full) -> None:
    set_up_sea(position)
    compare_neighbours(position.numbers, position.inside)
    none = position.inside.none()
    position.painted = position.white = position.finished = position.seen = none
    position.too_few = position.just_enough = position.counted_for = none
    position.uncounted = position.inside
    position.islands.resize(0)
    position.shapes.pending.resize(0)


@survey.register
@kernel
def survey_groups(position: Full) -> None:
    _count_groups(position)
    decided = position.painted | position.white
    stirred = spread(decided - position.seen)
    position.seen = decided
    left = position.white - position.finished
    for index in range(len(position.islands) - 1, -1, -1):
        if position.islands[index].cells & stirred:
            position.islands.discard(index)
        else:
            left -= position.islands[index].cells
    while left:
        cells = group_of(position.numbers, left.lowest(), position.white)
        left -= cells
        _add_island(position, cells)


@inline
def _count_groups(position: Full) -> None:
    unpainted = position.inside - position.painted
    waiting = position.uncounted | neighbours(position.painted - position.counted_for)
    waiting &= unpainted
    too_few, just_enough = position.too_few & unpainted, position.just_enough & unpainted
    while waiting:
        group = group_of(position.numbers, waiting.lowest(), unpainted)
        waiting -= group
        spare = group.count() - number_at(position.numbers, group)
        too_few = too_few | group if spare < 0 else too_few
        just_enough = just_enough | group if spare == 0 else just_enough - group
    position.too_few, position.just_enough = too_few, just_enough
    position.uncounted, position.counted_for = waiting, position.painted


@inline
def _add_island(position: Full, cells: Board) -> None:
    need = number_at(position.numbers, cells) - cells.count()
    exits = like_neighbours(position.numbers, cells) & open_cells(position)
    if need == 0 and not exits:
        position.finished |= cells
        return
    island = position.islands.push()
    island.need, island.cells, island.exits = need, cells, exits


@kernel
def reach_of(position: Full, cells: Board, need: int) -> Board:
    """The cells of their group that an island with `cells` and `need` more could hold."""
    group = group_of(position.numbers, cells, position.inside - position.painted)
    return within_steps(cells, group, need)


def load(puzzle: Puzzle, position: View) -> None:
    numbers = cast(dict[tuple[int, int], int], dict(puzzle.given()))
    digits = position.numbers.digits
    digits.resize(max(numbers.values()).bit_length())
    for index in range(len(digits)):
        cells = (cell for cell, number in numbers.items() if number >> index & 1)
        digits[index] = bits_of(cells, puzzle.height)
