"""JSON values one at a time, from JSON Lines or an array of any length, past any damage."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from nuripress.errors import InputError
from nuripress.formats.notation import quoted
from nuripress.formats.records import TOO_DEEP
from nuripress.formats.source import MAX_ENTRY, TOO_LARGE, Source, is_too_large, is_undecoded

_BETWEEN = re.compile(r"[\s,]*")
_BETWEEN_IN_LINE = re.compile(r"[ \t,]*")
_OUTSIDE_TEXT = re.compile(r'[^"\[\]{},]*')
_INSIDE_TEXT = re.compile(r'[^"\\\n]*')


@dataclass(frozen=True)
class Value:
    """A parsed value, or the `error` in its place. `number` counts within an array."""

    line: int
    data: Any = None
    error: str | None = None
    number: int | None = None


def one_value(source: Source) -> Iterator[Value]:
    """The value that starts here. Damage costs only the lines that belong to it."""
    line = source.line
    try:
        data = _parse(source)
    except InputError as error:
        yield Value(line, error=str(error))
        _skip_lines(source, indent=None)
    else:
        yield Value(line, data)
        source.skip(_BETWEEN_IN_LINE)


def array_values(source: Source) -> Iterator[Value]:
    """The items of the array that starts here."""
    source.advance(1)
    for number in count(1):
        last_line = source.line
        following = source.skip(_BETWEEN)
        if following == "]":
            source.advance(1)
            return
        if not following:
            yield Value(last_line, error="the list ends without its ]; the file is cut short")
            return
        line = source.line
        try:
            data = _parse(source)
        except InputError as error:
            yield Value(line, error=str(error), number=number)
            _skip_item(source, starts_line=line > last_line)
            if not source.skip(_BETWEEN):
                return
        else:
            yield Value(line, data, number=number)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"the key {quoted(repeated)} is given twice; keep one")
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _parse(source: Source) -> Any:
    """Read one value and pass it, or raise InputError and stay."""
    while True:
        try:
            data, end = _DECODER.raw_decode(source.text, source.position)
            break
        except json.JSONDecodeError as error:
            _widen(source, error)
        except RecursionError:
            raise InputError(TOO_DEEP) from None
        except InputError:
            raise
        except ValueError:
            raise InputError("the record holds a number with too many digits") from None
    text = source.text[source.position : end]
    if is_too_large(text):
        raise InputError(TOO_LARGE)
    if is_undecoded(text):
        raise InputError("the record is not in UTF-8; save the file as UTF-8")
    source.advance(len(text))
    return data


def _widen(source: Source, error: json.JSONDecodeError) -> None:
    """Fetch more text if the lack of it may be the trouble; else raise the error."""
    before = source.text[source.position : error.pos]
    # No JSON token spans lines, so a fault on a finished line is a real one.
    if source.text.find("\n", error.pos) < 0:
        if len(before) > MAX_ENTRY or (source.waiting > MAX_ENTRY and "string" in error.msg):
            raise InputError(TOO_LARGE) from None
        if source.waiting <= MAX_ENTRY and source.more():
            return
    lines = before.count("\n")
    if error.pos == len(source.text) or source.text[error.pos] == "\n" or "\n{" in f"{before}{{":
        raise InputError("the JSON record is cut short; mend or remove it") from None
    place = f"line {source.line + lines}" if lines else f"column {source.column + len(before) + 1}"
    fault = error.msg.removesuffix(" at")
    raise InputError(f"bad JSON at {place}: {fault[0].lower()}{fault[1:]}") from None


def _skip_item(source: Source, *, starts_line: bool) -> None:
    """Layout is the surer guide past a damaged item; on one long line only brackets are left."""
    if starts_line:
        _skip_lines(source, source.column)
        return
    depth = 0
    while (sign := source.skip(_OUTSIDE_TEXT)) and (depth > 0 or sign not in ",]"):
        source.advance(1)
        depth += (sign in "[{") - (sign in "]}")
        if sign == '"':
            _skip_text(source)


def _skip_text(source: Source) -> None:
    while (sign := source.skip(_INSIDE_TEXT)) == "\\":
        source.advance(1)
        source.advance(1 if source.waiting or source.more() else 0)
    source.advance(len(sign))


def _skip_lines(source: Source, indent: int | None) -> None:
    """Pass this line and those that continue it. `indent` is that of an array's items."""
    source.skip_line()
    while (line := source.peek_line()) is not None:
        content = line.lstrip()
        depth = len(line) - len(content)
        if indent is None:
            continues = line.startswith(("}", "]", '"')) or (
                depth > 0 and not content.startswith('{"')
            )
        elif indent:
            continues = depth > indent or content[:1] in ("}", "")
        else:
            continues = depth > 0 or not content.startswith(("{", "]"))
        if not continues:
            return
        source.skip_line()
