"""The rules of Double Nurikabe, checked cell by cell."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import cast

from nuripress.formats.notation import counted
from nuripress.kinds.nurikabe import rules as nurikabe
from nuripress.kinds.shared import plain_rules as plain
from nuripress.puzzle import Answer, Half, Puzzle


def broken_rule(puzzle: Puzzle, answer: Answer) -> str | None:
    return plain.first(_faults(puzzle, answer))


def _faults(puzzle: Puzzle, answer: Answer) -> Iterator[str]:
    halves = [half for half in answer if isinstance(half, Half)]
    shape = [puzzle.width] * puzzle.height
    if not len(halves) == len(answer) == 2 or any([*map(len, h.clues)] != shape for h in halves):
        yield f"the answer is not two grids of {puzzle.width}x{puzzle.height}"
    grids = [replace(puzzle, clues=half.clues) for half in halves]
    given = list(puzzle.given())
    first, second = (list(grid.given()) for grid in grids)
    if sorted(first + second, key=lambda clue: clue[0]) != given:
        yield "the two grids do not share out the puzzle's clues"
    if len(first) != len(second):
        yield f"the first grid has {counted(len(first), 'clue')} and the second {len(second)}"
    if first[:1] != given[:1]:
        yield "the first grid does not hold the first clue"
    for name, grid, half in zip(("first", "second"), grids, halves, strict=True):
        if fault := nurikabe.broken_rule(grid, half.answer):
            yield f"in the {name} grid, {fault}"


def plain_cause(puzzle: Puzzle) -> str | None:
    areas = [cast(int, area) for _, area in puzzle.given()]
    if len(areas) % 2:
        return f"{counted(len(areas), 'clue')} cannot be split evenly between two grids"
    return plain.first(
        chain(plain.oversized_clues(puzzle), plain.overfull(puzzle, sum(areas), grids=2))
    )


def summary(puzzle: Puzzle, answer: Answer) -> str:
    return f"{plain.island_count(puzzle, cast(Half, answer[0]).answer)} in each grid"
