"""Tapa Islands as text: up to four numbers in a cell, typed as `1+3` or `13`."""

import re
from typing import cast

from nuripress.errors import InputError
from nuripress.formats.notation import Notation, quoted, whole_number
from nuripress.puzzle import Clue

_MOST_RUNS = 4
_LONGEST_RUN = 8


def _read_clue(value: object) -> Clue:
    if isinstance(value, str):
        # A run has one digit, so the signs between runs carry no meaning.
        parts: list[object] = list(re.sub(r"[\s+/,;|_()\[\]]", "", value.removesuffix(".0")))
    else:
        parts = list(value) if isinstance(value, list | tuple) else [value]
    runs = [whole_number(part) or 0 for part in parts]
    if not 1 <= len(runs) <= _MOST_RUNS or not all(1 <= run <= _LONGEST_RUN for run in runs):
        raise InputError(
            f"{quoted(value)} is not a clue; give 1 to {_MOST_RUNS} numbers, "
            f"each from 1 to {_LONGEST_RUN}"
        )
    return tuple(runs)


def _write_clue(clue: Clue) -> str:
    return "+".join(map(str, cast(tuple[int, ...], clue)))


def _essence(clue: Clue) -> str:
    return "".join(map(str, sorted(cast(tuple[int, ...], clue))))


NOTATION = Notation(
    "tapa-islands",
    read_clue=_read_clue,
    write_clue=_write_clue,
    show_clue=_essence,
    essence=_essence,
)
