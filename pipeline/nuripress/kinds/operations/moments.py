"""Chosen steps of a solution, each with the grid as it stands before and after."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.operations.describing import describe
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Answer, Cell, Deduction, Puzzle, Record


@dataclass(frozen=True)
class Moment:
    """A step in its place. `before` and `after` are part-solved grids, in the form of an answer."""

    puzzle: Puzzle
    before: Answer
    step: Deduction
    after: Answer
    route: Sequence[Cell] = ()
    words: Mapping[Cell, Sequence[Any]] = field(default_factory=dict)
    """With `route`, what is known beforehand that no mark shows."""


class Turn(NamedTuple):
    """What is known of a step without describing it."""

    number: int
    """Its place in the solution, from zero."""
    technique: Technique
    openings: int
    """In how many places the technique could be used just then."""


def outline(record: Record, start: Answer | None = None) -> list[Turn]:
    """The steps from the clues, or from the part-solved grid `start`, with no sentences."""
    grader = _grader(record, start)
    found = grader.state.ladder.found
    return [Turn(at, technique, found.count) for at, technique in enumerate(grader.steps())]


def moments(
    record: Record, numbers: Collection[int] | None = None, start: Answer | None = None
) -> Iterator[Moment]:
    """The steps of the outline that have these numbers, or all of them, in order."""
    grader = _grader(record, start)
    steps = grader.steps()

    def progress() -> Answer:
        return grader.techniques.progress(record, grader.state.ladder.position)

    number, in_hand = 0, next(steps, None)
    while in_hand and (numbers is None or number <= max(numbers, default=-1)):
        if numbers is None or number in numbers:
            before, step = progress(), describe(grader)
            position = grader.state.ladder.position
            route = grader.techniques.known_route(in_hand, position)
            words = grader.techniques.known_words(record.puzzle, position)
            in_hand = next(steps, None)
            yield Moment(record.puzzle, before, step, progress(), route, words)
        else:
            in_hand = next(steps, None)
        number += 1


def _grader(record: Record, start: Answer | None) -> Grader:
    return Grader(kind_named(record.puzzle.kind).parts.techniques, record.puzzle, progress=start)
