"""Puzzles and answers of any kind, drawn in characters."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

import typer
from rich.cells import cell_len

from nuripress.kinds.interfaces.cell_sets import unlike
from nuripress.kinds.operations.marks import Marks, Place
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import (
    PAINTED,
    WHITE,
    Answer,
    Cell,
    Cells,
    Deduction,
    Puzzle,
    Rows,
    answer_grids,
)
from nuripress.wording.lines import Wording, english

SEA, OTHER_SEA, OTHER_WHITE, EMPTY, ROUTE = "█", "▒", "*", "·", "•"
DOTTED, BECAUSE, WRONG = "+", "[]", "!!"
"""A solver's white cell, and the two frames that a cell may have."""

Block = list[str]

_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""Indexed by the walls that meet: 1 up, 2 right, 4 down, 8 left."""
_IN_ASCII = str.maketrans(_JOINTS + "█▒·•○△", " ++++|++++-+++++#%..ot")
_GAP = "   "
_COLOURED = re.compile(
    rf"(?P<yellow>\[.*?\])|(?P<red>!.*?!)|(?P<green>{OTHER_SEA}+|\{OTHER_WHITE}\w*)"
)


def draw(
    puzzle: Puzzle,
    answer: Answer | None = None,
    *,
    numbered: bool = False,
    wording: Wording | None = None,
) -> str:
    """The puzzle, filled in if `answer` is given. `numbered` counts rows and columns from 1."""
    grids = _grids(puzzle, answer) if answer else [_DrawnGrid(puzzle)]
    return _page(puzzle, [_block(grid, numbered) for grid in grids], wording or english())


def draw_both(puzzle: Puzzle, one: Answer, other: Answer) -> str:
    """Two answers, with the cells in which they differ marked in each."""
    blocks, say = [], english().say
    pairs = list(zip(_grids(puzzle, one), _grids(puzzle, other), strict=True))
    for side, title in enumerate(map(say, ("explain.one_answer", "explain.another"))):
        for number, pair in enumerate(pairs, 1):
            heading = (
                title if len(pairs) == 1 else say("explain.in_grid", answer=title, grid=number)
            )
            blocks.append([heading, *_block(replace(pair[side], marked=_differing(*pair)))])
    return _page(puzzle, blocks, english(), together=len(pairs))


def draw_marks(
    marks: Marks, wording: Wording, step: Deduction | None = None, wrong: Cells = ()
) -> str:
    """A part-solved grid, with the next step and its grounds or with the wrong marks."""
    puzzle, notation = marks.puzzle, kind_named(marks.puzzle.kind).notation
    moves = {*step.paint, *step.white} if step else set()
    frames = dict.fromkeys({*step.because} - moves if step else (), BECAUSE)
    frames |= dict.fromkeys(wrong, WRONG)
    shown = marks.after(step) if step else marks
    if notation.answer_form.grids == 1:
        blocks = [_block(_marked_grid(shown, moves, frames), numbered=True)]
    else:
        grids = {wording.say("puzzle.clue_grid"): _DrawnGrid(puzzle)}
        for number in range(notation.answer_form.grids):
            title = wording.say("puzzle.grid", grid=number + 1)
            grids[title] = _marked_grid(shown, moves, frames, number)
        blocks = [[f"   {title}", *_block(grid, numbered=True)] for title, grid in grids.items()]
    return _coloured(_page(puzzle, blocks, wording))


def marks_legend(wording: Wording) -> str:
    """How `draw_marks` shows a cell."""
    signs = {"painted": SEA, "white": DOTTED, "to_paint": OTHER_SEA, "to_whiten": OTHER_WHITE}
    return _showable(wording.say("explain.signs", **signs, because=" ".join(BECAUSE)))


def legend() -> str:
    """How `draw_both` marks a cell."""
    return _showable(english().say("explain.differences", painted=OTHER_SEA, white=OTHER_WHITE))


def differences(puzzle: Puzzle, one: Answer, other: Answer) -> list[Cell]:
    """The cells in which two answers differ, in reading order."""
    pairs = zip(_grids(puzzle, one), _grids(puzzle, other), strict=True)
    return sorted({cell for pair in pairs for cell in _differing(*pair)})


@dataclass(frozen=True)
class _DrawnGrid:
    puzzle: Puzzle
    rows: Rows | None = None
    marked: Collection[Cell] = ()
    in_progress: bool = False
    frames: Mapping[Cell, str] = field(default_factory=dict)

    def painted(self, row: int, column: int) -> bool:
        return self.rows is not None and self.rows[row][column] == PAINTED

    def paint(self, cell: Cell) -> str:
        return OTHER_SEA if cell in self.marked else SEA

    def labels(self) -> list[list[str]]:
        """What each white cell shows."""
        notation = kind_named(self.puzzle.kind).notation
        rows = self.rows or (WHITE * self.puzzle.width,) * self.puzzle.height
        labels = [["" if sign in (WHITE, PAINTED) else sign for sign in row] for row in rows]
        for (row, column), clue in self.puzzle.given():
            may_be_painted = not notation.has_empty_cells
            dot = DOTTED if may_be_painted and labels[row][column] == DOTTED else ""
            labels[row][column] = dot + notation.show_clue(clue)
        for row, column in self.marked:
            labels[row][column] = OTHER_WHITE + labels[row][column].removeprefix(DOTTED)
        return labels

    def framed(self, cell: Cell, text: str) -> str:
        frame = self.frames.get(cell)
        return frame[0] + text[1:-1] + frame[1] if frame else text


def _marked_grid(
    marks: Marks, moves: Collection[Place], frames: Mapping[Place, str], *number: int
) -> _DrawnGrid:
    """The only grid, or the one of that `number` with the clues that are dealt to it."""
    puzzle, columns = marks.puzzle, range(marks.puzzle.width)
    places = [[(row, column, *number) for column in columns] for row in range(puzzle.height)]
    if number:
        clues = (
            tuple(clue if place in marks.clues else None for place, clue in zip(*row, strict=True))
            for row in zip(places, puzzle.clues, strict=True)
        )
        puzzle = replace(puzzle, clues=tuple(clues))
    signs = {place: DOTTED if sign == WHITE else sign for place, sign in marks.signs.items()}
    rows = tuple("".join(signs.get(place, WHITE) for place in row) for row in places)
    marked = {(place[0], place[1]) for place in moves if place[2:] == number}
    own = {(place[0], place[1]): frame for place, frame in frames.items() if place[2:] == number}
    return _DrawnGrid(puzzle, rows, marked, in_progress=True, frames=own)


def _grids(puzzle: Puzzle, answer: Answer) -> list[_DrawnGrid]:
    return [_DrawnGrid(*grid) for grid in answer_grids(puzzle, answer)]


def _differing(one: _DrawnGrid, other: _DrawnGrid) -> set[Cell]:
    assert one.rows is not None and other.rows is not None
    return unlike(one.rows, other.rows) | unlike(one.puzzle.clues, other.puzzle.clues)


def _block(grid: _DrawnGrid, numbered: bool = False) -> Block:
    if grid.puzzle.rooms is None:
        block, rows_a_cell, span = _open_block(grid, 3 if numbered else 2)
    else:
        block, rows_a_cell, span = _Walled(grid, grid.puzzle.rooms).block(), 2, 4
    if not numbered:
        return block
    margin = [""] * len(block)
    margin[1:-1:rows_a_cell] = map(str, range(1, grid.puzzle.height + 1))
    ruler = "".join(str(column + 1).rjust(span) for column in range(grid.puzzle.width))
    ruler = ruler[1:] if rows_a_cell == 2 else " " * (not grid.in_progress) + ruler
    return [
        f"{label:>2} {line}" for label, line in zip(["", *margin], [ruler, *block], strict=True)
    ]


def _open_block(grid: _DrawnGrid, least: int) -> tuple[Block, int, int]:
    """A frame with a line for each row; and the lines and columns that a cell takes."""
    labels = grid.labels()
    span = max(
        least, 1 + max(cell_len(label.lstrip(OTHER_WHITE)) for row in labels for label in row)
    )
    margin = " " * grid.in_progress  # Room for the closing side of a frame.
    if margin:
        span = max(least, 2 + max(cell_len(label) for row in labels for label in row))

    def cell(row: int, column: int) -> str:
        if grid.painted(row, column):
            return grid.framed((row, column), grid.paint((row, column)) * span)
        label = (labels[row][column] or EMPTY) + margin
        return grid.framed((row, column), " " * (span - cell_len(label)) + label)

    columns = range(grid.puzzle.width)
    lines = ["".join(cell(row, column) for column in columns) for row in range(len(labels))]
    end = "" if margin else " "
    rule = "─" * (span * grid.puzzle.width + len(end))
    return [f"┌{rule}┐", *(f"│{line}{end}│" for line in lines), f"└{rule}┘"], 1, span


class _Walled:
    """Rooms, on a lattice whose odd rows and columns are cells and whose even ones lie between."""

    def __init__(self, grid: _DrawnGrid, rooms: Sequence[Sequence[int]]) -> None:
        self._grid = grid
        self._labels = grid.labels()
        self._rooms = {(r, c): room for r, row in enumerate(rooms) for c, room in enumerate(row)}
        find_route = kind_named(grid.puzzle.kind).parts.route
        route = find_route(grid.puzzle, grid.rows) if grid.rows and not grid.in_progress else []
        self._route = {(2 * row + 1, 2 * column + 1) for row, column in route}
        self._route |= {(a[0] + b[0] + 1, a[1] + b[1] + 1) for a, b in pairwise(route)}

    def block(self) -> Block:
        puzzle = self._grid.puzzle
        across = range(2 * puzzle.width + 1)
        return ["".join(self._at(y, x) for x in across) for y in range(2 * puzzle.height + 1)]

    def _at(self, y: int, x: int) -> str:
        width = 3 if x % 2 else 1
        dot = ROUTE if (y, x) in self._route else ""
        if y % 2 == 0 and x % 2 == 0:
            arms = ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1))
            if walls := sum(self._is_wall(*arm) << bit for bit, arm in enumerate(arms)):
                return _JOINTS[walls]
        elif self._is_wall(y, x):
            return dot.center(width, "─" if x % 2 else "│")
        row, column = (y - 1) // 2, (x - 1) // 2
        is_cell, label = y % 2 and x % 2, self._labels[row][column]
        if self._grid.painted(row, column) and self._grid.painted(y // 2, x // 2):
            text = self._grid.paint((row, column)) * width
        elif is_cell:
            text = (label + dot if label in ("", OTHER_WHITE) else label).center(width)
        else:
            text = dot.center(width)
        return self._grid.framed((row, column), text) if is_cell else text

    def _is_wall(self, y: int, x: int) -> bool:
        before, after = ((y - 1) // 2, (x - 1) // 2), (y // 2, x // 2)
        return self._rooms.get(before) != self._rooms.get(after)


def _page(puzzle: Puzzle, blocks: list[Block], wording: Wording, together: int = 1) -> str:
    """Blocks side by side as far as the terminal allows, and under them any words."""
    room = shutil.get_terminal_size((100, 24)).columns
    width = max(cell_len(line) for block in blocks for line in block)
    fit = (room + len(_GAP)) // (width + len(_GAP))
    abreast = len(blocks) if fit >= len(blocks) else together if fit >= together else 1
    lines = [
        _GAP.join(line + " " * (width - cell_len(line)) for line in beside).rstrip()
        for start in range(0, len(blocks), abreast)
        for beside in zip_longest(*blocks[start : start + abreast], fillvalue="")
    ]
    if puzzle.words:
        lines += textwrap.wrap(wording.say("explain.words", words=", ".join(puzzle.words)), room)
    return _showable("\n".join(lines))


def _coloured(text: str) -> str:
    """Colour adds nothing that the signs do not say."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    if sys.platform == "win32":
        from rich.console import detect_legacy_windows

        if detect_legacy_windows():  # Its console would print the escapes.
            return text
    return _COLOURED.sub(lambda sign: typer.style(sign[0], fg=sign.lastgroup, bold=True), text)


def _showable(text: str) -> str:
    try:
        (_JOINTS + "△").encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return text.translate(_IN_ASCII)
    return text
