"""Reads a record that is spelt just as we write it, in a fraction of the usual time.

A line counts as ours if decoding it to these types and encoding it again gives the same text. So
it has no repeated key, no field that we do not know, and nothing that could not be stored. Its
puzzle and answer are validated like any other. `read_record` takes the rest, and names any fault.
"""

from collections.abc import Callable
from typing import Any, Literal

import msgspec

from nuripress.formats.notation import Notation
from nuripress.formats.validation import puzzle_from
from nuripress.puzzle import Level, Origin, Record


class _OwnOrigin(msgspec.Struct, omit_defaults=True):
    code: str
    index: int
    options: dict[str, str | int | bool | list[str | int]]
    generator: int
    grader: int
    idea: str | None = None


class _OwnLine(msgspec.Struct, omit_defaults=True, kw_only=True):
    format: Literal[1]
    id: str
    kind: str
    width: int
    height: int
    clues: tuple[tuple[Any, ...], ...]
    rooms: tuple[tuple[int, ...], ...] | None = None
    words: tuple[str, ...] | None = None
    answer: tuple[Any, ...]
    difficulty: Level
    score: int
    url: str | None
    origin: _OwnOrigin


_decode = msgspec.json.Decoder(_OwnLine).decode


def read_own_line(text: str, notation_of: Callable[[str], Notation]) -> Record | None:
    """The record of a made puzzle, or None if the line is anything else."""
    if not text.endswith("}}"):  # Published puzzles have no origin, and need not be decoded twice.
        return None
    try:
        line = _decode(text)
        if msgspec.json.encode(line) != text.encode():
            return None
        notation, fields = notation_of(line.kind), {"rooms": line.rooms, "words": line.words}
        puzzle = puzzle_from(line.width, line.height, line.clues, fields, notation)
        answer = notation.answer_form.from_json(line.answer, puzzle)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None
    *made, idea = msgspec.structs.astuple(line.origin)
    origin = Origin(*made, extra={} if idea is None else {"idea": idea})  # type: ignore[misc]
    return Record(puzzle, answer, line.id, line.difficulty, line.score, origin)
