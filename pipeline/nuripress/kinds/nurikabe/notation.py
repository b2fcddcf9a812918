"""Nurikabe as text: a number or `?` in a cell."""

from functools import cache
from itertools import chain

from nuripress.formats import links, pzprv3
from nuripress.formats.notation import Genre, Notation, Tokens, Warn, in_rows, read_area
from nuripress.puzzle import PAINTED, WHITE, Clue, Puzzle, Rows

ANY_AREA = "?"

_SKIPS = "ghijklmnopqrstuvwxyz"
_CODE = r"[0-9a-f.]|-[0-9a-f]{2}|[+=][0-9a-f]{3}"
_FILE_ANY_AREA = "-"


def _read_clue(value: object) -> Clue:
    return ANY_AREA if value in (ANY_AREA, "？") else read_area(value, "a whole number or ?")


def _code(clue: Clue) -> str:
    if not isinstance(clue, int):
        return "."
    if clue < 0x100:
        return f"{clue:x}" if clue < 0x10 else f"-{clue:x}"
    return f"+{clue:x}" if clue < 0x1000 else f"={clue - 0x1000:03x}"


@cache
def _clue(code: str) -> Clue:
    if code == ".":
        return ANY_AREA
    return int(code.lstrip("-+="), 16) + (0x1000 if code[0] == "=" else 0)


def _write_link(puzzle: Puzzle) -> str:
    codes = [None if clue is None else _code(clue) for clue in chain(*puzzle.clues)]
    return links.write_cells(codes, _SKIPS)


def _read_link(width: int, height: int, body: str, warn: Warn) -> Puzzle:
    cells = links.read_cells(body, width * height, _CODE, _clue, _SKIPS, warn)
    return Puzzle("nurikabe", width, height, in_rows(cells, width))


def _write_file(puzzle: Puzzle, grid: Tokens) -> Tokens:
    for (row, column), clue in puzzle.given():
        grid[row][column] = _FILE_ANY_AREA if clue == ANY_AREA else str(clue)
    return grid


def _read_file(width: int, height: int, rows: Tokens) -> tuple[Puzzle, Rows]:
    grid, rest = pzprv3.take_grid(rows, width, height, "grid")
    pzprv3.check_ended(rest)
    signs = {_FILE_ANY_AREA: ANY_AREA, PAINTED: None, WHITE: None, pzprv3.KNOWN_WHITE: None}
    clues = tuple(tuple(signs.get(token, token) for token in row) for row in grid)
    return Puzzle("nurikabe", width, height, clues), pzprv3.marks_in(grid)


NOTATION = Notation(
    "nurikabe",
    read_clue=_read_clue,
    genre=Genre("nurikabe", _write_link, _read_link, _write_file, _read_file),
)
