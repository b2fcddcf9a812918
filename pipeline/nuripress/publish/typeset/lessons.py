"""How a kind is taught: its solved example, and a walk through that example."""

from collections.abc import Sequence
from dataclasses import replace

from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.cards import TooLargeError
from nuripress.publish.typeset.figures import (
    answer_figure,
    answer_shape,
    clue_shape,
    marked_figure,
    puzzle_figure,
)
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import WHITE, Answer, AnswerGrid, Deduction, Puzzle, answer_grids

_NEW_PAINT, _OLD_PAINT, _NEW_WHITE, _OLD_WHITE = "*%+-"


def example_figures(typesetter: Typesetter, kind: str, frame: Frame, side: float) -> list[Data]:
    """The example and its answer, each with a caption, in grids about `side` wide."""
    puzzle, answer = example(kind)
    cell = side / puzzle.width
    asked = _plan(clue_shape(typesetter, [puzzle]), puzzle, frame, cell)
    solved = _plan(answer_shape(typesetter, [puzzle]), puzzle, frame, cell)
    say = typesetter.wording.say
    return [
        puzzle_figure(typesetter, puzzle, asked) | {"caption": say("book.example")},
        answer_figure(typesetter, puzzle, answer, solved) | {"caption": say("book.example_answer")},
    ]


def walk_through(
    typesetter: Typesetter, kind: str, steps: Sequence[Deduction], count: int, frame: Frame
) -> Data:
    """`count` of the `steps` that solve the example, each drawn over all that came before it."""
    puzzle, answer = example(kind)
    shape = answer_shape(typesetter, [puzzle])
    tag = 1.45 * typesetter.style.small if shape.grids > 1 else 0
    shape = replace(shape, ruler=1.2 * typesetter.style.smallest, tag=tag)
    columns, plan = _columns(typesetter, shape, puzzle, frame)
    frames = [
        {
            "figure": marked_figure(
                typesetter, puzzle, _marks(puzzle, answer, steps[: at + 1]), plan
            )
            | {"step": True},
            "text": typesetter.wording.sentence(kind, steps[at]),
        }
        for at in steps_to_show(steps, count)
    ]
    end = typesetter.wording.say("book.walk_through_end")
    frames.append({"figure": answer_figure(typesetter, puzzle, answer, plan), "text": end})
    return {"columns": columns, "frames": frames}


def steps_to_show(steps: Sequence[Deduction], count: int) -> list[int]:
    """The first use of each technique, made up with steps spread evenly over the solution."""
    firsts: dict[str, int] = {}
    for index, step in enumerate(steps):
        firsts.setdefault(step.technique, index)
    shown = list(firsts.values())[:count]
    while len(shown) < min(count, len(steps)):
        ends = [*shown, len(steps)]
        shown.append(
            max(range(len(steps)), key=lambda i: (min(abs(i - e) for e in ends), i not in shown))
        )
    return sorted(shown)


def _columns(
    typesetter: Typesetter, shape: FigureShape, puzzle: Puzzle, frame: Frame
) -> tuple[int, FigurePlan]:
    """As many steps abreast as leave a readable line of text under each."""
    cell = min(0.28 * frame.width, 0.15 * frame.height) / puzzle.width
    for columns in (3, 2) if frame.width > frame.height else (2,):
        width = (frame.width + 16) / columns - 16
        # Too low for grids one above the other, which would make a step very tall.
        height = puzzle.height * (max(cell, shape.legible, 12) + 1) + shape.ruler + shape.tag
        plan = fit(shape, Frame(width, height), 12, cell)
        if plan and width >= 13 * typesetter.style.body:
            return columns, plan
    return 1, _plan(shape, puzzle, frame, 0.8 * cell)


def _plan(shape: FigureShape, puzzle: Puzzle, frame: Frame, cell: float) -> FigurePlan:
    if plan := fit(shape, frame, 0, cell):
        return plan
    raise TooLargeError(puzzle)


def _marks(puzzle: Puzzle, answer: Answer, steps: Sequence[Deduction]) -> list[AnswerGrid]:
    """What is known after `steps`, in each grid of `answer`, with the last step's news marked."""
    known: dict[tuple[int, ...], str] = {}
    for step in steps:
        paint, white = (_NEW_PAINT, _NEW_WHITE) if step is steps[-1] else (_OLD_PAINT, _OLD_WHITE)
        known |= dict.fromkeys(step.paint, paint) | dict.fromkeys(step.white, white)

    last = steps[-1]
    if not last.paint and not last.white:
        # It found out something about a clue, such as its word, so that clue is the news.
        known[int(last.facts["row"]) - 1, int(last.facts["column"]) - 1] = _NEW_WHITE

    grids = answer_grids(puzzle, answer)

    def rows(index: int) -> tuple[str, ...]:
        grid = [index] if len(grids) > 1 else []
        return tuple(
            "".join(known.get((row, column, *grid), WHITE) for column in range(puzzle.width))
            for row in range(puzzle.height)
        )

    return [grid._replace(rows=rows(index)) for index, grid in enumerate(grids)]
