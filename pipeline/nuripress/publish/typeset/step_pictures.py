"""The picture of a step: the grid as it stands, where to look, and what is found or supposed."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple, TypeVar

from nuripress.kinds.operations.marks import subject_of
from nuripress.kinds.operations.moments import Moment
from nuripress.phrase import cells_named
from nuripress.publish.typeset.cards import TooLargeError
from nuripress.publish.typeset.figures import answer_shape, marked_figure
from nuripress.publish.typeset.fitting import FigurePlan, fit
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import PAINTED, UNDECIDED, WHITE, AnswerGrid, Cell, answer_grids

Row = TypeVar("Row", str, tuple[Any, ...])
GridCell = tuple[int, int, int]
"""Row, column and grid."""

_NEW_PAINT, _OLD_PAINT, _NEW_WHITE, _OLD_WHITE, _BLANK = "*%+-."
_OLD_SIGNS = str.maketrans({PAINTED: _OLD_PAINT, WHITE: _OLD_WHITE, UNDECIDED: _BLANK})
_WIDEST_WHOLE, _NARROWEST_WINDOW = 12, 7
# Cells, in units of the smallest type, that hold: two digits; a badge; a badge beside a clue.
_RULED_CELL, _BADGE_CELL, _SHARED_CELL = 1.55, 1.7, 2.7
_INSET = 0.09
_STUB = 3.0
"""How far the lines run on past a cut edge."""


class Window(NamedTuple):
    """The part of a grid that is drawn."""

    rows: range
    columns: range

    def holds(self, row: int, column: int) -> bool:
        return row in self.rows and column in self.columns

    def cut(self, grid: Sequence[Row]) -> tuple[Row, ...]:
        return tuple(grid[row][self.columns.start : self.columns.stop] for row in self.rows)


class Badge(NamedTuple):
    """A number in a supposition's chain, and the colour that its cell would take."""

    number: int
    painted: bool


