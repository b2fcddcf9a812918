"""Typed grids: a header, the clues, then any rooms, words, answer and progress, under headings."""

import re
from collections.abc import Sequence, Set
from difflib import get_close_matches
from typing import Any

from nuripress.errors import InputError
from nuripress.formats.notation import (
    ANSWER,
    CREDITS,
    OWN_FIELDS,
    PROGRESS,
    Notation,
    Warn,
    overlaid,
    quoted,
)
from nuripress.formats.outline import SIDES, SIZE, Outline, Passage, has_size_line
from nuripress.formats.pzprv3 import KNOWN_WHITE
from nuripress.formats.spreadsheet import (
    EMPTY_SIGNS,
    CellsByLine,
    LineError,
    cells_of,
    rows_of,
    signs_of,
)
from nuripress.formats.validation import valid_puzzle, valid_size
from nuripress.puzzle import MAX_SIDE, PAINTED, UNDECIDED, WHITE, Answer, Clue, Grid, Puzzle, Record

_DOTS = {*".·・．", KNOWN_WHITE}
"""In progress these are white, and the other signs for an empty cell are undecided."""


def write_typed(record: Record, notation: Notation) -> str:
    puzzle = record.puzzle
    lines = [f"{puzzle.kind} {puzzle.width}x{puzzle.height}"]
    for key in CREDITS:
        if text := getattr(record, key):
            lines.append(f"{key}: {' '.join(text.split())}")
    blank = [WHITE * puzzle.width] * puzzle.height
    lines += aligned(overlaid(puzzle.clues, blank, notation.write_clue))
    if own := notation.own_field:
        lines += own.to_typed(getattr(puzzle, own.name))
    for name, painting in ((ANSWER, record.answer), (PROGRESS, record.progress)):
        for grid in notation.answer_form.to_typed(painting) if painting else ():
            lines += [f"{name}:", *aligned(grid)]
    return "\n".join(lines) + "\n"


def aligned(grid: Sequence[Sequence[str]]) -> list[str]:
    width = max(len(cell) for row in grid for cell in row)
    return [" ".join(cell.rjust(width) for cell in row) for row in grid]


def read_typed(outline: Outline, warn: Warn) -> Record:
    prose = list(outline.prose.values())
    if outline.clues is None:
        if prose and not outline.values:
            raise InputError(stray(prose[0]))
        raise InputError("the grid is missing; type its rows under the header")
    notation, asked = outline.notation, outline.catalogue.asked
    hint = ""
    if asked not in (None, notation.kind):
        warn(f"the header says {notation.kind}, so the grid is not read as {asked}")
    elif asked is None and "kind" not in outline.values:
        hint = f" (read as {notation.kind}; name another kind on the first line)"
        first = "".join(" ".join(prose).casefold().split()[:1])[:20]
        near = get_close_matches(first, outline.catalogue.titles.values(), 1, 0.8)
        if near and near != [notation.kind]:
            warn(f"it is read as {notation.kind}; if it is {near[0]}, put that on a line alone")
    rows = _clue_rows(outline, outline.clues, hint, warn)
    if notation.has_empty_cells and all(map(all, rows.values())):
        rows = _without(rows, "0", "0.0")
    size = valid_size(len(rows[min(rows)]), len(rows))
    clues = _clues(rows, notation, hint)
    puzzle = valid_puzzle(Puzzle(notation.kind, *size, clues, **_own(outline, *size)), notation)
    credits: dict[str, Any] = {key: outline.values.get(key) for key in CREDITS}
    if prose and credits["title"] is None:
        filled = list(filter(None, cells_of(prose[0])))
        credits["title"] = filled[0] if len(filled) == 1 else prose[0].strip(" \t,;")
    answer, progress = (_painting(outline, puzzle, name) for name in (ANSWER, PROGRESS))
    return Record(puzzle, answer, progress=progress, **credits)


def stray(line: str) -> str:
    return f"{quoted(line.strip())} is not a link, a record or a row of a grid; begin notes with #"


def _clue_rows(outline: Outline, grid: Passage, hint: str, warn: Warn) -> CellsByLine:
    if "size" in outline.values:
        if outline.size is None:
            raise InputError(f"{quoted(outline.values['size'])} is not a size such as 10x10")
        return _grid(grid, valid_size(*outline.size))
    size = _take_size_lines(grid)
    lines = list(grid.rows.values())
    if (len(lines) > 1 or "  " in lines[0]) and outline.lacks_empty_cells(lines):
        raise InputError(
            "too few cells are empty: a list of clues, or a grid with spaces for empty cells, is "
            f"not read; type the grid with . for each empty cell{hint}"
        )
    if size:
        return _grid(grid, valid_size(*size))
    if has_size_line(grid):
        raise InputError(f"{quoted(lines[0])} is neither a row nor the size of the grid under it")
    if grid.gaps:
        raise LineError(
            "a blank line parts rows that may be one grid; remove it, or put each grid's size "
            "above it, such as 10x10",
            grid.gaps[0],
        )
    rows = _grid(grid, None)
    if doubt := _doubt(outline, grid, rows):
        shown = f"{len(rows[min(rows)])}x{len(rows)}"
        warn(f"the grid is read as {shown}, {doubt}; put its size above it to be sure")
    return rows


