"""Lines that people type or spreadsheets save, cut into a rectangle of cells."""

import csv
import re
from dataclasses import dataclass

from nuripress.errors import InputError
from nuripress.formats.notation import counted

EMPTY_SIGNS = frozenset(".-_·・–—．－")

_SEPARATORS = "\t;,"
_WORD = re.compile(r"[^\W\d_]{2}|[\u3041-\u30fa\u4e00-\u9fff]{2}|\d{4}-\d\d-\d\d")
_CELL = re.compile(r"[\d+/]{1,7}(?:\.0)?|\S|circle|triangle|start|goal", re.IGNORECASE)
_PACKED = re.compile(r"(?!.*[^\W\d_]{4})(?=.*[.#].*[.#])\S+")


class LineError(InputError):
    """A fault that lies on one line of a longer entry."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Line:
    number: int
    text: str


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def cut(text: str, separator: str | None) -> list[str]:
    """The cells of one line. No separator means spaces."""
    if separator is None:
        return text.split()
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        cells = text.split(separator)
    return [cell.strip() for cell in cells]


def cells_of(text: str) -> list[str]:
    """The cells of a line that stands alone."""
    return cut(text, _separator([text]))


def is_nothing(text: str) -> bool:
    """Whether a line has only separators."""
    return not text.strip(f' "{_SEPARATORS}')


def has_words(text: str) -> bool:
    return _WORD.search(text) is not None


def is_prose(text: str) -> bool:
    """Whether a line is a title and not a row. In doubt it is a row, whose faults get reported."""
    separator = _separator([text])
    cells = cut(text, separator)
    words = [cell for cell in cells if _WORD.search(cell) and not _CELL.fullmatch(cell)]
    fitting = [cell for cell in cells if _CELL.fullmatch(cell)]
    if not words or (len(cells) == 1 and _PACKED.fullmatch(cells[0])):
        return False
    if fitting.count(".") > 1:
        return False
    if separator is None:
        return len(cells) < 4 or len(fitting) < len(cells) - 1
    return any(" " in word for word in words) or (cells[0] in words and not fitting)


def rows_of(lines: list[Line], size: tuple[int, int] | None) -> list[Row]:
    """A rectangle of `size`, if that is known. An empty cell is the empty string."""
    separator = _separator([line.text for line in lines])
    rows = [Row(line.number, cut(line.text, separator)) for line in lines]
    if separator is None:
        rows = _unpacked(rows, size)
    elif any(not EMPTY_SIGNS.isdisjoint(row.cells) for row in rows):
        rows = _without_margins(rows, size)
    elif size is not None:
        rows = _fitted(rows, *size)
    _check_rectangle(rows, size)
    return [
        Row(row.line, ["" if cell in EMPTY_SIGNS else cell for cell in row.cells]) for row in rows
    ]


def _separator(lines: list[str]) -> str | None:
    for separator in _SEPARATORS:
        if any(separator in line for line in lines) and not any(
            _is_spaced_row(cell) for line in lines for cell in line.split(separator)
        ):
            return separator
    return None


def _is_spaced_row(text: str) -> bool:
    """Whether what a separator cut out is itself several cells, as in `. 1,3 . .`."""
    parts = text.split()
    return len(parts) > 1 and not EMPTY_SIGNS.isdisjoint(parts) and not _WORD.search(text)


def _unpacked(rows: list[Row], size: tuple[int, int] | None) -> list[Row]:
    """Rows such as `..3.` have a character a cell."""
    if any(len(row.cells) != 1 for row in rows) or (size is not None and size[0] == 1):
        return rows
    texts = [row.cells[0] for row in rows]
    dotted = any(len(text) > 1 and not EMPTY_SIGNS.isdisjoint(text) for text in texts)
    even = len(texts) > 1 and len(set(map(len, texts))) == 1
    if size is not None or dotted or even:
        return [Row(row.line, list(row.cells[0])) for row in rows]
    return rows


def _without_margins(rows: list[Row], size: tuple[int, int] | None) -> list[Row]:
    """Where empty cells have a sign, rows and outer columns with nothing in them are padding."""
    if size == (len(rows[0].cells), len(rows)):
        return rows
    filled = [row for row in rows if any(row.cells)]
    used = [column for row in filled for column, cell in enumerate(row.cells) if cell]
    inner = [Row(row.line, row.cells[min(used) : max(used) + 1]) for row in filled]
    # A grid that mixes signs and nothing gives no way to tell padding from empty cells.
    return inner if all(all(row.cells) for row in inner) else rows


def _fitted(rows: list[Row], width: int, height: int) -> list[Row]:
    """Spreadsheets pad short rows, and editors strip the tabs at a line's end."""
    if not any(any(row.cells) for row in rows[height:]):
        rows = rows[:height]
    return [
        row if any(row.cells[width:]) else Row(row.line, (row.cells + [""] * width)[:width])
        for row in rows
    ]


def _check_rectangle(rows: list[Row], size: tuple[int, int] | None) -> None:
    widths = [len(row.cells) for row in rows]
    width = size[0] if size else max(widths, key=widths.count)
    for row in rows:
        if len(row.cells) != width:
            raise LineError(
                f"the row has {counted(len(row.cells), 'cell')}, but the grid is {width} wide; "
                "write . for each empty cell, with a space or comma between cells",
                row.line,
            )
    if size and len(rows) != size[1]:
        raise LineError(
            f"the grid has {counted(len(rows), 'row')}, but its size is {size[0]}x{size[1]} "
            "(width x height); add or remove rows, or mend the size",
            rows[min(size[1], len(rows) - 1)].line,
        )