class StepPicture:
    """A step, ready to be drawn in any room."""

    def __init__(self, typesetter: Typesetter, moment: Moment) -> None:
        self._typesetter, self._moment, step = typesetter, moment, moment.step
        self._found = _places(step.paint + step.white)
        self._look = _places(step.contradiction.cells if step.contradiction else step.because)
        self._badges = _badges(moment)
        involved = self._found | self._look | _places(step.because) | self._badges.keys()
        self._grids = sorted({grid for _, _, grid in involved}) or [0]
        self._focus = {place[:2] for place in involved} | cells_named(step.sentence)

    @property
    def easy_cell(self) -> float:
        """The cell in which a supposition's numbers are at ease, and hide no clue."""
        clues = self._moment.puzzle.clues
        on_clue = any(clues[row][column] is not None for row, column, _ in self._badges)
        share = _SHARED_CELL if on_clue else _BADGE_CELL if self._badges else 0
        return share * self._typesetter.style.smallest

    def fits(self, room: Frame, least: float = 0) -> bool:
        """Whether all that the step rests on can be shown, in cells of at least `least`."""
        return any(self._plan(window, room, least, least) for window in self._full_windows())

    def figure(self, room: Frame, cell: float) -> Data:
        """With cells of up to `cell`, or larger where a supposition's numbers need it."""
        easy = self.easy_cell
        tries = (self._full_windows, easy), (self._full_windows, 0), (self._clipped_windows, 0)
        for windows, least in tries:
            for window in windows():
                if plan := self._plan(window, room, least, max(cell, easy)):
                    return self._drawn(window, plan)
        raise TooLargeError(self._moment.puzzle)

    def _full_windows(self) -> Iterator[Window]:
        puzzle = self._moment.puzzle
        if max(puzzle.width, puzzle.height) <= _WIDEST_WHOLE:
            yield Window(range(puzzle.height), range(puzzle.width))
        rows, columns = _spans(self._focus)
        for margin, least in ((1, _NARROWEST_WINDOW), (1, 0), (0, 0)):
            yield Window(
                _around(rows, max(least, len(rows) + 2 * margin), range(puzzle.height)),
                _around(columns, max(least, len(columns) + 2 * margin), range(puzzle.width)),
            )

    def _clipped_windows(self) -> Iterator[Window]:
        """Ever less of the step, always with the first cell that it finds."""
        rows, columns = _spans(self._focus)
        row, column = _spans([min(self._found, default=min(self._focus))[:2]])
        for side in range(max(len(rows), len(columns)), 0, -1):
            yield Window(_around(row, side, rows), _around(column, side, columns))

    def _plan(self, window: Window, room: Frame, least: float, most: float) -> FigurePlan | None:
        style = self._typesetter.style
        shape = answer_shape(self._typesetter, [self._moment.puzzle])
        shape = replace(
            shape,
            columns=len(window.columns),
            rows=len(window.rows),
            grids=len(self._grids),
            tag=1.45 * style.small if shape.grids > 1 else 0,
            ruler=(1.25 if window.rows.stop > 9 else 0.9) * style.smallest + _STUB,
        )
        inner = Frame(room.width - _STUB, room.height - _STUB)
        plan = fit(shape, inner, max(least, _RULED_CELL * style.smallest), most)
        return plan and replace(plan, width=plan.width + _STUB, height=plan.height + _STUB)

    def _drawn(self, window: Window, plan: FigurePlan) -> Data:
        puzzle, (rows, columns) = self._moment.puzzle, window
        part = replace(
            puzzle,
            width=len(columns),
            height=len(rows),
            clues=window.cut(puzzle.clues),
            rooms=puzzle.rooms and window.cut(puzzle.rooms),
        )
        marked = _marked_grids(self._moment)
        grids = [
            AnswerGrid(replace(part, clues=window.cut(whole.clues)), window.cut(signs))
            for whole, signs in (marked[index] for index in self._grids)
        ]
        say = self._typesetter.wording.say
        names = [say("puzzle.grid", grid=index + 1) for index in self._grids]
        is_cut = {
            "top": rows.start > 0,
            "left": columns.start > 0,
            "bottom": rows.stop < puzzle.height,
            "right": columns.stop < puzzle.width,
        }
        return marked_figure(self._typesetter, part, grids, plan) | {
            "step": True,
            "links": [
                [(row - rows.start, column - columns.start) for row, column in link]
                for link in route_links(self._moment)
                if any(window.holds(*cell) for cell in link)
            ],
            "tags": names if len(marked) > 1 else [],
            "first": (rows.start + 1, columns.start + 1),
            "stubs": {side: _STUB for side, cut in is_cut.items() if cut},
            "notes": [self._notes(window, index, plan.cell) for index in self._grids],
        }

    def _notes(self, window: Window, index: int, cell: float) -> Data:
        """What is drawn over one grid."""
        has_room = cell >= 0.95 * _SHARED_CELL * self._typesetter.style.smallest
        clues = window.cut(self._moment.puzzle.clues)
        cells = product(enumerate(window.rows), enumerate(window.columns))
        shown = {(row, column, index): (y, x) for (y, row), (x, column) in cells}
        badged = {shown[place]: badge for place, badge in self._badges.items() if place in shown}
        badges = [
            {"row": y, "column": x, "aside": has_room and clues[y][x] is not None} | badge._asdict()
            for (y, x), badge in badged.items()
        ]
        look = {shown[place] for place in self._look if place in shown}
        # A disc fills its cell, and would hide a line inside that.
        return {"badges": badges, "outlines": list(outlines(look, -_INSET if badges else _INSET))}


def route_links(moment: Moment) -> list[tuple[Cell, Cell]]:
    """Cells of a route that touch follow each other on it."""
    route = set(moment.route)
    return [
        ((row, column), after)
        for row, column in sorted(route)
        for after in ((row, column + 1), (row + 1, column))
        if after in route
    ]


