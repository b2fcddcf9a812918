"""The one place where bytes become text."""

import codecs
import io
import json
import logging
import os
import re
from collections.abc import Iterator
from pathlib import Path

from nuripress.errors import InputError
from nuripress.formats.notation import quoted
from nuripress.formats.source import MAX_BYTES

_BLOCK = 1 << 16
# Rich text is what macOS's TextEdit saves unless it is told otherwise.
_NOT_PLAIN = re.compile(r"%PDF|\{\\rtf|[^\0]{0,99}\0")

log = logging.getLogger(__name__)


def decoded(stream: io.BufferedIOBase, name: str) -> Iterator[str]:
    """The stream's text with `\\n` line ends, in pieces, as it becomes available."""
    from bs4 import UnicodeDammit

    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    warned = False
    for number, (runs, encoding) in enumerate(_whole_characters(stream)):
        parts = [UnicodeDammit(run, [encoding, "cp1252", "latin-1"]) for run in runs]
        text = newlines.decode("".join(part.unicode_markup or "" for part in parts))
        if number == 0 and _NOT_PLAIN.match(text):
            raise InputError("this is not a text file; save it as plain text or CSV, in UTF-8")
        guessed = [part.unicode_markup for part in parts if part.original_encoding != encoding]
        if guessed and not warned:
            shown, warned = quoted(guessed[0]), True
            log.warning("%s is not UTF-8, so it is read as Windows-1252: %s", name, shown)
        yield text
    yield newlines.decode("", final=True)


def _whole_characters(stream: io.BufferedIOBase) -> Iterator[tuple[list[bytes], str]]:
    """Runs of bytes that split no character, each with the Unicode form that it should be in."""
    data = stream.read(4)
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # Only the first run has the byte-order mark.
        encoding += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    unit = len("\n".encode(encoding))
    while data := data + stream.read1(_BLOCK):
        while len(data) < 2 * _BLOCK and (len(data) % unit or not data[-unit:].isascii()):
            if not (more := stream.read(1)):
                break
            data += more
        # Files get joined, so each line of 8-bit text answers for itself.
        yield [data] if unit > 1 or data.isascii() else data.splitlines(keepends=True), encoding
        data = b""


def read_small_text(path: Path, what: str) -> str:
    """The text of a file of at most 1 MB. `what` says what it is, such as "a config"."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            return "".join(decoded(io.BytesIO(data), str(path)))
    except (OSError, InputError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(f"cannot read {path}: {cause}.{_hidden_ending(path)}") from None
    raise InputError(f"{path} is larger than 1 MB, the limit for {what}.")


def texts_in(data: object) -> Iterator[str]:
    """The texts in plain data at any depth, but for its keys."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from texts_in(part)


def _hidden_ending(path: Path) -> str:
    """Notepad and TextEdit add an ending to the name that was typed, and the desktop hides it."""
    if not os.path.lexists(path):
        for ending in (".txt", ".rtf"):
            if os.path.lexists(f"{path}{ending}"):
                return f" There is {path.name}{ending}; your editor may have added the ending."
    return ""
