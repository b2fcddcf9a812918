"""What a drawer is given: a puzzle, its answer, or a step on the way between them."""

import itertools
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import lru_cache

from nuripress.kinds.registry import kind_named
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Answer, AnswerGrid, Clue, Puzzle, answer_grids

# The most of a cell that a clue's type may take, by its number of digits, and for several numbers.
_TYPE_SHARE = {1: 0.72, 2: 0.69, 3: 0.46, 4: 0.35}
_SHARED_CELL = 0.52
_plan_data = lru_cache(maxsize=256)(asdict)


def clue_shape(typesetter: Typesetter, puzzles: Sequence[Puzzle]) -> FigureShape:
    """One grid and its word list, with room enough for any of `puzzles`, which are of one size."""
    style = typesetter.style
    size = max(style.smallest, style.body - 1)
    words = {word for puzzle in puzzles for word in puzzle.words or ()}
    return replace(
        _bare_shape(typesetter, puzzles),
        words=max(len(puzzle.words or ()) for puzzle in puzzles),
        # An I with serifs is wider than the one that is measured.
        word_width=max(
            (typesetter.fonts.width(w.replace("I", "J"), size) for w in words), default=0
        ),
        word_size=size,
    )


def puzzle_shape(typesetter: Typesetter, puzzles: Sequence[Puzzle]) -> FigureShape:
    """All that a solver needs: `clue_shape`, and any grids to work in."""
    shape = clue_shape(typesetter, puzzles)
    if working := typesetter.working_grids(puzzles[0].kind):
        return replace(shape, grids=working, clue_grid=True, tag=1.45 * typesetter.style.small)
    return shape


def answer_shape(typesetter: Typesetter, puzzles: Sequence[Puzzle]) -> FigureShape:
    """The grids of an answer."""
    grids = typesetter.working_grids(puzzles[0].kind) or 1
    return replace(_bare_shape(typesetter, puzzles), grids=grids)


def puzzle_figure(typesetter: Typesetter, puzzle: Puzzle, plan: FigurePlan) -> Data:
    """A puzzle that is not yet begun."""
    tags = [
        typesetter.wording.say("puzzle.clue_grid"),
        *_grid_names(typesetter, len(plan.grids) - 1),
    ]
    return {
        "kind": puzzle.kind,
        "width": puzzle.width,
        "height": puzzle.height,
        "given": _given(puzzle),
        "borders": _borders(puzzle.rooms or ()),
        "words": sorted(puzzle.words or (), key=lambda word: (len(word), word)),
        "marks": [],
        "halves": [],
        "route": [],
        "links": [],
        "step": False,
        "first": (1, 1),
        "stubs": {},
        "notes": [],
        "tags": tags if len(plan.grids) > 1 else [],
        "plan": _plan_data(plan),
    }


def marked_figure(
    typesetter: Typesetter, puzzle: Puzzle, grids: Sequence[AnswerGrid], plan: FigurePlan
) -> Data:
    """A puzzle with the marks in `grids`, which need not be all of its answer."""
    # Only a drawer that has working grids asks which clues belong in each.
    shares = grids if typesetter.working_grids(puzzle.kind) else ()
    return puzzle_figure(typesetter, puzzle, plan) | {
        "marks": [grid.rows for grid in grids],
        "halves": [_given(grid.puzzle) for grid in shares],
        "tags": _grid_names(typesetter, len(grids)) if plan.above > plan.ruler else [],
    }


def answer_figure(typesetter: Typesetter, puzzle: Puzzle, answer: Answer, plan: FigurePlan) -> Data:
    """A finished puzzle, with its route if its kind has one."""
    return marked_figure(typesetter, puzzle, answer_grids(puzzle, answer), plan) | {
        "route": kind_named(puzzle.kind).parts.route(puzzle, answer)
    }


def fitted_figure(
    typesetter: Typesetter,
    puzzle: Puzzle,
    answer: Answer | None,
    plan_for: Callable[[FigureShape], FigurePlan],
    *,
    to_solve: bool = False,
) -> Data:
    """The answer, or with none the clues, at the size that `plan_for` chooses.

    A figure `to_solve` has any grids to work in as well.
    """
    if answer:
        return answer_figure(
            typesetter, puzzle, answer, plan_for(answer_shape(typesetter, [puzzle]))
        )
    shape = (puzzle_shape if to_solve else clue_shape)(typesetter, [puzzle])
    return puzzle_figure(typesetter, puzzle, plan_for(shape))


def _bare_shape(typesetter: Typesetter, puzzles: Sequence[Puzzle]) -> FigureShape:
    clues = {clue for puzzle in puzzles for row in puzzle.clues for clue in row}
    share = min(_type_shares(clues), default=_TYPE_SHARE[1])
    return FigureShape(puzzles[0].width, puzzles[0].height, typesetter.style.smallest / share)


def _type_shares(clues: Iterable[Clue | None]) -> Iterable[float]:
    for clue in clues:
        if isinstance(clue, int):
            yield _TYPE_SHARE[min(4, len(str(clue)))]
        elif isinstance(clue, tuple) and len(clue) > 1:
            yield _SHARED_CELL


def _given(puzzle: Puzzle) -> list[tuple[int, int, Clue]]:
    return [(row, column, clue) for (row, column), clue in puzzle.given()]


def _borders(rooms: Sequence[Sequence[int]]) -> list[tuple[int, int, int, int]]:
    """The straight runs of border between rooms, each as its top, left, bottom and right."""
    across = [(line, start, line, end) for line, start, end in _runs_between(rooms)]
    columns = list(zip(*rooms, strict=True))
    return across + [(start, line, end, line) for line, start, end in _runs_between(columns)]


def _runs_between(lines: Sequence[Sequence[int]]) -> Iterator[tuple[int, int, int]]:
    for index, (before, after) in enumerate(itertools.pairwise(lines), 1):
        start = 0
        for differs, run in itertools.groupby(map(operator.ne, before, after)):
            end = start + len(list(run))
            if differs:
                yield index, start, end
            start = end


def _grid_names(typesetter: Typesetter, count: int) -> list[str]:
    return [typesetter.wording.say("puzzle.grid", grid=index + 1) for index in range(count)]
