"""Fitting a figure's grids and word list into a frame, with cells as large as they can be."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from nuripress.publish.typeset.style import Frame

GAP = 12.0
_STEP = 0.05
_CLUE_GRID_SHARE = 0.62
# A list beside its grid is worth cells this much smaller than with the list beneath.
_BESIDE_FAVOUR = 1.3
# Likewise working grids abreast under their clues, which fill a page more evenly.
_ABREAST_FAVOUR = 1.15
# Past cells of this size a word list grows with its grid, as far as the largest type.
_WORDS_GROW_FROM, _LARGEST_WORDS = 26.0, 20.0


@dataclass(frozen=True)
class FigureShape:
    """What a figure holds, as far as its size goes."""

    columns: int
    rows: int
    legible: float
    """The smallest cell in which the clues keep the smallest type allowed."""
    grids: int = 1
    clue_grid: bool = False
    """A smaller grid comes before the others, to be read and not written in."""
    tag: float = 0
    """Room over each grid for its name."""
    ruler: float = 0
    """Room over and beside each grid for its row and column numbers."""
    words: int = 0
    word_width: float = 0
    word_size: float = 0


@dataclass(frozen=True)
class WordList:
    """Where a list of words starts, and the steps from word to word."""

    x: float
    y: float
    rows: int
    column: float
    line: float
    size: float


@dataclass(frozen=True)
class FigurePlan:
    """A figure laid out. If it is `turned`, its width runs up the page."""

    cell: float
    width: float
    height: float
    grids: tuple[tuple[float, float, float], ...]
    """The left, top and cell of each grid."""
    above: float
    ruler: float
    words: WordList | None = None
    turned: bool = False

    @property
    def frame(self) -> Frame:
        """The room that it takes on the page."""
        return Frame(self.height, self.width) if self.turned else Frame(self.width, self.height)


@lru_cache(maxsize=4096)
def fit(
    shape: FigureShape, frame: Frame, least: float, most: float, turn: bool = False
) -> FigurePlan | None:
    """The plan with the largest cell from `least` to `most`, turned only if it may and must be."""
    least = max(least, shape.legible)
    found = [
        (favour * plan.cell, plan)
        for favour, arrange in _arrangements(shape, frame)
        if (plan := _largest(arrange, frame, least, max(least, most)))
    ]
    if found:
        return max(found, key=lambda pair: (pair[0], -pair[1].height))[1]
    sideways = fit(shape, Frame(frame.height, frame.width), least, most) if turn else None
    return sideways and replace(sideways, turned=True)


def _largest(
    arrange: Callable[[float], FigurePlan], frame: Frame, least: float, most: float
) -> FigurePlan | None:
    def overflows(steps: int) -> bool:
        plan = arrange(steps * _STEP)
        return plan.width > frame.width or plan.height > frame.height

    sizes = range(math.ceil(least / _STEP), math.ceil(most / _STEP) + 1)
    if overflows(sizes[0]):
        return None
    return arrange(sizes[bisect_left(sizes, True, lo=1, key=overflows) - 1] * _STEP)


def _arrangements(
    shape: FigureShape, frame: Frame
) -> Iterator[tuple[float, Callable[[float], FigurePlan]]]:
    if shape.words:
        yield _BESIDE_FAVOUR, partial(_words_beside, shape)
        yield 1, partial(_words_beneath, shape, frame.width)
        return
    for across in (True, False) if shape.grids > 1 else (True,):
        if shape.clue_grid:
            yield 1, partial(_with_clue_grid, shape, across, True)
            yield _ABREAST_FAVOUR if across else 1, partial(_with_clue_grid, shape, across, False)
        else:
            yield 1, partial(_grids, shape, across)


def _grid(shape: FigureShape, cell: float) -> FigurePlan:
    above = shape.tag + shape.ruler
    width, height = shape.ruler + shape.columns * cell, above + shape.rows * cell
    return FigurePlan(cell, width, height, ((shape.ruler, above, cell),), above, shape.ruler)


def _joined(first: FigurePlan, second: FigurePlan, across: bool, gap: float = GAP) -> FigurePlan:
    """`second` to the right of `first` with their tops level, or centred beneath it."""
    if across:
        width, height = first.width + gap + second.width, max(first.height, second.height)
        shifts = (0.0, 0.0), (first.width + gap, 0.0)
    else:
        width, height = max(first.width, second.width), first.height + gap + second.height
        shifts = ((width - first.width) / 2, 0), ((width - second.width) / 2, first.height + gap)
    grids = tuple(
        (x + right, y + down, cell)
        for plan, (right, down) in zip((first, second), shifts, strict=True)
        for x, y, cell in plan.grids
    )
    return replace(second, width=width, height=height, grids=grids)


def _grids(shape: FigureShape, across: bool, cell: float) -> FigurePlan:
    # The grids of one answer stand closer than two answers do.
    gap = GAP if shape.tag else GAP / 2
    plan = _grid(shape, cell)
    for _ in range(shape.grids - 1):
        plan = _joined(plan, _grid(shape, cell), across, gap)
    return plan


def _with_clue_grid(
    shape: FigureShape, across: bool, clues_beside: bool, cell: float
) -> FigurePlan:
    clues = _grid(shape, max(shape.legible, _CLUE_GRID_SHARE * cell))
    return _joined(clues, _grids(shape, across, cell), clues_beside)


def _with_words_for(shape: FigureShape, cell: float) -> FigureShape:
    growth = max(1, min(cell / _WORDS_GROW_FROM, _LARGEST_WORDS / shape.word_size))
    return replace(shape, word_size=growth * shape.word_size, word_width=growth * shape.word_width)


def _word_list(shape: FigureShape, x: float, y: float, rows: int) -> tuple[WordList, float, float]:
    """A list with at most `rows` to a column, and its width and height."""
    size = shape.word_size
    columns = math.ceil(shape.words / rows)
    words = WordList(
        x, y, math.ceil(shape.words / columns), shape.word_width + size, 1.5 * size, size
    )
    return words, columns * words.column - size, (words.rows - 1) * words.line + size


def _words_beside(shape: FigureShape, cell: float) -> FigurePlan:
    grid, shape = _grid(shape, cell), _with_words_for(shape, cell)
    rows = max(1, int(grid.height / (1.5 * shape.word_size)))
    words, width, height = _word_list(shape, grid.width + GAP, 0.25 * shape.word_size, rows)
    return replace(grid, width=words.x + width, height=max(grid.height, height), words=words)


def _words_beneath(shape: FigureShape, room: float, cell: float) -> FigurePlan:
    grid, shape = _grid(shape, cell), _with_words_for(shape, cell)
    step = shape.word_width + shape.word_size
    columns = max(1, int((min(room, 1.25 * grid.width) + shape.word_size) / step))
    words, width, height = _word_list(shape, 0, grid.height + GAP, math.ceil(shape.words / columns))
    return replace(grid, width=max(grid.width, width), height=words.y + height, words=words)
