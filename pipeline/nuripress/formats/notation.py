"""How a kind of puzzle is written down. Each kind's `notation` module fills one in."""

import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from nuripress.errors import InputError
from nuripress.puzzle import MAX_SIDE, Cell, Clue, Puzzle, Rows

MAX_CLUE = MAX_SIDE * MAX_SIDE

Warn = Callable[[str], None]
"""Takes a remark on an input that was read all the same."""

Tokens = list[list[str]]
"""Lines of text, each cut into its words or cells."""


class AnswerForm(Enum):
    PAINT = auto()
    """Rows of `#` and `.`."""
    LETTERS = auto()
    """Rows of `#` and clues of one character."""
    HALVES = auto()
    """Two grids, each with its own clues and paint."""


@dataclass(frozen=True)
class Genre:
    """A kind as puzz.link knows it. The readers take the width and the height first."""

    name: str
    write_link: Callable[[Puzzle], str]
    read_link: Callable[[int, int, str, Warn], Puzzle]
    write_file: Callable[[Puzzle, Rows | None], Tokens]
    read_file: Callable[[int, int, Tokens], tuple[Puzzle, Rows]]
    """The puzzle, and whatever the file has painted."""


@dataclass(frozen=True)
class Notation:
    """All that the readers and writers need to know about one kind."""

    kind: str
    read_clue: Callable[[object], Clue]
    """The clue meant by a JSON value or a typed cell. Raises InputError if it is none."""
    write_clue: Callable[[Clue], str] = str
    """A clue as it is typed: no spaces, tabs, commas or semicolons."""
    show_clue: Callable[[Clue], str] = str
    """A clue as a terminal draws it."""
    essence: Callable[[Clue], str] = str
    """What the fingerprint sees of a clue. It must never change."""
    check: Callable[[Puzzle], None] | None = None
    """Raises InputError for a fault that no single cell shows."""
    has_rooms: bool = False
    read_word: Callable[[object], str] | None = None
    """Set if the kind has a list of words."""
    answer_form: AnswerForm = AnswerForm.PAINT
    genre: Genre | None = None


def at(cell: Cell) -> str:
    """A cell as people count it."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def counted(number: int, noun: str) -> str:
    """Such as "1 island" and "2 islands"."""
    return f"{number} {noun}" if number == 1 else f"{number:,} {noun}s"


def quoted(value: object) -> str:
    """A user's value, cut short and made safe for a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return reprlib.repr(value)


def whole_number(value: object) -> int | None:
    """The integer meant by 4, 4.0, "4" or "4.0", which spreadsheets and data frames all write."""
    if isinstance(value, str):
        digits = value.strip().removesuffix(".0")
        return int(digits) if digits.isdecimal() and len(digits) < 20 else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    return int(value.__index__())


def read_area(value: object, wanted: str = "a whole number") -> int:
    """A clue that gives the area of an island."""
    area = value if type(value) is int else whole_number(value)
    if area is None:
        raise InputError(f"{quoted(value)} is not a clue; write {wanted}")
    if area < 1:
        raise InputError(f"a clue of {quoted(area)} is not allowed; an island has at least 1 cell")
    if area > MAX_CLUE:
        raise InputError(
            f"a clue of {quoted(area)} is larger than any grid; the most is {MAX_CLUE}"
        )
    return area


def in_rows(cells: Sequence[object], width: int) -> tuple[tuple[Any, ...], ...]:
    """Cells in reading order, cut into rows."""
    return tuple(tuple(cells[start : start + width]) for start in range(0, len(cells), width))
