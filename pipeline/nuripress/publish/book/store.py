"""A book's store: `puzzles.json`, and beside it the puzzles that are not in the book just now."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from nuripress.atomic import clear_drafts, write_together
from nuripress.errors import InputError, NuripressError
from nuripress.formats.notation import counted
from nuripress.kinds.operations.files import read_records, record_lines, write_records
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.book.config import PDFS, STORE
from nuripress.puzzle import Record

log = logging.getLogger(__name__)

SET_ASIDE = "set-aside.jsonl"
REPLACES = "replaces"
"""The field that lists, by fingerprint, the puzzles that have had a record's number before it."""
REPLACED = "replaced"
"""The field that marks a record as set aside for good."""
_TITLES = ".titles.json"
_MEND = "Restore it; or, for a new book, give another --out or empty that folder."


@dataclass(frozen=True)
class Stored:
    """A record from the store. `place` names it in messages."""

    record: Record
    fingerprint: str
    place: str
    in_book: bool


class BookStore:
    """What earlier builds left in a folder. No puzzle that enters it ever leaves."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / STORE
        self._aside_path = folder / SET_ASIDE
        self._titles_path = folder / _TITLES
        if not self.path.exists() and any((folder / name).exists() for name in PDFS):
            raise InputError(f"{self.path} is missing, but the book's PDFs are there. {_MEND}")
        in_book, aside = _read(self.path, in_book=True), _read(self._aside_path, in_book=False)
        self.stored = in_book + aside
        """The last build's puzzles in book order, then those set aside."""
        self.printed = [each.fingerprint for each in in_book]
        """The fingerprints of the last build's puzzles, in book order."""
        self.titles = _read_titles(self._titles_path)
        """The title of each section that has had one, by the fingerprint of one of its puzzles."""
        self._in_book = [each.record for each in in_book]
        self._aside = [each.record for each in aside]
        self._made: list[Record] = []

    def rejected(self) -> set[str]:
        """The fingerprints of the puzzles that were replaced. Either file alone can tell them."""
        marks = {each.fingerprint for each in self.stored if each.record.extra.get(REPLACED)}
        marks.update(mark for each in self.stored for mark in replaced_by(each.record))
        return marks - set(self.printed)

    def upset_by(self, records: Iterable[Record]) -> str | None:
        """What a book of `records` would do to the last build's puzzles, other than add to them."""
        before, marks = set(self.printed), [fingerprint(record.puzzle) for record in records]
        kept = [mark for mark in marks if mark in before]
        if gone := len(before) - len(kept):
            return f"set aside {counted(gone, 'puzzle')}"
        return None if kept == self.printed else "change the order"

    def note(self, record: Record) -> None:
        """Remember a new puzzle, in case the build goes no further."""
        self._made.append(record)

    def keep_unfinished(self) -> None:
        """Set the new puzzles aside, where the next build will find them."""
        if self._made:
            self._set_aside([*self._aside, *self._made])

    def replace(self, records: Sequence[Record], files: Mapping[Path, bytes | None]) -> None:
        """Make `records` the book, together with its other `files`, or change nothing."""
        kept = set(map(_identity, records))
        rejected = {mark for record in records for mark in replaced_by(record)}
        dropped = [
            replace(record, extra={**record.extra, REPLACED: True}) if mark in rejected else record
            for record, mark in zip(self._in_book, self.printed, strict=True)
            if _identity(record) not in kept
        ]
        # The latest to leave come first, and so are the first to return.
        leaving = set(map(_identity, dropped))
        aside = dropped + [record for record in self._aside if _identity(record) not in leaving]
        # In this order, a kill at any point leaves every puzzle in one file or both.
        own = {SET_ASIDE: "".join(record_lines(_once(aside)))} if dropped else {}
        own[STORE] = "".join(record_lines(records, array=True))
        if self.titles or self._titles_path.exists():
            own[_TITLES] = json.dumps({"format": 1, "titles": self.titles})
        clear_drafts(self._aside_path)
        write_together({**{self.path.with_name(name): own[name].encode() for name in own}, **files})
        self._made.clear()
        if any(_identity(record) in kept for record in aside):
            self._set_aside(record for record in aside if _identity(record) not in kept)

    def name(self, records: Sequence[Record], title: str) -> None:
        """Note the title of the section that holds `records`, to know it from a duplicate."""
        marks = [fingerprint(record.puzzle) for record in records]
        for mark in marks:
            self.titles.pop(mark, None)
        if title:
            self.titles[marks[0]] = title

    def _set_aside(self, records: Iterable[Record]) -> None:
        """A failure here loses no printed puzzle, and must not hide the one that led to it."""
        try:
            if once := _once(records):
                write_records(self._aside_path, once)
            else:
                self._aside_path.unlink(missing_ok=True)
        except NuripressError as error:
            log.warning("%s", error)


def replaced_by(record: Record) -> list[str]:
    """The fingerprints of the puzzles whose place `record` has taken, oldest first."""
    marks = record.extra.get(REPLACES)
    return [str(mark) for mark in marks] if isinstance(marks, list) else []


def read_store(path: Path) -> list[Record]:
    """The records in a file. No book is empty, so a store that is has been damaged."""
    if not (records := list(read_records(path))) and path.name == STORE:
        raise InputError(f"{path} is the store of a book, but holds no puzzles. {_MEND}")
    return records


def _once(records: Iterable[Record]) -> list[Record]:
    return list({_identity(record): record for record in records}.values())


def _identity(record: Record) -> object:
    origin = record.origin
    return record.puzzle, origin and (origin.code, repr(sorted(origin.options.items())))


def _read(path: Path, in_book: bool) -> list[Stored]:
    return [
        Stored(record, fingerprint(record.puzzle), f"{path} puzzle {number}", in_book)
        for number, record in enumerate(read_store(path) if path.exists() else (), 1)
    ]


def _read_titles(path: Path) -> dict[str, str]:
    """Titles only settle which of two like sections is the new one, so a book can do without."""
    try:
        return dict(json.loads(path.read_bytes())["titles"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
