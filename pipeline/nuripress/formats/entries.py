"""A text of any length, cut into its puzzles: records, links, pzprv3 files and typed grids.

The forms may be mixed. Each entry is read by itself, so a bad one costs no other.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from nuripress.errors import InputError
from nuripress.formats import json_stream, pzprv3
from nuripress.formats.catalogue import Catalogue
from nuripress.formats.links import links_in, read_link
from nuripress.formats.notation import Warn
from nuripress.formats.outline import Outline, is_blank, is_comment, is_keyed
from nuripress.formats.records import read_record
from nuripress.formats.source import MAX_ENTRY, TOO_LARGE, Source, is_too_large, is_undecoded
from nuripress.formats.spreadsheet import Line, LineError
from nuripress.formats.typed import read_typed, stray
from nuripress.puzzle import Record

_ARRAY = re.compile(r"\[\s*(?:[{\]]|$)")
_OPENING_ARRAY = re.compile(r'\[\s*(?:[{\]"]|$|(?:-?\d+|null|true|false)\s*(?:,\s*(?:\{|$)))')
_WORD = re.compile(r"[^\W\d_]{3}")
_JSON = ("{", "[[", "[ [")
_PLAIN_LINES = re.compile(r"(?:(?!\s*+pzprv3| *+\n)[^\n/%{\[]*+\n)*+")
"""Lines that are not blank and can begin no other form."""
_LEAD = " \t\ufeff"


@dataclass(frozen=True)
class InputEntry:
    """One puzzle of an input: its record, or the error that names its place."""

    place: str
    record: Record | None = None
    error: str | None = None
    warnings: tuple[str, ...] = ()
    unfinished: bool = False
    """The record's answer is a player's painting, which may be work in progress."""
    id: str | None = None
    """The id that it gives itself, known even if the rest could not be read."""


def read_entries(pieces: Iterator[str], name: str, catalogue: Catalogue) -> Iterator[InputEntry]:
    """The entries of a text that comes in `pieces`. `name` begins the place of each."""
    return _Reader(Source(pieces), name, catalogue).entries()


def failure(place: str, cause: str) -> InputEntry:
    return InputEntry(place, error=f"{place}: {cause}")


def _attempt(place: str, read: Callable[[Warn], Record]) -> InputEntry:
    warnings: list[str] = []
    try:
        return InputEntry(place, read(warnings.append), warnings=tuple(warnings))
    except InputError as error:
        if isinstance(error, LineError):
            place = f"{place.rpartition(' ')[0]} {error.line}"
        return failure(place, str(error))


class _Reader:
    def __init__(self, source: Source, name: str, catalogue: Catalogue) -> None:
        self._source = source
        self._name = name
        self._catalogue = catalogue
        self._listing = False
        """Links or records have been seen, so a stray line stands for one of them."""

    def entries(self) -> Iterator[InputEntry]:
        source = self._source
        while (line := source.peek_line()) is not None:
            content = line.lstrip(_LEAD)
            array = (_ARRAY if self._listing else _OPENING_ARRAY).match(content)
            if array or content.startswith(_JSON):
                source.advance(len(line) - len(content))
                values = json_stream.array_values if array else json_stream.one_value
                self._listing = True
                yield from map(self._json, values(source))
            elif is_too_large(line):
                yield self._failure(source.line, TOO_LARGE)
                source.skip_line()
            elif _is_pzprv3(content):
                yield self._pzprv3()
            elif is_blank(line):
                source.skip_line()
            elif links := _links(content):
                self._listing = True
                place = self._place(source.line)
                yield from (_attempt(place, partial(self._link, link)) for link in links)
                source.skip_line()
            else:
                yield from self._typed()

    def _place(self, line: int) -> str:
        return f"{self._name} line {line}"

    def _failure(self, line: int, cause: str) -> InputEntry:
        return failure(self._place(line), cause)

    def _link(self, link: str, warn: Warn) -> Record:
        return Record(read_link(link, self._catalogue.of_genre, warn))

    def _json(self, value: json_stream.Value) -> InputEntry:
        def read(warn: Warn) -> Record:
            if value.error is not None:
                raise InputError(value.error)
            if isinstance(value.data, str) and (links := links_in(value.data)):
                return self._link(links[0], warn)
            return read_record(value.data, self._catalogue.named)

        place = self._place(value.line)
        entry = _attempt(place if value.number is None else f"{place}, record {value.number}", read)
        given = value.data.get("id") if isinstance(value.data, dict) else None
        return replace(entry, id=str(given)) if type(given) in (str, int) else entry

    def _pzprv3(self) -> InputEntry:
        source = self._source
        place = self._place(source.line)
        lines: list[str] = []
        length = 0
        in_notes = False
        while (line := source.peek_line()) is not None:
            in_notes = in_notes or line.startswith(pzprv3.NOTES)
            # Only the second line of a pzprv3 file begins with a word.
            foreign = _is_listed(line) or (len(lines) > 1 and _WORD.match(line))
            if lines and (is_blank(line) or _is_pzprv3(line) or (foreign and not in_notes)):
                break
            if (length := length + len(line) + 1) <= MAX_ENTRY:
                lines.append(line)
            source.skip_line()

        def read(_: Warn) -> Record:
            if length > MAX_ENTRY:
                raise InputError(TOO_LARGE)
            return Record(*pzprv3.read_pzprv3(lines, self._catalogue.of_genre))

        return replace(_attempt(place, read), unfinished=True)

    def _typed(self) -> Iterator[InputEntry]:
        outline, guessed_lines = self._outline()
        if outline.line is None:
            return
        if outline.excess:
            yield self._failure(outline.line, outline.excess)
            self._skip_paragraph()
            return
        listing = self._listing or _is_listed(self._source.peek_line() or "")
        if listing and (strays := outline.stray_lines()) is not None:
            yield from (self._failure(line.number, stray(line.text)) for line in strays)
            return

        def read(warn: Warn) -> Record:
            for number in guessed_lines[:1]:
                warn(f"line {number} is not UTF-8, so it is read as Windows-1252")
            return read_typed(outline, self._catalogue, warn)

        yield _attempt(self._place(outline.line), read)

    def _outline(self) -> tuple[Outline, list[int]]:
        """The next typed puzzle, and those of its lines whose encoding was guessed."""
        source = self._source
        outline = Outline(self._catalogue)
        guessed: list[int] = []
        while (text := source.peek_line()) is not None and not _ends_typed(text):
            if is_undecoded(text):
                text = text.encode(errors="surrogateescape").decode("cp1252", errors="replace")
                guessed = guessed or [source.line]
            text = text.lstrip("\ufeff")
            if not outline.skips(text) and not outline.take(Line(source.line, text)):
                break
            source.skip_line()
            if outline.excess:
                break
        return outline, guessed

    def _skip_paragraph(self) -> None:
        source = self._source
        while source.skip(_PLAIN_LINES) and (text := source.peek_line()) is not None:
            if is_blank(text) or _ends_typed(text):
                return
            source.skip_line()


def _is_pzprv3(text: str) -> bool:
    return text.lstrip(_LEAD).startswith(pzprv3.HEADER)


def _links(text: str) -> list[str]:
    links = links_in(text)
    return links if links and not is_comment(text) and not is_keyed(text) else []


def _is_listed(text: str) -> bool:
    """Whether a line begins a record or holds a link."""
    content = text.lstrip(_LEAD)
    return content.startswith(_JSON) or bool(_ARRAY.match(content) or _links(content))


def _ends_typed(text: str) -> bool:
    return is_too_large(text) or _is_pzprv3(text) or _is_listed(text)
