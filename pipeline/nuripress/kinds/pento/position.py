"""A Nurikabe Pento part solved, and the table of the ways to lay a pentomino over a cell."""

from functools import cache
from typing import Annotated

from nuripress.engine.board import Board, Shape, column_of, row_of, shape_for
from nuripress.engine.geometry import neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Ref, Stack, Struct
from nuripress.engine.position import set_up
from nuripress.engine.view import View, allocate, bits_of, clue_cells
from nuripress.kinds.shared.pieces.position import Piece, Pieces, list_placements, set_up_pieces
from nuripress.puzzle import Cell, Puzzle

LETTERS = "FILNPTUVWXYZ"
AREA = 5
# The rule checker has its own drawings of the shapes, so that one slip cannot fool both.
_CELLS = {
    "F": "01 02 10 11 21",
    "I": "00 01 02 03 04",
    "L": "00 01 02 03 10",
    "N": "00 01 02 12 13",
    "P": "00 01 02 10 11",
    "T": "00 01 02 11 21",
    "U": "00 01 02 10 12",
    "V": "00 01 02 10 20",
    "W": "00 01 11 12 22",
    "X": "01 10 11 12 21",
    "Y": "00 01 02 03 11",
    "Z": "00 01 11 21 22",
}
_CENTRE = AREA
"""The row and column of the table's cell: far enough in for a pentomino and its neighbours."""


class Pentomino(Struct):
    placements: Annotated[Stack[Board], Capacity(fixed=8 * AREA)]


class Table(Struct):
    pentominoes: Annotated[Stack[Pentomino], Capacity(fixed=len(LETTERS))]


class Pento(Pieces):
    table: Ref[Table]


@inline
def to_table(cells: Board, origin: int) -> Board:
    """Move cells so that `origin` lies on the cell that the table's placements cover."""
    return cells.shifted(_CENTRE - row_of(origin), _CENTRE - column_of(origin))


@inline
def from_table(cells: Board, origin: int) -> Board:
    return cells.shifted(row_of(origin) - _CENTRE, column_of(origin) - _CENTRE)


@set_up.register
def _set_up(position: Pento) -> None:
    set_up_pieces(position, AREA)


@list_placements.register
@kernel
def _list_placements(position: Pento, piece: Piece) -> Board:
    room, own = to_table(piece.reach, piece.clue), to_table(piece.cells, piece.clue)
    white = to_table(position.white, piece.clue)
    for shape in position.table.pentominoes[piece.letter].placements:
        if not (shape - room) | ((own | (neighbours(shape) & white)) - shape):
            position.placements.append(from_table(shape, piece.clue))
    return room.none()


def placements_over(letter: str, cell: Cell) -> list[tuple[Cell, ...]]:
    cells = [divmod(int(digits), 10) for digits in _CELLS[letter].split()]
    found = set()
    for turn in range(8):
        cells = [(column, row) if turn % 2 else (-row, column) for row, column in cells]
        for top, left in cells:
            moved = ((row - top + cell[0], column - left + cell[1]) for row, column in cells)
            found.add(tuple(sorted(moved)))
    return sorted(found)


@cache
def table_for(shape: Shape) -> View:
    table = allocate(Table, shape)
    for letter in LETTERS:
        placements = table.pentominoes.push().placements
        for index, cells in enumerate(placements_over(letter, (_CENTRE, _CENTRE))):
            placements.resize(index + 1)
            placements[index] = bits_of(cells, shape.rows)
    return table


def load(puzzle: Puzzle, position: View) -> None:
    position.table = table_for(shape_for(puzzle.width, puzzle.height))
    cells, letters = clue_cells(puzzle)
    position.pieces.fill_fields(clue=cells, letter=[LETTERS.index(str(one)) for one in letters])
