"""The rules of Nurikabe Pento, checked cell by cell."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

from nuripress.kinds.shared import plain_rules as plain
from nuripress.puzzle import Answer, Cell, Clue, Puzzle
from nuripress.wording.fault import Fault, fault

AREA = 5
SHAPES = {
    "F": ("xx ", " xx", " x "),
    "I": ("x", "x", "x", "x", "x"),
    "L": ("x ", "x ", "x ", "xx"),
    "N": (" x", "xx", "x ", "x "),
    "P": ("xx", "xx", "x "),
    "T": ("xxx", " x ", " x "),
    "U": ("x x", "xxx"),
    "V": ("x  ", "x  ", "xxx"),
    "W": ("x  ", "xx ", " xx"),
    "X": (" x ", "xxx", " x "),
    "Y": (" x", "xx", " x", " x"),
    "Z": ("xx ", " x ", " xx"),
}


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return plain.first(
        chain(plain.sea_faults(puzzle, answer), plain.island_faults(puzzle, answer, _wrong_shape))
    )


def _wrong_shape(island: plain.Island, cell: Cell, letter: Clue) -> Fault | None:
    if _in_corner(island) in _forms(letter):
        return None
    return fault("island_shape", cell, letter=letter)


def _in_corner(cells: Iterable[Cell]) -> frozenset[Cell]:
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    return frozenset((row - top, column - left) for row, column in zip(rows, columns, strict=True))


@cache
def _forms(letter: str) -> set[frozenset[Cell]]:
    """The pentomino in all its turns and mirror images."""
    lines = enumerate(SHAPES[letter])
    cells = [(row, column) for row, line in lines for column, x in enumerate(line) if x == "x"]
    forms = set()
    for _ in range(4):
        cells = [(column, -row) for row, column in cells]
        forms |= {_in_corner(cells), _in_corner((row, -column) for row, column in cells)}
    return forms


@cache
def _fits(letter: str, width: int, height: int) -> bool:
    return any(all(r < height and c < width for r, c in form) for form in _forms(letter))


def plain_cause(puzzle: Puzzle) -> Fault | None:
    clues = list(puzzle.given())
    too_large = (
        fault("oversized_shape", cell, letter=letter)
        for cell, letter in clues
        if not _fits(letter, puzzle.width, puzzle.height)
    )
    return plain.first(
        chain(too_large, plain.touching_clues(puzzle), plain.overfull(puzzle, AREA * len(clues)))
    )


summary = plain.island_count
