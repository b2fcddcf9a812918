"""Typed grids: a header, the clues, then any rooms, words and answer under their own headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, cast

from nuripress.errors import InputError
from nuripress.formats.catalogue import Catalogue
from nuripress.formats.notation import AnswerForm, Notation, Warn, quoted
from nuripress.formats.outline import (
    ANSWER,
    CREDITS,
    ROOMS,
    SIZE,
    WORDS,
    Outline,
    Section,
    plain_text,
)
from nuripress.formats.records import valid_answer
from nuripress.formats.rooms import Rooms, rooms_labelled
from nuripress.formats.spreadsheet import EMPTY_SIGNS, LineError, Row, cells_of, is_nothing, rows_of
from nuripress.formats.validation import valid_puzzle, valid_size
from nuripress.puzzle import (
    MAX_SIDE,
    PAINTED,
    WHITE,
    Answer,
    Clue,
    Grid,
    Half,
    Puzzle,
    Record,
    Rows,
)


def write_typed(record: Record, notation: Notation) -> str:
    puzzle = record.puzzle
    lines = [f"{puzzle.kind} {puzzle.width}x{puzzle.height}"]
    lines += [
        f"{key}: {' '.join(text.split())}" for key in CREDITS if (text := getattr(record, key))
    ]
    blank = [WHITE * puzzle.width] * puzzle.height
    lines += _aligned(_overlaid(puzzle.clues, blank, notation))
    if puzzle.rooms is not None:
        lines += [f"{ROOMS}:", *_aligned([list(map(str, row)) for row in puzzle.rooms])]
    if puzzle.words is not None:
        lines.append(" ".join((f"{WORDS}:", *puzzle.words)))
    if record.answer is not None:
        for grid in _answer_grids(record.answer, notation):
            lines += [f"{ANSWER}:", *_aligned(grid)]
    return "\n".join(lines) + "\n"


def _answer_grids(answer: Answer, notation: Notation) -> list[Sequence[Sequence[str]]]:
    if notation.answer_form is not AnswerForm.HALVES:
        return [cast(Rows, answer)]
    halves = cast(tuple[Half, Half], answer)
    return [_overlaid(half.clues, half.answer, notation) for half in halves]


def _overlaid(clues: Grid, rows: Sequence[str], notation: Notation) -> list[list[str]]:
    return [
        [
            cell if clue is None else notation.write_clue(clue)
            for clue, cell in zip(line, row, strict=True)
        ]
        for line, row in zip(clues, rows, strict=True)
    ]


def _aligned(grid: Sequence[Sequence[str]]) -> Iterator[str]:
    width = max(len(cell) for row in grid for cell in row)
    return (" ".join(cell.rjust(width) for cell in row) for row in grid)


def read_typed(outline: Outline, catalogue: Catalogue, warn: Warn) -> Record:
    if outline.clues is None:
        if outline.prose and not outline.values:
            raise InputError(stray(outline.prose[0].text))
        raise InputError("the grid is missing; type its rows under the header")
    notation = _notation(outline, catalogue, warn)
    rows = _clue_rows(outline, outline.clues, warn)
    size = valid_size(len(rows[0].cells), len(rows))
    guessed = "kind" not in outline.values and catalogue.asked is None
    hint = f" (read as {notation.kind}; name another kind on the first line)" if guessed else ""
    clues = _clues(rows, notation, hint)
    if guessed and len(rows) > 1 and all(all(row.cells) for row in rows):
        warn(f"no cell is empty; write . for an empty one{hint}")
    puzzle = Puzzle(notation.kind, *size, clues, _rooms(outline, size), _words(outline))
    if notation.has_rooms and puzzle.rooms is None:
        raise InputError(f"the rooms are missing; add a line `{ROOMS}:` and a grid of their labels")
    puzzle = valid_puzzle(puzzle, notation)
    credits: dict[str, Any] = {"title": plain_text(outline.prose[0].text)} if outline.prose else {}
    credits.update({key: line.text for key, line in outline.values.items() if key in CREDITS})
    return Record(puzzle, _answer(outline, puzzle, notation), **credits)


def stray(text: str) -> str:
    """What is wrong with a line that is no part of any puzzle."""
    return (
        f"{quoted(text.strip())} is not a link, a record or a row of a grid; begin a comment with #"
    )


def _notation(outline: Outline, catalogue: Catalogue, warn: Warn) -> Notation:
    if "kind" in outline.values:
        notation = catalogue.named(outline.values["kind"].text)
        if catalogue.asked not in (None, notation.kind):
            warn(f"the header says {notation.kind}, so the grid is not read as {catalogue.asked}")
        return notation
    prose = " ".join(line.text for line in outline.prose).casefold()
    mentioned = [title for title in catalogue.titles if title.casefold() in prose]
    in_title = catalogue.titles[max(mentioned, key=len)] if mentioned else None
    notation = catalogue.named(catalogue.asked or in_title or catalogue.usual)
    near = get_close_matches("".join(prose.split()[:1])[:20], catalogue.titles.values(), 1, 0.8)
    if near and near != [notation.kind] and not catalogue.asked:
        warn(f"the grid is read as {notation.kind}; if it is {near[0]}, put that on a line alone")
    return notation


def _clue_rows(outline: Outline, grid: Section, warn: Warn) -> list[Row]:
    if "size" in outline.values:
        stated = outline.values["size"]
        if outline.size is None:
            raise LineError(f"{quoted(stated.text)} is not a size such as 10x10", stated.number)
        return _grid(grid, valid_size(*outline.size))
    if size := _size_in_first_row(grid):
        return _grid(replace(grid, rows=grid.rows[1:]), valid_size(*size))
    if grid.gaps:
        raise LineError(
            "a blank line parts rows that may be one grid; remove it, or put each grid's size "
            "above it, such as 10x10",
            grid.gaps[0],
        )
    rows = _grid(grid, None)
    for doubt in _doubts(outline, grid, rows):
        size = len(rows[0].cells), len(rows)
        warn(f"the grid is read as {size[0]}x{size[1]}, {doubt}; put its size above it to be sure")
    return rows


def _doubts(outline: Outline, grid: Section, rows: list[Row]) -> Iterator[str]:
    """Guesses about the extent of a grid whose size is not stated."""
    if outline.doubtful_end is not None:
        yield f"ending at the blank line {outline.doubtful_end}"
    lines = [line.text for line in grid.rows if rows[0].line <= line.number <= rows[-1].line]
    padded_title = outline.prose and outline.prose[-1].text.endswith((",", ";", "\t"))
    if padded_title and is_nothing(lines[0]):
        yield "with the empty row under the title"
    # A spreadsheet saves no empty last row or column, so one that is there may be a slip.
    if is_nothing(lines[-1]):
        yield "with its empty last row"
    signless = EMPTY_SIGNS.isdisjoint("".join(lines))
    if signless and not any(row.cells[-1] for row in rows):
        yield "with its empty last column"
    width, height = len(rows[0].cells), len(rows)
    titled = SIZE.search(" ".join(line.text for line in outline.prose))
    if titled and sorted(map(int, titled.groups())) != sorted((width, height)):
        yield f"though its title says {titled[0]}"
    elif signless and not titled and min(width, height) >= 4 and 1 <= abs(width - height) <= 2:
        yield "as a spreadsheet leaves out empty rows and columns at the end"


def _size_in_first_row(grid: Section) -> tuple[int, int] | None:
    """Puzzle collections often begin a grid with its two sides, in either order."""
    # One separator only: with more, this is a spreadsheet's row that has two clues.
    sides = re.fullmatch(r" *(\d\d?) *[ \t,;] *(\d\d?) *", grid.rows[0].text)
    if sides is None or len(grid.rows) < 2:
        return None
    width, height = len(cells_of(grid.rows[1].text)), len(grid.rows) - 1
    fits = width > 2 and sorted(map(int, sides.groups())) == sorted((width, height))
    return (width, height) if fits else None


def _grid(section: Section, size: tuple[int, int] | None) -> list[Row]:
    if not section.rows:
        raise LineError(f"there is no grid under `{section.name}:`", section.line)
    if len(section.rows) > 4 * MAX_SIDE:
        valid_size(1, len(section.rows))
    return rows_of(section.rows, size)


def _clues(rows: list[Row], notation: Notation, hint: str = "") -> Grid:
    def read(cell: str, line: int, column: int) -> Clue | None:
        try:
            return notation.read_clue(cell) if cell else None
        except InputError as error:
            raise LineError(f"column {column}: {error}{hint}", line) from None

    return tuple(
        tuple(read(cell, row.line, column) for column, cell in enumerate(row.cells, 1))
        for row in rows
    )


def _sections(outline: Outline, name: str) -> list[Section]:
    return [section for section in outline.sections if section.name == name]


def _rooms(outline: Outline, size: tuple[int, int]) -> Rooms | None:
    for section in _sections(outline, ROOMS):
        rows = _grid(section, size)
        for row in rows:
            if "" in row.cells:
                raise LineError(f"column {row.cells.index('') + 1} has no room label", row.line)
        return rooms_labelled([row.cells for row in rows])
    return None


def _words(outline: Outline) -> tuple[str, ...] | None:
    """Commas, semicolons or tabs part the words if there are any; else spaces do."""
    if not (sections := _sections(outline, WORDS)):
        return None
    text = "\n".join(row.text for section in sections for row in section.rows)
    parts = re.split(r"[,;\t\n]" if re.search(r"[,;\t]", text) else r"\s", text)
    return tuple(word for part in parts if (word := part.strip(' "')))


def _answer(outline: Outline, puzzle: Puzzle, notation: Notation) -> Answer | None:
    sections = _sections(outline, ANSWER)
    if not sections:
        return None
    halves = notation.answer_form is AnswerForm.HALVES
    if len(sections) != (2 if halves else 1):
        wanted = "two grids, each" if halves else "one grid"
        raise LineError(f"the answer is {wanted} under `{ANSWER}:`", sections[-1].line)
    parts = []
    for section in sections:
        rows = _grid(section, (puzzle.width, puzzle.height))
        white = [replace(row, cells=[c if c != PAINTED else "" for c in row.cells]) for row in rows]
        shown = _clues(white, notation)
        painting = [_painted_row(*pair, notation) for pair in zip(rows, shown, strict=True)]
        parts.append({"clues": shown, "answer": painting} if halves else painting)
    return valid_answer(parts if halves else parts[0], puzzle, notation)


def _painted_row(row: Row, shown: Sequence[Clue | None], notation: Notation) -> str:
    lettered = notation.answer_form is AnswerForm.LETTERS
    return "".join(
        PAINTED if cell == PAINTED else str(clue) if lettered and clue else WHITE
        for cell, clue in zip(row.cells, shown, strict=True)
    )
