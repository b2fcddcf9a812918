"""pzprv3 files: the type, rows, columns, then grids of tokens. Each kind reads its own grids."""

import re
from collections.abc import Callable
from typing import Any

from nuripress.errors import InputError
from nuripress.formats.json_stream import one_value
from nuripress.formats.notation import Notation, Tokens, counted, quoted
from nuripress.formats.records import read_text_field
from nuripress.formats.source import TOO_LARGE, Source, is_too_large
from nuripress.formats.validation import valid_puzzle, valid_size
from nuripress.puzzle import PAINTED, UNDECIDED, WHITE, Record, Rows

HEADER = "pzprv3"
KNOWN_WHITE = "+"

_MARKS = {PAINTED: PAINTED, KNOWN_WHITE: WHITE}
_AS_TOKENS = str.maketrans({WHITE: KNOWN_WHITE, UNDECIDED: WHITE})
_NOTES = ("history:", "info:")
_WORD = re.compile(r"[^\W\d_]{3}").match


def write_pzprv3(record: Record, notation: Notation) -> str:
    """The file has one painting: the answer, or else the progress."""
    assert notation.genre is not None
    puzzle = record.puzzle
    progress = record.progress or notation.answer_form.blank(puzzle)
    rows = record.answer or [str(row).translate(_AS_TOKENS) for row in progress]
    marks = [list(str(row)) for row in rows]
    head = [HEADER, notation.genre.name, str(puzzle.height), str(puzzle.width)]
    grids = [" ".join(row) + " " for row in notation.genre.write_file(puzzle, marks)]
    return "\n".join(head + grids) + "\n"


def take_file(source: Source, ends: Callable[[str], bool]) -> tuple[str, dict[str, Any]]:
    """The file that starts here, and the credits in the notes that the site saves after it."""
    start = source.line
    # Only the second line of a pzprv3 file begins with a word.
    text = source.take_lines(lambda line: ends(line) or (source.line > start + 1 and _WORD(line)))
    credits = {}
    while source.skip(r"(?: *\n)*") and (line := source.peek() or "").startswith(_NOTES):
        source.advance(line.index(":") + 1)
        match one_value(source).data:
            case {"metadata": dict(found)}:
                credits = found
    return text, credits


def read_pzprv3(text: str, notation_of: Callable[[str], Notation], notes: dict[str, Any]) -> Record:
    """The puzzle, with any marks as its progress and any paint as its answer, finished or not."""
    if is_too_large(text):
        raise InputError(TOO_LARGE)
    rows = [tokens for line in text.replace("/", "\n").split("\n") if (tokens := line.split())]
    if len(rows) < 4:
        raise InputError("the pzprv3 file ends early; it needs a type, rows, columns and a grid")
    notation = notation_of(" ".join(rows[1]).casefold())
    assert notation.genre is not None
    width, height = valid_size(" ".join(rows[3]), " ".join(rows[2]))
    puzzle, marks = notation.genre.read_file(width, height, rows[4:])
    signs = set("".join(marks))
    answer = tuple(row.replace(UNDECIDED, WHITE) for row in marks) if PAINTED in signs else None
    progress = marks if signs - {UNDECIDED} else None
    author, source = (read_text_field(notes, key) or None for key in ("author", "source"))
    return Record(
        valid_puzzle(puzzle, notation), answer, author=author, source=source, progress=progress
    )


def take_grid(rows: Tokens, width: int, height: int, name: str) -> tuple[Tokens, Tokens]:
    """The first grid in `rows`, and the rows after it."""
    hint = "a pzprv3 file gives its rows first, then its columns"
    for number, row in enumerate(rows[:height], 1):
        if len(row) != width:
            cells = counted(len(row), "cell")
            raise InputError(f"row {number} of the {name} has {cells}, not {width}; {hint}")
    if len(rows) < height:
        raise InputError(f"the {name} has {counted(len(rows), 'row')}, not {height}; {hint}")
    return rows[:height], rows[height:]


def marks_in(grid: Tokens) -> Rows:
    """A cell that the player has not touched is undecided, not white."""
    return tuple("".join(_MARKS.get(token, UNDECIDED) for token in row) for row in grid)


def check_ended(rows: Tokens) -> None:
    """The site may add its notes or the link to a file; anything else is a stray row."""
    if rows and not rows[0][0].startswith((*_NOTES, "http:")):
        raise InputError(
            f"{quoted(' '.join(rows[0]))} follows the last row; check the number of rows"
        )
