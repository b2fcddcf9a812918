"""A text of any length, cut into its puzzles. How an entry begins decides its form, once.

The forms may be mixed. Each entry is read by itself, so a bad one costs no other.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from nuripress.errors import InputError
from nuripress.formats import foreign, json_stream, pzprv3
from nuripress.formats.links import WAY_OUT, links_in, query_of, read_link
from nuripress.formats.notation import Catalogue, Warn
from nuripress.formats.outline import KEYED, Outline, is_blank, is_comment
from nuripress.formats.records import read_record
from nuripress.formats.source import MAX_BYTES, TOO_LARGE, Source, is_too_large
from nuripress.formats.spreadsheet import LineError, is_nothing
from nuripress.formats.typed import read_typed, stray
from nuripress.puzzle import MAX_SIDE, Record

_JSON = re.compile(r'\{|\[\s*(?:[{\[\]"]|$|(?:-?\d+|null|true|false)\s*,\s*(?:\{|$))')
_ROWS = re.compile(r'\[\s*(?:\[\s*[^\s\[\]{]|(?:\[\s*){3}|"[^"/%]*"\s*(?:,\s*"[^"/%]*"\s*)*\])')
"""A JSON list that is one grid, and not a list of puzzles."""
_PLAIN_LINES = r"(?:(?!\s*+pzprv3| *+\n)[^\n/%{\[]*+\n)*+"
"""Lines that are not blank and can begin no other form."""
_OLD_LINK = r"(https?://(?!puzz\.link)\S+) *"
_LEAD = " \t\ufeff"
_MOST_LINES = 5000
_TOO_LONG = f"the entry runs past {_MOST_LINES:,} lines; a grid has at most {MAX_SIDE} rows"


@dataclass(slots=True)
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

    @property
    def name(self) -> str:
        """Its place, and its title or id if it has one."""
        label = (self.record and self.record.title) or self.id
        return f"{self.place} ({label})" if label else self.place


def failure(place: str, cause: str) -> InputEntry:
    return InputEntry(place, error=f"{place}: {cause}")


def _place(name: str, line: int, number: int = 0) -> str:
    return f"{name} line {line}, record {number}" if number else f"{name} line {line}"


class UnreadLines(NamedTuple):
    """Lines of records that any process can read, and which it costs little to send there."""

    run: json_stream.LineRun
    name: str
    catalogue: Catalogue

    def entries(self) -> Iterator[InputEntry]:
        from nuripress.formats.own_lines import read_own_line

        (first, texts, start), name, catalogue = self
        for line, text in enumerate(texts, first):
            number = start and start + line - first
            if record := read_own_line(text, catalogue.named):
                yield InputEntry(_place(name, line, number), record, id=record.id)
            else:
                yield from EntryReader(iter([text + "\n"]), name, catalogue, line, number)


Portion = InputEntry | UnreadLines


class EntryReader:
    """The entries of a text that comes in `pieces`. `name` begins the place of each.

    Part of a longer text begins at some `line`, and may be item `number` of an array.
    """

    def __init__(
        self, pieces: Iterator[str], name: str, catalogue: Catalogue, line: int = 1, number: int = 0
    ) -> None:
        self._source, self._name, self._catalogue = Source(pieces, line), name, catalogue
        self._number = number
        self._listing = False
        """Links or records have been seen, so a stray line stands for one of them."""

    def __iter__(self) -> Iterator[InputEntry]:
        for portion in self.portions():
            yield from portion.entries() if isinstance(portion, UnreadLines) else [portion]

    def portions(self) -> Iterator[Portion]:
        """The entries, but for runs of records that have a line each."""
        while (line := self._source.peek()) is not None:
            yield from self._portions_at(line)

    def _portions_at(self, line: str) -> Iterator[Portion]:
        source = self._source
        content, start = line.lstrip(_LEAD), source.line
        if line.startswith("{"):
            self._listing = True
            yield self._json(json_stream.take_run(source) or json_stream.one_value(source))
        elif (rows := foreign.python_rows(source, line)) or _JSON.match(content):
            values = [json_stream.Value(start, rows)] if rows else self._json_values()
            yield from map(self._json, values)
        elif is_too_large(line):
            yield self._failure(start, TOO_LARGE)
            source.skip_line()
        elif is_blank(line):
            source.skip_line()
        elif content.startswith(pzprv3.HEADER):
            yield self._pzprv3()
        elif source.begins(foreign.PENCILBOX):
            yield self._pzprv3(f"{pzprv3.HEADER}/{self._catalogue.usual}/")
        elif (links := _links(content)) and not _is_markup(content):
            self._listing = True
            yield from (self._attempt(start, partial(self._link, link)) for link in links)
            source.skip_line()
        elif source.begins(foreign.JANKO):
            yield self._attempt(start, self._janko)
        elif unread := foreign.unread_form(content):
            yield self._failure(start, f"{unread} is not read; {WAY_OUT}")
            # Markup has blank lines and addresses of its own: only a puzzle's link ends it.
            source.take_lines(_has_puzzle if _is_markup(content) else _ends_paragraph)
        else:
            yield from self._typed()

    def _failure(self, line: int, cause: str) -> InputEntry:
        return failure(_place(self._name, line), cause)

    def _attempt(
        self, line: int, read: Callable[[Warn], Record], number: int = 0, name: str | None = None
    ) -> InputEntry:
        place = _place(self._name, line, number or self._number)
        warnings: list[str] = []
        try:
            return InputEntry(place, read(warnings.append), warnings=tuple(warnings), id=name)
        except LineError as error:
            return replace(self._failure(error.line, str(error)), id=name)
        except InputError as error:
            return replace(failure(place, str(error)), id=name)

    def _link(self, link: str, warn: Warn) -> Record:
        if found := foreign.KANPEN.search(link):
            text = f"{pzprv3.HEADER}/{found[1]}/{found[2].replace('_', ' ')}"
            return Record(pzprv3.read_pzprv3(text, self._catalogue.of_genre, {}).puzzle)
        return Record(read_link(link, self._catalogue.of_genre, warn))

    def _json_values(self) -> Iterator[json_stream.Value | json_stream.LineRun]:
        source, self._listing = self._source, True
        if source.skip(f"[{_LEAD}]*") == "[" and not source.begins(_ROWS):
            return json_stream.array_values(source)
        return iter([json_stream.one_value(source)])

    def _json(self, value: json_stream.Value | json_stream.LineRun) -> Portion:
        if isinstance(value, json_stream.LineRun):
            return UnreadLines(value, self._name, self._catalogue)
        line, data, number = value

        def read(warn: Warn) -> Record:
            if isinstance(data, InputError):
                raise data
            if isinstance(data, str) and (links := links_in(data)):
                return self._link(links[0], warn)
            is_grid = isinstance(data, list) and data and isinstance(data[0], list | str)
            fields = foreign.matrix_record(data, self._catalogue) if is_grid else data
            return read_record(fields, self._catalogue.named)

        given = data.get("id") if isinstance(data, dict) else None
        name = str(given) if type(given) in (str, int) else None
        return self._attempt(line, read, number, name)

    def _pzprv3(self, head: str = "") -> InputEntry:
        source, start = self._source, self._source.line
        text, notes = pzprv3.take_file(source, _ends_paragraph)
        read = partial(pzprv3.read_pzprv3, head + text, self._catalogue.of_genre, notes)
        entry = self._attempt(start, lambda _: read())
        # The sites before puzz.link ended a file with the link of its puzzle.
        if entry.record and (old := re.fullmatch(_OLD_LINK, source.peek() or "")):
            again = self._attempt(start, partial(self._link, old[1])).record
            if again and again.puzzle == entry.record.puzzle:
                source.skip_line()
        return replace(entry, unfinished=True)

    def _janko(self, warn: Warn) -> Record:
        return read_record(foreign.janko_record(self._source), self._catalogue.named)

    def _typed(self) -> Iterator[InputEntry]:
        source, outline, length = self._source, Outline(self._catalogue), 0
        while (text := source.peek()) is not None and not _begins_entry(text):
            if not outline.take(source.line, text.lstrip("\ufeff")):
                break
            length += len(outline.lines.get(source.line, ""))
            source.skip_line()
            if not outline.lines:
                return  # It was a comment, and any form may follow.
            if length > MAX_BYTES or len(outline.lines) > _MOST_LINES:
                cause = TOO_LARGE if length > MAX_BYTES else _TOO_LONG
                yield self._failure(min(outline.lines), cause)
                while source.skip(_PLAIN_LINES) and not _ends_paragraph(source.peek() or ""):
                    source.skip_line()
                return
        rows = {number: row for number, row in outline.lines.items() if not is_nothing(row)}
        listing = self._listing or _is_listed(text or "")
        if listing and not outline.values and len(rows) - len(outline.prose) <= 1:
            yield from (self._failure(number, stray(row)) for number, row in rows.items())
        else:
            yield self._attempt(min(outline.lines), partial(read_typed, outline))


def _links(text: str) -> list[str]:
    links = links_in(text)
    return links if links and not is_comment(text) and not KEYED.match(text) else []


def _has_puzzle(text: str) -> bool:
    return any(map(query_of, links_in(text)))


def _is_markup(text: str) -> bool:
    return bool(re.match(foreign.MARKUP, text)) and not _has_puzzle(text)


def _is_listed(text: str) -> bool:
    """Whether a line begins a record or holds a link."""
    content = text.lstrip(_LEAD)
    return bool(_JSON.match(content) or _links(content))


def _begins_entry(text: str) -> bool:
    return is_too_large(text) or text.lstrip(_LEAD).startswith(pzprv3.HEADER) or _is_listed(text)


def _ends_paragraph(text: str) -> bool:
    return is_blank(text) or _begins_entry(text)
