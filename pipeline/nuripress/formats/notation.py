"""How a kind of puzzle is written down. Each kind's `notation` module fills one in."""

import re
import reprlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast
from unicodedata import normalize

from nuripress.errors import InputError
from nuripress.puzzle import (
    MAX_SIDE,
    PAINTED,
    UNDECIDED,
    WHITE,
    Answer,
    Cell,
    Clue,
    Grid,
    Puzzle,
    Rows,
)

MAX_CLUE = MAX_SIDE * MAX_SIDE
ANSWER, PROGRESS = "answer", "progress"
CREDITS = ("title", "author", "source")
OWN_FIELDS = ("rooms", "words")
CONTROLS = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""What a terminal obeys and does not show, apart from a line break."""

_SEQUENCES = (list, tuple)

Warn = Callable[[str], None]
"""Takes a remark on an input that was read all the same."""

Tokens = list[list[str]]
"""Lines of text, each cut into its words or cells."""

TypedGrids = Sequence[tuple[Grid, Rows]]
"""For each grid, the clues that are typed in it and its colours."""


class AnswerForm:
    """An answer as rows of `#` and `.`. A kind that has another form overrides this.

    A solver's progress has the same form, in which a cell may also be undecided or plain white.
    """

    grids = 1
    white, white_name = re.escape(WHITE), WHITE
    """The pattern of a white cell, and what a message calls it."""

    def from_json(self, value: Any, puzzle: Puzzle, name: str = ANSWER) -> Answer:
        """An answer, or progress, of the right shape. The rules are not checked here."""
        if isinstance(value, _SEQUENCES):
            value = [normalize("NFC", row) if isinstance(row, str) else row for row in value]
        rows = tuple(rectangle(value, puzzle.width, puzzle.height, name, (str,)))
        cells = "".join(rows)
        if cells.count(PAINTED) + cells.count(WHITE) == len(cells) and self.white_name == WHITE:
            return rows
        signs, mend = self.white, f"{PAINTED} for a painted cell"
        if name == PROGRESS:
            signs, mend = f"{signs}|[{WHITE}{UNDECIDED}]", f"{UNDECIDED} if undecided, {mend}"
        if wrong := re.search(f"(?s)(?!{PAINTED}|{signs}).", cells):
            raise InputError(
                f"`{name}` has {quoted(wrong[0])} at {at(divmod(wrong.start(), puzzle.width))}; "
                f"write {mend} and {self.white_name} for a white one"
            )
        return rows

    def blank(self, puzzle: Puzzle) -> Answer:
        """The progress of a solver who has not begun."""
        return (UNDECIDED * puzzle.width,) * puzzle.height

    def arrangements(self, answer: Answer) -> list[Answer]:
        """The ways in which a solver may write one answer, ours first."""
        return [answer]

    def to_json(self, answer: Answer) -> list[Any]:
        return list(answer)

    def from_typed(self, grids: TypedGrids, puzzle: Puzzle, name: str) -> Answer:
        """From each typed grid under the heading `name`."""
        if name == PROGRESS:
            check_copied(grids[0][0], puzzle)
        return grids[0][1]

    def to_typed(self, answer: Answer) -> Sequence[Sequence[Sequence[str]]]:
        """The cells of each grid."""
        return [cast(Rows, answer)]


@dataclass(frozen=True)
class OwnField:
    """What a kind's puzzles have beside their clues. It names a key, and a typed grid's heading."""

    name: str
    read: Callable[[object, Puzzle], Puzzle]
    """The puzzle with the standard spelling of a value that is not trusted."""
    from_typed: Callable[[dict[int, str], int, int], object]
    """The value in the lines under its heading, which are by their numbers."""
    to_typed: Callable[[Any], list[str]]


@dataclass(frozen=True)
class Genre:
    """A kind as puzz.link knows it. The readers take the width and the height first."""

    name: str
    write_link: Callable[[Puzzle], str]
    read_link: Callable[[int, int, str, Warn], Puzzle]
    write_file: Callable[[Puzzle, Tokens], Tokens]
    """Takes the marks, as the file spells them."""
    read_file: Callable[[int, int, Tokens], tuple[Puzzle, Rows]]
    """The puzzle, and the file's marks as progress."""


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
    own_field: OwnField | None = None
    has_empty_cells: bool = True
    answer_form: AnswerForm = field(default_factory=AnswerForm)
    genre: Genre | None = None


@dataclass(frozen=True)
class Catalogue:
    """The kinds that exist. Both look-ups raise InputError for a name that they do not know."""

    named: Callable[[str], Notation]
    of_genre: Callable[[str], Notation]
    """By puzz.link's name for the kind."""
    titles: Mapping[str, str]
    """The name of each kind by its full title, such as "Double Nurikabe"."""
    usual: str
    """The kind of a grid that nothing else names."""
    asked: str | None = None
    """The kind that the user gave for such grids."""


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
    if type(value) is int:
        return value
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
    area = whole_number(value)
    if area is None:
        raise InputError(f"{quoted(value)} is not a clue; write {wanted}")
    if area < 1:
        raise InputError(f"a clue of {quoted(area)} is not allowed; an island has at least 1 cell")
    if area > MAX_CLUE:
        raise InputError(
            f"a clue of {quoted(area)} is larger than any grid; the most is {MAX_CLUE}"
        )
    return area


def rectangle(
    rows: object, width: int, height: int, name: str, row_types: Any = _SEQUENCES
) -> Sequence[Any]:
    """`rows`, once it is known to have the grid's shape."""
    if not isinstance(rows, _SEQUENCES):
        raise InputError(f"`{name}` must be a list of rows, not {quoted(rows)}")
    if len(rows) != height:
        raise InputError(f"`{name}` has {counted(len(rows), 'row')}, but the height is {height}")
    for number, row in enumerate(rows, 1):
        if not isinstance(row, row_types):
            wanted = "text" if str in row_types else "a list"
            raise InputError(f"row {number} of `{name}` must be {wanted}, not {quoted(row)}")
        if len(row) != width:
            cells = counted(len(row), "cell")
            raise InputError(f"row {number} of `{name}` has {cells}, but the width is {width}")
    return rows


def check_copied(clues: Grid, puzzle: Puzzle) -> None:
    """A clue that a solver has copied into their progress must be the puzzle's."""
    for (row, column), clue in replace(puzzle, clues=clues).given():
        if clue != puzzle.clues[row][column]:
            raise InputError(
                f"`{PROGRESS}` has {quoted(clue)} at {at((row, column))}, which is not the "
                "puzzle's clue there"
            )


def overlaid(clues: Grid, rows: Sequence[str], write_clue: Callable[[Clue], str]) -> Tokens:
    """The cells of `rows`, with each clue in its place."""
    pairs = (zip(*lines, strict=True) for lines in zip(clues, rows, strict=True))
    return [[cell if clue is None else write_clue(clue) for clue, cell in row] for row in pairs]


def in_rows(cells: Sequence[object], width: int) -> tuple[tuple[Any, ...], ...]:
    """Cells in reading order, cut into rows."""
    return tuple(zip(*[iter(cells)] * width, strict=True))
