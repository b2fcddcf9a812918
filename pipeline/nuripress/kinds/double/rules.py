"""The rules of Double Nurikabe, checked cell by cell."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import cast

from nuripress.kinds.shared import plain_rules as plain
from nuripress.kinds.shared.islands import rules as nurikabe
from nuripress.phrase import Phrase
from nuripress.puzzle import Answer, Half, Puzzle
from nuripress.wording.fault import Fault, counted, fault


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return plain.first(_faults(puzzle, answer))


def _faults(puzzle: Puzzle, answer: Answer) -> Iterator[Fault]:
    halves = [half for half in answer if isinstance(half, Half)]
    shape = [puzzle.width] * puzzle.height
    if not len(halves) == len(answer) == 2 or any([*map(len, h.clues)] != shape for h in halves):
        yield fault("not_two_grids", width=puzzle.width, height=puzzle.height)
    grids = [replace(puzzle, clues=half.clues) for half in halves]
    given = list(puzzle.given())
    first, second = (list(grid.given()) for grid in grids)
    if sorted(first + second, key=lambda clue: clue[0]) != given:
        yield fault("unshared_clues")
    if len(first) != len(second):
        yield fault("uneven_split", clues=counted("clues", len(first)), others=len(second))
    if first[:1] != given[:1]:
        yield fault("first_clue")
    for number, (grid, half) in enumerate(zip(grids, halves, strict=True)):
        if broken := nurikabe.broken_rule(grid, half.answer):
            cells = ((*cell, number) for cell in broken.cells)
            yield fault(("in_first_grid", "in_second_grid")[number], *cells, fault=broken)


def plain_cause(puzzle: Puzzle) -> Fault | None:
    areas = [cast(int, area) for _, area in puzzle.given()]
    if len(areas) % 2:
        return fault("odd_clues", clues=counted("clues", len(areas)))
    return plain.first(
        chain(plain.oversized_clues(puzzle), plain.overfull(puzzle, sum(areas), grids=2))
    )


def summary(puzzle: Puzzle, answer: Answer) -> Phrase:
    islands = plain.island_count(puzzle, cast(Half, answer[0]).answer)
    return Phrase("counts.in_each_grid", {"islands": islands})
