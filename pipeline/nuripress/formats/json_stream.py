"""JSON values one at a time, from JSON Lines or an array of any length, past any damage.

A streaming parser such as ijson knows no lines, and loses all that follows a damaged item.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from nuripress.errors import InputError
from nuripress.formats.notation import quoted
from nuripress.formats.records import TOO_DEEP
from nuripress.formats.source import MAX_BYTES, TOO_LARGE, Source, is_too_large

_WITHIN_VALUE = re.compile(r'[}\]"]|\s++(?!\{")')
"""How a line begins that goes on from those above it."""

_LINES = re.compile(r'(?:\{".*\}\n(?=\{"))+')
"""In JSON no `{` follows a `}`, so no record runs on past one of these lines."""
_OBJECT = r'\{[^"{}\n]*+(?:(?:"[^"\\\n]*+"|%s)[^"{}\n]*+)*\}'
_NESTED = _OBJECT % (_OBJECT % (_OBJECT % "(?!)"))
_ITEM_LINES = re.compile(rf'(?:{_NESTED},\n(?=\{{"))+')
"""A comma may part inner objects too, so here each line must close its own braces."""
_MOST_UNREAD = 1 << 15


class Value(NamedTuple):
    """A parsed value, or the InputError in its place. `number` counts within an array."""

    line: int
    data: Any
    number: int = 0


class LineRun(NamedTuple):
    """Lines that are not parsed yet, with the first one's place. No value spans two of them."""

    line: int
    texts: list[str]
    number: int


def take_run(source: Source, number: int = 0) -> LineRun | None:
    """The run that starts here, if one does: of JSON Lines, or of an array from item `number`.

    Runs lengthen as the text goes on, so that a short file of slow puzzles is still shared out.
    """
    start, end = source.position, source.position + min(32 * source.line, _MOST_UNREAD)
    found = not source.column and (_ITEM_LINES if number else _LINES).match(source.text, start, end)
    if not found:
        return None
    run = LineRun(source.line, found[0].split(",\n" if number else "\n")[:-1], number)
    source.advance(len(found[0]))
    return run


def one_value(source: Source) -> Value:
    """The value that starts here. Damage costs only the lines that belong to it."""
    value = Value(source.line, _parse(source))
    if isinstance(value.data, InputError):
        source.take_lines(lambda line: not _WITHIN_VALUE.match(line))
    if source.text.startswith("\n", source.position):
        source.advance(1)
    else:
        source.skip(r"[ \t,]*")
    return value


def array_values(source: Source) -> Iterator[Value | LineRun]:
    """The items of the array that starts here."""
    source.advance(1)
    indent, number = None, 0
    while number := number + 1:
        last_line = source.line
        if (following := source.skip(r"[\s,]*")) == "]":
            source.advance(1)
            return
        if not following:
            yield Value(last_line, InputError("the list ends without its ]; the file is cut short"))
            return
        starts_line = source.line > last_line or source.column == indent
        if starts_line and indent is None:
            indent = source.column
        while indent == 0 and (run := take_run(source, number)):
            yield run
            number += len(run.texts)
        yield (value := Value(source.line, _parse(source), number))
        if isinstance(value.data, InputError):
            # Layout is the surer guide past a damaged item; on one line only brackets are left.
            if starts_line:
                next_item = rf"\]|\s{{,{indent}}}\{{|(?=\s)\s{{{indent}}}[^\s}}]"
                source.take_lines(re.compile(next_item).match)
            else:
                _skip_item(source)
            if not source.skip(r"[\s,]*"):
                return


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"the key {quoted(repeated)} is given twice; keep one")
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _parse(source: Source) -> Any:
    """Read one value and pass it, or give an InputError and stay."""
    while True:
        try:
            data, end = _DECODER.raw_decode(source.text, source.position)
        except json.JSONDecodeError as error:
            # No JSON token spans lines, so a fault on a finished line is a real one.
            if source.text.find("\n", error.pos) >= 0 or not source.more():
                return InputError(_fault(source, error))
        except RecursionError:
            return InputError(TOO_DEEP)
        except InputError as error:
            return error
        except ValueError:
            return InputError("the record holds a number with too many digits")
        else:
            if is_too_large(source.text[source.position : end]):
                return InputError(TOO_LARGE)
            source.advance(end - source.position)
            return data


def _fault(source: Source, error: json.JSONDecodeError) -> str:
    before = source.text[source.position : error.pos]
    if len(before) > MAX_BYTES or (source.waiting > MAX_BYTES and "string" in error.msg):
        return TOO_LARGE
    if source.text[error.pos : error.pos + 1] in "\n" or "\n{" in f"{before}{{":
        return "the JSON record is cut short; mend or remove it"
    lines = before.count("\n")
    place = f"line {source.line + lines}" if lines else f"column {source.column + len(before) + 1}"
    return f"bad JSON at {place}: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}"


def _skip_item(source: Source) -> None:
    depth, in_text = 0, False
    while sign := source.skip(r'[^"\\\n]*' if in_text else r'[^"\[\]{},]*'):
        if depth <= 0 and sign in ",]":
            return
        source.advance(1)
        depth += (sign in "[{") - (sign in "]}")
        if sign == "\\":
            source.advance(len(source.skip("")))
        in_text = sign == "\\" or (sign == '"' and not in_text)
