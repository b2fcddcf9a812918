"""Lines that people type or spreadsheets save, cut into a rectangle of cells."""

import csv
import re
from collections.abc import Set

from nuripress.errors import InputError
from nuripress.formats.notation import counted

EMPTY_SIGNS = frozenset(".-_·・–—．－")

_SEPARATORS = "\t;,"
WORD = re.compile(r"[^\W\d_]{2}|[\u3041-\u30fa\u4e00-\u9fff]{2}|\d{4}-\d\d-\d\d")
_CELL = re.compile(r"[\d+/]{1,7}(?:\.0)?|\S|circle|triangle|start|goal", re.IGNORECASE)
_PACKED = re.compile(r"(?!.*[^\W\d_]{4})(?=.*[.#].*[.#])\S+")


class LineError(InputError):
    """A fault that lies on one line of a longer entry."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


Lines = dict[int, str]
CellsByLine = dict[int, list[str]]
"""Both are by the number of the line."""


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


def signs_of(text: str) -> list[str]:
    """The cells of a line that stands alone, and may be a row such as `..3.`."""
    cells = cells_of(text)
    return list(cells[0]) if len(cells) == 1 else cells


def is_crowded(lines: list[str]) -> bool:
    """Whether rows have too few empty cells to be a grid, as when spaces stand for them."""
    rows = [[cell.removesuffix(".0") for cell in signs_of(line)] for line in lines]
    # A list of clues that counts from 0 has empty cells to show, but never as a line's third.
    if len(rows) > 1 and all(re.fullmatch(r"\d+ \d+ [1-9]\d*", " ".join(row)) for row in rows):
        return True
    cells = [cell for row in rows for cell in row]
    clues = sum(cell not in ("", "0") for cell in cells)
    return EMPTY_SIGNS.isdisjoint("".join(cells)) and clues > 0.6 * len(cells)


def is_prose(text: str) -> bool:
    """Whether a line is a title and not a row. In doubt it is a row, whose faults get reported."""
    separator = _separator([text])
    cells = cut(text, separator)
    words = [cell for cell in cells if WORD.search(cell) and not _CELL.fullmatch(cell)]
    fitting = [cell for cell in cells if _CELL.fullmatch(cell)]
    if not words or (len(cells) == 1 and _PACKED.fullmatch(cells[0])) or fitting.count(".") > 1:
        return False
    if separator is None:
        return len(cells) < 4 or len(fitting) < len(cells) - 1
    return any(" " in word for word in words) or (cells[0] in words and not fitting)


def rows_of(
    lines: Lines, size: tuple[int, int] | None, empty: Set[str] = EMPTY_SIGNS
) -> CellsByLine:
    """A rectangle of `size`, if that is known. An `empty` sign becomes the empty string."""
    separator = _separator(list(lines.values()))
    rows = {number: cut(text, separator) for number, text in lines.items()}
    if separator is None:
        rows = _unpacked(rows, size)
    elif any(not EMPTY_SIGNS.isdisjoint(row) for row in rows.values()):
        rows = _without_margins(rows, size)
    elif size is not None:
        rows = _fitted(rows, *size)
    _check_rectangle(rows, size)
    return {n: ["" if cell in empty else cell for cell in row] for n, row in rows.items()}


def _separator(lines: list[str]) -> str | None:
    for separator in _SEPARATORS:
        cells = (cell for line in lines for cell in line.split(separator))
        if any(separator in line for line in lines) and not any(map(_is_spaced_row, cells)):
            return separator
    return None


def _is_spaced_row(text: str) -> bool:
    """Whether what a separator cut out is itself several cells, as in `. 1,3 . .`."""
    parts = text.split()
    return len(parts) > 1 and not EMPTY_SIGNS.isdisjoint(parts) and not WORD.search(text)


def _unpacked(rows: CellsByLine, size: tuple[int, int] | None) -> CellsByLine:
    """Rows such as `..3.` have a character a cell."""
    if any(len(row) != 1 for row in rows.values()) or (size and size[0] == 1):
        return rows
    texts = [row[0] for row in rows.values()]
    dotted = any(len(text) > 1 and not EMPTY_SIGNS.isdisjoint(text) for text in texts)
    even = len(texts) > 1 and len(set(map(len, texts))) == 1
    return {n: list(row[0]) for n, row in rows.items()} if size or dotted or even else rows


def _without_margins(rows: CellsByLine, size: tuple[int, int] | None) -> CellsByLine:
    """Where empty cells have a sign, rows and outer columns with nothing in them are padding."""
    if size == (len(rows[min(rows)]), len(rows)):
        return rows
    used = [column for row in rows.values() for column, cell in enumerate(row) if cell]
    columns = slice(min(used), max(used) + 1)
    inner = {number: row[columns] for number, row in rows.items() if any(row)}
    # A grid that mixes signs and nothing gives no way to tell padding from empty cells.
    return inner if all(map(all, inner.values())) else rows


def _fitted(rows: CellsByLine, width: int, height: int) -> CellsByLine:
    """Spreadsheets pad short rows, and editors strip the tabs at a line's end."""
    if not any(map(any, list(rows.values())[height:])):
        rows = dict(list(rows.items())[:height])
    return {n: row if any(row[width:]) else (row + [""] * width)[:width] for n, row in rows.items()}


def _check_rectangle(rows: CellsByLine, size: tuple[int, int] | None) -> None:
    widths = list(map(len, rows.values()))
    width = size[0] if size else max(widths, key=widths.count)
    for number, row in rows.items():
        if len(row) != width:
            raise LineError(
                f"the row has {counted(len(row), 'cell')}, but the grid is {width} wide; write . "
                "for each empty cell, with spaces between cells if a clue has two digits",
                number,
            )
    if size and len(rows) != size[1]:
        raise LineError(
            f"the grid has {counted(len(rows), 'row')}, but its size is {size[0]}x{size[1]} "
            "(width x height); add or remove rows, or mend the size",
            list(rows)[min(size[1], len(rows) - 1)],
        )
