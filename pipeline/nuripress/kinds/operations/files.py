"""Reading and writing puzzles of any kind: the formats, bound to each kind's notation."""

import errno
import io
import logging
import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

from nuripress.atomic import whole_file
from nuripress.errors import InputError
from nuripress.formats.entries import EntryReader, InputEntry, Portion, UnreadLines, failure
from nuripress.formats.links import links_in, write_link
from nuripress.formats.notation import PROGRESS, Catalogue, Notation, quoted
from nuripress.formats.pzprv3 import write_pzprv3
from nuripress.formats.records import dump_json, read_record, write_record
from nuripress.formats.text import decoded
from nuripress.formats.typed import write_typed
from nuripress.formats.validation import valid_puzzle
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.puzzle import Answer, Half, Puzzle, Record

STANDARD_INPUT = "-"

P = TypeVar("P", bound=Portion)

log = logging.getLogger(__name__)


def check_puzzle(puzzle: Puzzle) -> Puzzle:
    """The puzzle in its standard spelling, fit for any kernel. Raises InputError if it is not.

    In the result the grids are tuples of the stated size, from 1x1 to 64x64; each clue is one that
    the kind allows, and no number is over 4096; rooms are connected, and numbered below the number
    of cells. It may still have no answer.
    """
    return valid_puzzle(puzzle, _notation(str(puzzle.kind)))


def record_to_json(record: Record) -> dict[str, Any]:
    return write_record(record, _notation(record.puzzle.kind))


def record_line(record: Record) -> str:
    return dump_json(record_to_json(record)) + "\n"


def record_lines(records: Iterable[Record], *, array: bool = False) -> Iterator[str]:
    """A file of records, in pieces. Either way each record has a line of its own."""
    lines = map(record_line, records)
    return as_array(lines) if array else lines


def as_array(lines: Iterable[str]) -> Iterator[str]:
    """JSON Lines as one array."""
    yield "["
    for number, line in enumerate(lines):
        yield (",\n" if number else "\n") + line.rstrip()
    yield "\n]\n"


def record_from_json(data: object) -> Record:
    """A validated record. Its answer has the right shape, but is not checked against the rules."""
    return read_record(data, _notation)


def answer_to_json(puzzle: Puzzle, answer: Answer | None) -> list[Any] | None:
    return None if answer is None else _notation(puzzle.kind).answer_form.to_json(answer)


def check_progress(record: Record) -> Answer:
    """A record's progress in its standard spelling, blank if it has none. Raises InputError."""
    form = _notation(record.puzzle.kind).answer_form
    given = record.extra.get(PROGRESS) if record.progress is None else record.progress
    if given is None:
        return form.blank(record.puzzle)
    if isinstance(given, list | tuple):
        given = [vars(part) if isinstance(part, Half) else part for part in given]
    return form.from_json(given, record.puzzle, PROGRESS)


def link(puzzle: Puzzle) -> str | None:
    """The puzzle on puzz.link, or None for a kind that the site does not have."""
    return write_link(puzzle, _notation(puzzle.kind))


def to_link(record: Record) -> str:
    return cast(str, write_link(record.puzzle, _on_site(record.puzzle)))


def to_pzprv3(record: Record) -> str:
    return write_pzprv3(record, _on_site(record.puzzle))


def to_text(record: Record) -> str:
    return write_typed(record, _notation(record.puzzle.kind))


def write_records(path: Path, records: Iterable[Record]) -> None:
    """Write an array to a `.json` file, or a record a line to a `.jsonl`. It appears when whole."""
    suffix = path.suffix.casefold()
    if suffix not in (".json", ".jsonl"):
        raise InputError(f"{path}: records go in a file that ends in .json or .jsonl")
    with whole_file(path) as file:
        for text in record_lines(records, array=suffix == ".json"):
            file.write(text.encode())


def read_records(path: Path, kind: str | None = None) -> Iterator[Record]:
    """The puzzles in a file of any form, as they are read. Raises InputError at a bad one."""
    return records_of(entries_of(_file_entries(path, catalogue_for(kind))))


def read_inputs(
    inputs: Iterable[str | Path], kind: str | None = None, *, paintings: bool = False
) -> Iterator[InputEntry]:
    """Every puzzle in some links, files and `-`. A bad one is an entry with an error.

    `kind` is that of typed grids without a header. Warnings are logged. The painting in a pzprv3
    file is the answer if it is right, and else progress. With `paintings` it is left as both.
    """
    return entries_of(read_portions(inputs, kind), paintings=paintings)


def read_portions(inputs: Iterable[str | Path], kind: str | None = None) -> Iterator[Portion]:
    """As `read_inputs`, with most of the work left for `entries_of`, perhaps in another process."""
    catalogue = catalogue_for(kind)
    return (portion for given in inputs for portion in _input_entries(given, catalogue))