def outlines(cells: Set[Cell], inset: float = _INSET) -> Iterator[list[tuple[float, float]]]:
    """The corners, as x and y, of each closed line that runs just inside the edge of `cells`."""
    # An edge is a cell and the heading along it, clockwise round the cells.
    edges = {
        (row, column, down, across)
        for row, column in cells
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
        if (row - across, column + down) not in cells
    }
    while edges:
        row, column, down, across = min(edges)
        corners = []
        while (row, column, down, across) in edges:
            edges.remove((row, column, down, across))
            ahead, out = (row + down, column + across), (-across, down)
            bend = ahead[0] + out[0], ahead[1] + out[1]
            if ahead in cells and bend not in cells:
                row, column = ahead
                continue
            side, reach = 0.5 - inset, 0.5 + inset if ahead in cells else 0.5 - inset
            x, y = across * reach + out[1] * side, down * reach + out[0] * side
            corners.append((round(column + 0.5 + x, 3), round(row + 0.5 + y, 3)))
            if ahead in cells:
                (row, column), (down, across) = bend, out
            else:
                down, across = across, -down
        yield corners


def _places(cells: Iterable[tuple[int, ...]]) -> set[GridCell]:
    return {(cell[0], cell[1], cell[2] if len(cell) > 2 else 0) for cell in cells}


def _spans(cells: Iterable[tuple[int, ...]]) -> tuple[range, range]:
    rows, columns = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def _around(middle: range, length: int, within: range) -> range:
    """So many of `within`, as nearly centred on `middle` as they can be."""
    length = min(length, len(within))
    start = middle.start - (length - len(middle)) // 2
    start = max(within.start, min(start, within.stop - length))
    return range(start, start + length)


def _marked_grids(moment: Moment) -> list[AnswerGrid]:
    """What was known, with the step's news. A supposition's cell has its badge instead."""
    puzzle, step = moment.puzzle, moment.step
    if step.contradiction:
        grids, news = answer_grids(puzzle, moment.before), {}
    else:
        grids = answer_grids(puzzle, moment.after)
        news = dict.fromkeys(_places(step.paint), _NEW_PAINT)
        news |= dict.fromkeys(_places(step.white), _NEW_WHITE)

    def marked(index: int, grid: AnswerGrid) -> AnswerGrid:
        rows = [list(line.translate(_OLD_SIGNS)) for line in grid.rows]
        if len(grids) > 1:  # A clue that has been given to a grid is white there.
            for (row, column), _ in grid.puzzle.given():
                rows[row][column] = _OLD_WHITE
        for (row, column, at), sign in news.items():
            if at == index:
                rows[row][column] = sign
        return grid._replace(rows=tuple(map("".join, rows)))

    return [marked(index, grid) for index, grid in enumerate(grids)]


def _badges(moment: Moment) -> dict[GridCell, Badge]:
    if not moment.step.contradiction:
        return {}
    badges = _supposed(moment)
    for number, link in enumerate(moment.step.chain, 2):
        # A step that colours no cell finds out something about a clue, such as its word.
        white = _places(link.white if link.paint + link.white else [subject_of(link)])
        for place in sorted(_places(link.paint) | white):
            badges.setdefault(place, Badge(number, place not in white))
    return badges


def _supposed(moment: Moment) -> dict[GridCell, Badge]:
    """The opposite of what is concluded: the other colour, or for a clue the other grid."""
    step = moment.step
    row, column, grid = min(_places(step.paint + step.white))
    before, after = (
        answer_grids(moment.puzzle, each)[grid].puzzle.clues[row][column]
        for each in (moment.before, moment.after)
    )
    if before != after:
        return {(row, column, 1 - grid): Badge(1, painted=False)}
    return {(row, column, grid): Badge(1, painted=bool(step.white))}
