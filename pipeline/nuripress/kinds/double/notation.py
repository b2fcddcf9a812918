"""Double Nurikabe as text: numbers in one grid, and an answer of two."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from nuripress.errors import InputError
from nuripress.formats.notation import AnswerForm, Notation, Tokens, overlaid, read_area
from nuripress.formats.validation import valid_clues
from nuripress.puzzle import Answer, Grid, Half, Puzzle, Rows


class _Halves(AnswerForm):
    """Two grids, each with its own clues and paint."""

    grids = 2

    def from_json(self, value: Any, puzzle: Puzzle) -> Answer:
        halves = value if isinstance(value, list | tuple) else ()
        if len(halves) != 2 or not all(isinstance(half, Mapping) for half in halves):
            raise InputError(
                "`answer` must be a list of two objects, each with `clues` and `answer`"
            )
        return self._half(halves[0], puzzle), self._half(halves[1], puzzle)

    def _half(self, data: Mapping[str, Any], puzzle: Puzzle) -> Half:
        try:
            clues = valid_clues(data.get("clues"), puzzle.width, puzzle.height, NOTATION)
        except InputError as error:
            raise InputError(f"in `answer`, {error}") from None
        return Half(clues, cast(Rows, super().from_json(data.get("answer"), puzzle)))

    def to_json(self, answer: Answer) -> list[Any]:
        return [
            {"clues": list(map(list, half.clues)), "answer": list(half.answer)}
            for half in cast(tuple[Half, Half], answer)
        ]

    def from_typed(self, grids: Sequence[tuple[Grid, Rows]], puzzle: Puzzle) -> Answer:
        return Half(*grids[0]), Half(*grids[1])

    def to_typed(self, answer: Answer) -> list[Tokens]:
        return [overlaid(half.clues, half.answer, str) for half in cast(tuple[Half, Half], answer)]


NOTATION = Notation("double", read_clue=read_area, answer_form=_Halves())