def read_text(
    text: str, kind: str | None = None, *, paintings: bool = False
) -> Iterator[InputEntry]:
    """As `read_inputs`, for what a file would hold."""
    return entries_of(
        _some(_text_entries(text, "text", catalogue_for(kind)), "text"), paintings=paintings
    )


def entries_of(portions: Iterable[Portion], *, paintings: bool = False) -> Iterator[InputEntry]:
    for portion in portions:
        for entry in portion.entries() if isinstance(portion, UnreadLines) else [portion]:
            for warning in entry.warnings:
                log.warning("%s: %s", entry.place, warning)
            yield _answer_or_progress(entry) if entry.unfinished and not paintings else entry


def records_of(entries: Iterable[InputEntry]) -> Iterator[Record]:
    """For callers that cannot go on without every puzzle."""
    for entry in entries:
        if entry.record is None:
            raise InputError(entry.error)
        yield entry.record


def _notation(name: str) -> Notation:
    return kind_named(name).notation


def _of_genre(name: str) -> Notation:
    known = {}
    for kind in KINDS:
        if genre := kind.notation.genre:
            if name in (genre.name, kind.name):
                return kind.notation
            known[genre.name] = kind
    raise InputError(f"{quoted(name)} is another genre; nuripress reads {' and '.join(known)}")


def _on_site(puzzle: Puzzle) -> Notation:
    kind = kind_named(puzzle.kind)
    if kind.notation.genre is None:
        raise InputError(f"puzz.link has no {kind.title}, so it has no link or pzprv3; use text")
    return kind.notation


@lru_cache(maxsize=16)
def catalogue_for(asked: str | None) -> Catalogue:
    titles = {kind.title: kind.name for kind in KINDS}
    name = None if asked is None else kind_named(asked).name
    return Catalogue(_notation, _of_genre, titles, usual=KINDS[0].name, asked=name)


def _input_entries(given: str | Path, catalogue: Catalogue) -> Iterator[Portion]:
    if given == STANDARD_INPUT:
        stream = cast(io.BufferedIOBase, sys.stdin.buffer if sys.stdin else io.BytesIO())
        return _some(_stream_entries(stream, "standard input", catalogue), "standard input")
    # os.path.exists, unlike Path.exists, takes a name that is too long for a file.
    if isinstance(given, str) and not os.path.exists(given) and _is_pasted(given):  # noqa: PTH110
        name = given.strip() if len(given) <= 70 else f"{given.strip()[:67]}…"
        return (_placed(entry, name) for entry in _some(_text_entries(given, "", catalogue), ""))
    return _some(_file_entries(Path(given), catalogue), str(given))


def _is_pasted(text: str) -> bool:
    return bool(links_in(text)) and not re.search(r"\.(?:jsonl?|txt|[ct]sv|pzprv3)$", text)


def _placed(entry: InputEntry, place: str) -> InputEntry:
    """A link on the command line is its own place."""
    error = entry.error and place + entry.error.removeprefix(entry.place)
    return replace(entry, place=place, error=error)


def _text_entries(text: str, name: str, catalogue: Catalogue) -> Iterator[InputEntry]:
    whole = io.StringIO(text.encode(errors="replace").decode(), newline=None)
    return iter(EntryReader(iter(partial(whole.read, 1 << 16), ""), name, catalogue))


def _file_entries(path: Path, catalogue: Catalogue) -> Iterator[Portion]:
    try:
        with path.open("rb") as file:
            yield from _stream_entries(file, str(path), catalogue)
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.EINVAL):  # Windows has no name with ? or * in it.
            yield failure(str(path), "there is no such file, and it is not a puzz.link link")
        else:
            yield failure(str(path), f"cannot be read: {error.strerror}; give a file of puzzles")


def _stream_entries(
    stream: io.BufferedIOBase, name: str, catalogue: Catalogue
) -> Iterator[Portion]:
    try:
        yield from EntryReader(decoded(stream, name), name, catalogue).portions()
    except InputError as error:
        yield failure(name, str(error))


def _some(entries: Iterator[P], name: str) -> Iterator[P | InputEntry]:
    yield next(entries, None) or failure(name, "there are no puzzles in it")
    yield from entries


def _answer_or_progress(entry: InputEntry) -> InputEntry:
    record = entry.record
    if record is None or record.answer is None:
        return entry
    if kind_named(record.puzzle.kind).rules.broken_rule(record.puzzle, record.answer) is None:
        return replace(entry, record=replace(record, progress=None))
    log.warning("%s: the painting is not a finished answer, so it is read as progress", entry.place)
    return replace(entry, record=replace(record, answer=None))