def _doubt(outline: Outline, grid: Passage, rows: CellsByLine) -> str | None:
    """The chief guess about the extent of a grid whose size is not stated."""
    cells, prose = list(rows.values()), " ".join(outline.prose.values())
    lines = [grid.rows[number] for number in rows]
    signless = EMPTY_SIGNS.isdisjoint("".join(lines)) and not all(map(all, cells))
    sides, titled = sorted((len(cells[0]), len(cells))), SIZE.search(prose)
    under_title = prose.endswith((",", ";", "\t")) and not any(cells_of(lines[0]))
    counts = sides[0] > 3 and cells[0] == [str(n + 1) for n in range(len(cells[0]))]
    doubts = {
        "with a first row that may only number the columns": counts,
        f"ending at the blank line {outline.doubtful_end}": outline.doubtful_end,
        "with the empty row under the title": under_title,
        # A spreadsheet saves no empty last row or column, so one that is there may be a slip.
        "with its empty last row": not any(cells_of(lines[-1])),
        "with its empty last column": signless and not any(row[-1] for row in cells),
        f"though its title says {titled and titled[0]}": (
            titled and sorted(map(int, titled.groups())) != sides
        ),
        "as a spreadsheet leaves out empty rows and columns at the end": (
            signless and not titled and sides[0] >= 4 and 1 <= sides[1] - sides[0] <= 2
        ),
    }
    return next((doubt for doubt, holds in doubts.items() if holds), None)


def _take_size_lines(grid: Passage) -> tuple[int, int] | None:
    """Collections begin a grid with its side, or with both sides in either order."""
    numbers, lines = list(grid.rows), list(grid.rows.values())
    last = signs_of(lines[-1])
    # Beside rows with no bare cell, the separators after a size are a spreadsheet's padding.
    padding = "" if "" in cells_of(",".join(lines[2:])) or "" in last else ",;\t"
    for count in (1, 2):
        text = "\n".join(line.rstrip(padding) for line in lines[:count])
        size = len(last), len(lines) - count
        sides = set(map(int, re.findall(r"\d+", text))) if SIDES.fullmatch(text) else None
        if len(last) > 2 and sides == set(size):
            grid.rows = {number: grid.rows[number] for number in numbers[count:]}
            return size
    return None


def _grid(
    section: Passage, size: tuple[int, int] | None, empty: Set[str] = EMPTY_SIGNS
) -> CellsByLine:
    if not section.rows:
        raise LineError(f"there is no grid under `{section.name}:`", section.line)
    if len(section.rows) > 4 * MAX_SIDE:
        valid_size(1, len(section.rows))
    return rows_of(section.rows, size, empty)


def _without(rows: CellsByLine, *signs: str) -> CellsByLine:
    return {n: ["" if cell in signs else cell for cell in row] for n, row in rows.items()}


def _clues(rows: CellsByLine, notation: Notation, hint: str = "") -> Grid:
    def read(cell: str, line: int, column: int) -> Clue | None:
        try:
            return notation.read_clue(cell) if cell else None
        except InputError as error:
            raise LineError(f"column {column}: {error}{hint}", line) from None

    return tuple(
        tuple(read(cell, line, column) for column, cell in enumerate(row, 1))
        for line, row in rows.items()
    )


def _own(outline: Outline, width: int, height: int) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for part in outline.sections:
        if part.name in OWN_FIELDS:
            given.setdefault(part.name, {}).update(part.rows or {part.line: ""})
    if (own := outline.notation.own_field) and own.name in given:
        given[own.name] = own.from_typed(given[own.name], width, height)
    return given


def _painting(outline: Outline, puzzle: Puzzle, name: str) -> Answer | None:
    """The answer, or the progress."""
    if not (sections := [part for part in outline.sections if part.name == name]):
        return None
    notation = outline.notation
    if len(sections) != notation.answer_form.grids:
        wanted = "one grid" if notation.answer_form.grids == 1 else "two grids, each"
        raise LineError(f"the {name} is {wanted} under `{name}:`", sections[-1].line)
    dots, signs, hint, grids = set(), {PAINTED: PAINTED}, "", []
    if name == PROGRESS:
        dots, signs[""] = _DOTS, UNDECIDED
        hint = f" (under `{name}:`, {PAINTED} is painted, {WHITE} white and {UNDECIDED} undecided)"
    for section in sections:
        rows = _grid(section, (puzzle.width, puzzle.height), EMPTY_SIGNS - dots)
        colours = ("".join(signs.get(cell, WHITE) for cell in row) for row in rows.values())
        grids.append((_clues(_without(rows, PAINTED, *dots), notation, hint), tuple(colours)))
    return notation.answer_form.from_typed(grids, puzzle, name)
