"""Double Nurikabe as text: numbers in one grid, and an answer of two."""

from collections.abc import Mapping
from typing import Any, cast

from nuripress.errors import InputError
from nuripress.formats.notation import (
    ANSWER,
    PROGRESS,
    AnswerForm,
    Notation,
    Tokens,
    TypedGrids,
    check_copied,
    overlaid,
    read_area,
)
from nuripress.formats.validation import puzzle_from
from nuripress.puzzle import Answer, Grid, Half, Puzzle, Rows


def _no_clues(puzzle: Puzzle) -> Grid:
    return ((None,) * puzzle.width,) * puzzle.height


class _TwoGrids(AnswerForm):
    """Two grids, each with its own clues and paint."""

    grids = 2

    def from_json(self, value: Any, puzzle: Puzzle, name: str = ANSWER) -> Answer:
        halves = value if isinstance(value, list | tuple) else ()
        if len(halves) != 2 or not all(isinstance(half, Mapping) for half in halves):
            raise InputError(
                f"`{name}` must be a list of two objects, each with `clues` and `answer`"
            )
        return self.from_typed([self._half(half, puzzle, name) for half in halves], puzzle, name)

    def _half(self, data: Mapping[str, Any], puzzle: Puzzle, name: str) -> tuple[Grid, Rows]:
        rows = cast(Rows, super().from_json(data.get("answer"), puzzle, name))
        if name == PROGRESS and data.get("clues") is None:
            return _no_clues(puzzle), rows
        try:
            half = puzzle_from(puzzle.width, puzzle.height, data.get("clues"), {}, NOTATION)
        except InputError as error:
            raise InputError(f"in `{name}`, {error}") from None
        return half.clues, rows

    def blank(self, puzzle: Puzzle) -> Answer:
        half = Half(_no_clues(puzzle), cast(Rows, super().blank(puzzle)))
        return half, half

    def arrangements(self, answer: Answer) -> list[Answer]:
        return [answer, answer[::-1]]

    def to_json(self, answer: Answer) -> list[Any]:
        return [
            {"clues": list(map(list, half.clues)), "answer": list(half.answer)}
            for half in cast(tuple[Half, Half], answer)
        ]

    def from_typed(self, grids: TypedGrids, puzzle: Puzzle, name: str) -> Answer:
        if name == PROGRESS:
            for clues, _ in grids:
                check_copied(clues, puzzle)
            # Two copies of the printed grid are where a solver starts: nothing is dealt yet.
            if all(clues == puzzle.clues for clues, _ in grids):
                grids = [(_no_clues(puzzle), rows) for _, rows in grids]
        return Half(*grids[0]), Half(*grids[1])

    def to_typed(self, answer: Answer) -> list[Tokens]:
        return [overlaid(half.clues, half.answer, str) for half in cast(tuple[Half, Half], answer)]


NOTATION = Notation("double", read_clue=read_area, answer_form=_TwoGrids())
