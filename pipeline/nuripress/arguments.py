"""What callers of the API may pass as a puzzle or a code, checked and put in one form."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from nuripress.errors import InputError, WorkError
from nuripress.puzzle import Puzzle, Record

GivenPuzzle = Puzzle | Record | str | Mapping[str, Any] | Sequence[str] | Sequence[Sequence[Any]]
"""One puzzle: also as a link or a text, as a record's dict, or as its rows."""
GivenPuzzles = Puzzle | Record | str | Mapping[str, Any] | Iterable[GivenPuzzle]


def given_code(code: object) -> str:
    if not isinstance(code, str):
        raise InputError(f"a code is text; write it in quotes, as '{code}'")
    return code


def given_records(puzzles: GivenPuzzles, answer: bool = False) -> Iterator[Record]:
    from nuripress.kinds.operations import files

    given = [puzzles] if isinstance(puzzles, Puzzle | Record | str | Mapping) else puzzles
    # The round trip refuses a record that could not be read back.
    records = (files.record_from_json(files.record_to_json(given_record(one))) for one in given)
    return _answered(records) if answer else records


def given_record(given: GivenPuzzle, *, paintings: bool = False) -> Record:
    from nuripress.kinds.operations import files

    if isinstance(given, Mapping | list | tuple):
        given = _as_text(given)
    if isinstance(given, str):
        first, *others = files.records_of(files.read_text(given, paintings=paintings))
        if others:
            raise InputError(f"the text holds {len(others) + 1} puzzles; take each from read()")
        return first
    if isinstance(given, Record):
        return replace(given, puzzle=files.check_puzzle(given.puzzle))
    if isinstance(given, Puzzle):
        return Record(files.check_puzzle(given))
    raise TypeError(
        f"expected a Puzzle, a Record, a link, a dict or rows, not {type(given).__name__}"
    )


def _as_text(given: Mapping[str, Any] | Sequence[Any]) -> str:
    """A dict or rows as a file would hold them, so that the same reader checks them."""
    if not isinstance(given, Mapping) and all(isinstance(row, str) for row in given):
        return "\n".join(given)
    try:
        return json.dumps(dict(given) if isinstance(given, Mapping) else given)
    except (TypeError, ValueError) as error:
        raise InputError(f"a puzzle holds text, numbers, None and lists: {error}") from None


def _answered(records: Iterable[Record]) -> Iterator[Record]:
    from nuripress.batch.inspection import answered

    for number, record in enumerate(records, 1):
        if isinstance(result := answered(record), str):
            raise WorkError(f"puzzle {number} cannot be written with its answer: {result}")
        yield result
