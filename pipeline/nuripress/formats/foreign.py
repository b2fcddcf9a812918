"""The grids of other programs. Each is respelt as one of ours, and read as that."""

import ast
import re
from contextlib import suppress
from typing import Any

from nuripress.errors import InputError
from nuripress.formats.notation import CREDITS, Catalogue, quoted
from nuripress.formats.source import MAX_BYTES, Source
from nuripress.formats.spreadsheet import EMPTY_SIGNS, is_crowded, signs_of

JANKO = re.compile(r"(?i)\W?(?:begin|\[setup\]) *\n(?:.*\n){0,40}? *\[?problem\]? *\n")
PENCILBOX = re.compile(r" *\d+ *\n *\d+ *\n(?:[\d.? ]+\n)*+[\d.? ]*[#+](?: [\d.?#+ ]*)?$", re.M)
"""A painted file. One with no paint is a typed grid under its size."""
_ROW = r"""\[[^][{]*+\]|'[^'/%]*+'|"[^"/%]*+\""""
PYTHON = re.compile(rf"(\w+ *= *)?(\[(?:\s*+(?:{_ROW})\s*+,?)++\s*+\])")
"""A list of rows in a program's source. Plain JSON fits too, and is left to its own reader."""
KANPEN = re.compile(r"\b(\w++)\.html\?problem=(\d+/\d+/.*)")
MARKUP = r"<[?!]\w|<[a-z]\w*>|<\w+ [\w:]+="
_UNREAD = {
    MARKUP: "XML, such as PencilBox's or LEGUP's,",
    r"\d+x\d+\w*:[\w.*?-]{2,}\s*$": "a run-length code, such as a game ID,",
    r"[+┌╔┏][-=─═━]{2}|\|.*\|": "a grid drawn with lines",
}

_JANKO_GRIDS = ("problem", "areas", "solution", "moves")


def unread_form(line: str) -> str | None:
    """The name of the form that begins so, if it is one that we know and do not read."""
    return next((name for start, name in _UNREAD.items() if re.match(start, line)), None)


def janko_record(source: Source) -> dict[str, Any]:
    """The text behind a page of janko.at: `key value` lines, and grids under their names."""
    text = source.take_lines(re.compile(r"(?i)\s*(?:\[?end\]?|begin|\[setup\])\s*$").match)
    source.skip(r"(?i)\s*\[?end\]?")
    keys: dict[str, str] = {}
    grids: dict[str, list[list[str]]] = {}
    for line in filter(str.strip, text.split("\n")):
        key, value = (*re.split(r"\s*[=\s]\s*", line.strip().strip("[]"), maxsplit=1), "")[:2]
        if key.casefold() in _JANKO_GRIDS:
            rows = grids[key.casefold()] = []
        elif grids and not re.match("[A-Za-z]{3}", key):
            rows.append(line.split())
        else:
            keys[key.casefold()] = value
    if keys.get("variant", "standard") != "standard":
        raise InputError(f"the variant {quoted(keys['variant'])} has other rules, and is not read")
    paint = ["".join("#" if c in "xX#" else "." for c in row) for row in grids.get("solution", [])]
    return {
        "kind": keys.get("puzzle"),
        "width": keys.get("cols", keys.get("size")),
        "height": keys.get("rows", keys.get("size")),
        "clues": _clues(grids.get("problem", [])),
        "answer": paint or None,
        **({"rooms": grids["areas"]} if "areas" in grids else {}),
        **{key: keys.get(key) for key in CREDITS},
    }


def python_rows(source: Source, line: str) -> list[Any] | None:
    """The rows that start here, if they are spelt as JSON does not allow."""
    found = re.match(r"(\w+ *= *)?\[", line) and source.begins(PYTHON)
    if found and len(found[0]) <= MAX_BYTES and (found[1] or re.search(r"None|'|,\s*]", found[2])):
        with suppress(ValueError, SyntaxError, RecursionError, MemoryError):
            rows = list(ast.literal_eval(found[2]))
            source.advance(len(found[0]))
            return rows
    return None


def matrix_record(rows: list[Any], catalogue: Catalogue) -> dict[str, Any]:
    """A JSON list of rows, in which null, 0 or a sign is an empty cell."""
    notation = catalogue.named(catalogue.asked or catalogue.usual)
    if not all(isinstance(row, list | str) for row in rows):
        raise InputError(f"{quoted(rows)} is not a list of rows")
    clues = _clues([signs_of(row) if isinstance(row, str) else row for row in rows])
    shape = [",".join("0" if cell is None else "1" for cell in row) for row in clues]
    if notation.has_empty_cells and is_crowded(shape):
        raise InputError("too few cells are empty: a list of clues is not read; list the rows")
    return {"kind": notation.kind, "width": len(clues[0]), "height": len(clues), "clues": clues}


def _clues(rows: list[list[Any]]) -> list[list[Any]]:
    empty = (0, "0", "", " ", *EMPTY_SIGNS)
    return [[None if cell in empty else cell for cell in row] for row in rows]
