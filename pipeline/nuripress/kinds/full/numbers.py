"""A number in every cell, held as one board for each binary digit, and groups of equal numbers."""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.formats.notation import MAX_CLUE


class Numbers(Struct):
    digits: Annotated[Stack[Board], Capacity(fixed=MAX_CLUE.bit_length())]
    """The cells whose number has each bit, lowest first."""
    like_right: Board
    like_below: Board
    """Cells that show the same number as that neighbour."""


@kernel
def compare_neighbours(numbers: Numbers, inside: Board) -> None:
    """Call this after any change of the digits."""
    right, below = inside & inside.west(), inside & inside.north()
    for digit in numbers.digits:
        right -= digit ^ digit.west()
        below -= digit ^ digit.north()
    numbers.like_right, numbers.like_below = right, below


@inline
def number_at(numbers: Numbers, cells: Board) -> int:
    """The number that all of `cells` show."""
    number, bit = 0, 1
    for digit in numbers.digits:
        number += bit if digit & cells else 0
        bit *= 2
    return number


@kernel
def write_number(numbers: Numbers, cells: Board, number: int) -> None:
    for index in range(len(numbers.digits)):
        digit = numbers.digits[index]
        numbers.digits[index] = digit | cells if number >> index & 1 else digit - cells


@inline
def _across(cells: Board, right: Board, below: Board) -> Board:
    """The neighbours of `cells` across the right sides of `right` and the lower ones of `below`."""
    sideways = (cells & right).east() | (cells.west() & right)
    return sideways | (cells & below).south() | (cells.north() & below)


@inline
def like_neighbours(numbers: Numbers, cells: Board) -> Board:
    return _across(cells, numbers.like_right, numbers.like_below)


@inline
def unlike_neighbours(numbers: Numbers, cells: Board) -> Board:
    """These may lie outside the grid."""
    return _across(cells, ~numbers.like_right, ~numbers.like_below)


@kernel
def group_of(numbers: Numbers, cells: Board, within: Board) -> Board:
    """The cells with all of `within` that equal numbers connect to them."""
    while True:
        grown = cells | (like_neighbours(numbers, cells) & within)
        if grown == cells:
            return cells
        cells = grown
