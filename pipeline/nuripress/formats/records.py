"""The JSON record, format 1."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any
from unicodedata import normalize

from nuripress.errors import InputError
from nuripress.formats.links import write_link
from nuripress.formats.notation import AnswerForm, Notation, at, quoted, whole_number
from nuripress.formats.validation import rectangle, valid_clues, valid_puzzle
from nuripress.puzzle import PAINTED, WHITE, Answer, Grid, Half, Level, Origin, Puzzle, Record, Rows

FORMAT = 1
MAX_DEPTH = 20
TOO_DEEP = f"the record is nested more than {MAX_DEPTH} levels deep"

_NEEDED = ("kind", "width", "height", "clues")
_CREDITS = ("title", "author", "source")
_KNOWN = frozenset(
    {"format", "id", "answer", "difficulty", "score", "url", "origin", *_NEEDED, *_CREDITS}
)
_ORIGIN_TYPES = {"code": str, "index": int, "options": dict, "generator": int, "grader": int}

dump_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode
"""JSON on one line, as it is stored."""


def write_record(record: Record, notation: Notation) -> dict[str, Any]:
    puzzle = record.puzzle
    data: dict[str, Any] = {"format": FORMAT}
    if record.id is not None:
        data["id"] = record.id
    data.update(
        kind=puzzle.kind, width=puzzle.width, height=puzzle.height, clues=_lists(puzzle.clues)
    )
    if puzzle.rooms is not None:
        data["rooms"] = list(map(list, puzzle.rooms))
    if puzzle.words is not None:
        data["words"] = list(puzzle.words)
    if record.answer is not None:
        data["answer"] = answer_to_json(record.answer)
    data["difficulty"] = None if record.difficulty is None else str(record.difficulty)
    data["score"] = record.score
    data["url"] = write_link(puzzle, notation)
    if record.origin is not None:
        origin = {key: getattr(record.origin, key) for key in _ORIGIN_TYPES}
        data["origin"] = {**origin, "options": dict(record.origin.options), **record.origin.extra}
    data.update({key: text for key in _CREDITS if (text := getattr(record, key)) is not None})
    for key, value in record.extra.items():
        if key not in _KNOWN:
            data.setdefault(key, value)
    return data


def record_lines(records: Iterable[Mapping[str, Any]], *, array: bool) -> Iterator[str]:
    """A file of records, in pieces. Either way each record has a line of its own."""
    if not array:
        yield from (dump_json(record) + "\n" for record in records)
        return
    yield "["
    for number, record in enumerate(records):
        yield (",\n" if number else "\n") + dump_json(record)
    yield "\n]\n"


def answer_to_json(answer: Answer) -> list[Any]:
    return [
        part if isinstance(part, str) else {"clues": _lists(part.clues), "answer": [*part.answer]}
        for part in answer
    ]


def _lists(clues: Grid) -> list[list[Any]]:
    return [[list(clue) if type(clue) is tuple else clue for clue in row] for row in clues]


def read_record(data: object, notation_of: Callable[[str], Notation]) -> Record:
    """A record from parsed JSON. `notation_of` takes the name of a kind. `url` is not trusted."""
    if not isinstance(data, Mapping):
        raise InputError(f"a record is a JSON object, not {quoted(data)}")
    _check_format(data.get("format"))
    if missing := [f"`{key}`" for key in _NEEDED if data.get(key) is None]:
        raise InputError(f"the record lacks {', '.join(missing)}")
    notation = notation_of(_text(data, "kind") or "")
    own = {"rooms": notation.has_rooms, "words": notation.read_word is not None}
    fields = {key: data.get(key) for key, used in own.items() if used}
    given = Puzzle(notation.kind, data["width"], data["height"], data["clues"], **fields)
    puzzle = valid_puzzle(given, notation)
    extra = {key: value for key, value in data.items() if key not in _KNOWN and key not in fields}
    _check_storable(extra, 1)
    answer = data.get("answer")
    return Record(
        puzzle,
        answer=None if answer is None else valid_answer(answer, puzzle, notation),
        id=_text(data, "id"),
        difficulty=_level(_text(data, "difficulty")),
        score=_score(data.get("score")),
        origin=_origin(data.get("origin")),
        extra=extra,
        **{key: _text(data, key) for key in _CREDITS},
    )


def valid_answer(answer: object, puzzle: Puzzle, notation: Notation) -> Answer:
    """An answer of the right shape. Whether it keeps the rules is not asked here."""
    if notation.answer_form is not AnswerForm.HALVES:
        return _rows(answer, puzzle, notation)
    halves = answer if isinstance(answer, list | tuple) else ()
    if len(halves) != 2 or not all(isinstance(half, Mapping) for half in halves):
        raise InputError("`answer` must be a list of two objects, each with `clues` and `answer`")
    return _half(halves[0], puzzle, notation), _half(halves[1], puzzle, notation)


def _half(data: Mapping[str, Any], puzzle: Puzzle, notation: Notation) -> Half:
    try:
        clues = valid_clues(data.get("clues"), puzzle.width, puzzle.height, notation)
    except InputError as error:
        raise InputError(f"in `answer`, {error}") from None
    return Half(clues, _rows(data.get("answer"), puzzle, notation))


def _rows(answer: object, puzzle: Puzzle, notation: Notation) -> Rows:
    if isinstance(answer, list | tuple):
        answer = [normalize("NFC", row) if isinstance(row, str) else row for row in answer]
    rows: Rows = tuple(rectangle(answer, puzzle.width, puzzle.height, "answer", (str,)))
    lettered = notation.answer_form is AnswerForm.LETTERS
    cells = "".join(rows)
    others = set(cells) - {PAINTED}
    if wrong := [mark for mark in others if not (mark.isalpha() if lettered else mark == WHITE)]:
        index = min(map(cells.index, wrong))
        raise InputError(
            f"`answer` has {quoted(cells[index])} at {at(divmod(index, puzzle.width))}; "
            f"write {PAINTED} for a painted cell and {'a letter' if lettered else WHITE} for a "
            "white one"
        )
    return rows


def _check_format(value: object) -> None:
    version = FORMAT if value is None else whole_number(value)
    if version is None or version < 1:
        raise InputError(f"`format` is {quoted(value)}; it must be {FORMAT}")
    if version > FORMAT:
        raise InputError(
            f"the record is in format {quoted(version)}, which is newer than this nuripress "
            f"(format {FORMAT}); upgrade nuripress to read it"
        )


def _text(data: Mapping[str, Any], key: str) -> str | None:
    value = data.get(key)
    if value is None:
        return None
    if type(value) is int and value.bit_length() < 128:
        return str(value)
    if not isinstance(value, str):
        raise InputError(f"`{key}` must be text, not {quoted(value)}")
    _check_storable(value, 2)
    return value


def _level(name: str | None) -> Level | None:
    try:
        return None if name is None else Level(name.strip().casefold())
    except ValueError:
        levels = ", ".join(Level)
        raise InputError(f"`difficulty` is {quoted(name)}; use {levels} or null") from None


def _score(value: object) -> int | None:
    score = whole_number(value)
    if score is None and value is not None:
        raise InputError(f"`score` must be a whole number or null, not {quoted(value)}")
    return score


def _origin(data: object) -> Origin | None:
    if data is None:
        return None
    if not isinstance(data, Mapping):
        raise InputError(f"`origin` must be an object, not {quoted(data)}; credits go in `source`")
    known: dict[str, Any] = {}
    for key, wanted in _ORIGIN_TYPES.items():
        known[key] = whole_number(data.get(key)) if wanted is int else data.get(key)
        if not isinstance(known[key], wanted):
            raise InputError(f"`origin.{key}` is missing or damaged; mend it or remove `origin`")
    _check_storable(data, 2)
    extra = {key: value for key, value in data.items() if key not in _ORIGIN_TYPES}
    return Origin(**known, extra=extra)


def _check_storable(value: object, depth: int) -> None:
    """What is kept unread must be fit to be written again."""
    if isinstance(value, str):
        if not value.isascii() and any("\ud800" <= mark <= "\udfff" for mark in value):
            raise InputError(f"{quoted(value)} holds half of a character; mend its \\u escapes")
    elif isinstance(value, Mapping | list | tuple):
        if depth > MAX_DEPTH:
            raise InputError(TOO_DEEP)
        for part in [*value, *value.values()] if isinstance(value, Mapping) else value:
            _check_storable(part, depth + 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise InputError(f"the record holds {value}, which JSON does not allow; write null")
