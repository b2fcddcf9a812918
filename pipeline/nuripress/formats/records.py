"""The JSON record, format 1."""

import json
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from nuripress.errors import InputError
from nuripress.formats.links import write_link
from nuripress.formats.notation import CONTROLS, CREDITS, PROGRESS, Notation, quoted, whole_number
from nuripress.formats.validation import puzzle_from
from nuripress.puzzle import Answer, Level, Origin, Puzzle, Record

FORMAT = 1
MAX_DEPTH = 20
TOO_DEEP = f"the record is nested more than {MAX_DEPTH} levels deep"

_NEEDED = ("kind", "width", "height", "clues")
_KNOWN = {"format", "id", "answer", "difficulty", "score", "url", "origin", *_NEEDED, *CREDITS}
_ORIGIN_TYPES = {"code": str, "index": int, "options": dict, "generator": int, "grader": int}
# A dict is named first, since an abstract class is slow to ask.
_MAPPINGS = (dict, Mapping)
_CONTAINERS = (list, tuple, *_MAPPINGS)
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def dump_json(data: object) -> str:
    """JSON on one line, as it is stored, with nothing in it that a terminal would obey."""
    text = _ENCODER.encode(data)
    return text if text.isprintable() else CONTROLS.sub(lambda c: f"\\u{ord(c[0]):04x}", text)


def write_record(record: Record, notation: Notation) -> dict[str, Any]:
    puzzle, origin = record.puzzle, record.origin
    made = {key: getattr(origin, key) for key in _ORIGIN_TYPES} if origin else {}
    data = {
        "format": FORMAT,
        "id": record.id,
        "kind": puzzle.kind,
        "width": puzzle.width,
        "height": puzzle.height,
        "clues": [[list(c) if type(c) is tuple else c for c in row] for row in puzzle.clues],
        "rooms": puzzle.rooms and list(map(list, puzzle.rooms)),
        "words": None if puzzle.words is None else list(puzzle.words),
        "answer": record.answer and notation.answer_form.to_json(record.answer),
        PROGRESS: record.progress and notation.answer_form.to_json(record.progress),
        "difficulty": record.difficulty and str(record.difficulty),
        "score": record.score,
        "url": write_link(puzzle, notation),
        "origin": origin and {**made, "options": dict(origin.options), **origin.extra},
        **{key: getattr(record, key) for key in CREDITS},
    }
    always = ("difficulty", "score", "url")
    data = {key: value for key, value in data.items() if value is not None or key in always}
    extra = {key: value for key, value in record.extra.items() if key not in _KNOWN | data.keys()}
    return data | extra


def read_record(data: object, notation_of: Callable[[str], Notation]) -> Record:
    """A record from parsed JSON. `notation_of` takes the name of a kind. `url` is not trusted."""
    if not isinstance(data, _MAPPINGS):
        raise InputError(f"a record is a JSON object, not {quoted(data)}")
    _check_format(data.get("format"))
    if missing := [f"`{key}`" for key in _NEEDED if data.get(key) is None]:
        mend = "; for another program's JSON, such as puzzlekit's, copy its grids into a text file"
        raise InputError(f"the record lacks {', '.join(missing)}{mend * (len(missing) > 1)}")
    notation = notation_of(read_text_field(data, "kind") or "")
    fields = {own.name: data.get(own.name)} if (own := notation.own_field) else {}
    puzzle = puzzle_from(data["width"], data["height"], data["clues"], fields, notation)
    extra = {key: value for key, value in data.items() if key not in _KNOWN and key not in fields}
    _check_storable(extra, 1)
    answer, progress = data.get("answer"), _take_progress(extra, puzzle, notation)
    return Record(
        puzzle,
        answer=None if answer is None else notation.answer_form.from_json(answer, puzzle),
        id=read_text_field(data, "id"),
        difficulty=_level(read_text_field(data, "difficulty")),
        score=_score(data.get("score")),
        origin=_origin(data.get("origin")),
        extra=extra,
        progress=progress,
        **{key: read_text_field(data, key) for key in CREDITS},
    )


def _take_progress(fields: dict[str, Any], puzzle: Puzzle, notation: Notation) -> Answer | None:
    """Any other `progress` may be a user's own field, so it stays, and only a hint refuses it."""
    if PROGRESS in fields:
        with suppress(InputError):
            progress = notation.answer_form.from_json(fields[PROGRESS], puzzle, PROGRESS)
            del fields[PROGRESS]
            return progress
    return None


def _check_format(value: object) -> None:
    version = FORMAT if value is None else whole_number(value)
    if version is None or version < 1:
        raise InputError(f"`format` is {quoted(value)}; it must be {FORMAT}")
    if version > FORMAT:
        raise InputError(
            f"the record is in format {quoted(version)}, which is newer than this nuripress "
            f"(format {FORMAT}); upgrade nuripress to read it"
        )


def read_text_field(data: Mapping[str, Any], key: str) -> str | None:
    value = data.get(key)
    if value is None or (type(value) is str and value.isascii()):
        return value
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
    if not isinstance(data, _MAPPINGS):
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
    elif isinstance(value, _CONTAINERS):
        if depth > MAX_DEPTH:
            raise InputError(TOO_DEEP)
        for part in [*value, *value.values()] if isinstance(value, _MAPPINGS) else value:
            if not (type(part) is int or (type(part) is str and part.isascii())):
                _check_storable(part, depth + 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise InputError(f"the record holds {value}, which JSON does not allow; write null")
