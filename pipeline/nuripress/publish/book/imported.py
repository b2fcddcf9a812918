"""Sections that take their puzzles `from` a file: each is proved again and graded."""

import itertools
import logging
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from nuripress.kinds.operations.files import read_inputs
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.book.config import Section
from nuripress.publish.book.numbering import in_places, rising
from nuripress.publish.book.store import REPLACED, REPLACES, Stored, replaced_by
from nuripress.publish.book.streams import IMPORTED, SECTION_TITLE
from nuripress.publish.shared.proof import graded, proved
from nuripress.puzzle import Record

log = logging.getLogger(__name__)


def read_imported(
    section: Section, taken: set[str], stored: Sequence[Stored], sort: bool
) -> list[Record]:
    """The section's puzzles in order, but for repeats of those `taken`, to which they are added.

    A puzzle that is `stored` keeps its grade, and so its place in the book.
    """
    earlier = {each.record.puzzle: each.record for each in reversed(stored)}
    heirs = {
        mark: each.fingerprint
        for each in stored
        if each.fingerprint not in taken
        for mark in replaced_by(each.record)
    }
    chosen: dict[str, Record] = {}
    for mark, record, place in _with_replacements(section, heirs):
        if mark in taken:
            log.warning("%s is left out: it is already in this book or an excluded one", place)
            continue
        taken.add(mark)
        chosen[mark] = _imported(record, place, earlier.get(record.puzzle))
        if len(chosen) == section.count:
            break
    if not chosen:
        cause = f"every puzzle in {section.source} is a repeat"
        raise section.error("from", f"{cause}; remove the section.")
    if len(chosen) < (section.count or 0):
        cause = f"{section.source} has only {len(chosen)} puzzles that are not repeats"
        raise section.error("count", f"{cause}; lower the count.")
    if section.order == "given":
        return list(chosen.values())
    if sort or chosen.keys().isdisjoint(heirs.values()):
        return rising(chosen.values())
    printed = [each.fingerprint for each in stored if each.in_book and each.fingerprint in chosen]
    return in_places(rising(chosen.values()), printed)


def spare_imported(section: Section, taken: set[str], most: int) -> Generator[Record, None, None]:
    """Puzzles of the section's file that the book has never held."""
    spare = ((record, place) for mark, record, place in _read(section) if mark not in taken)
    for record, place in itertools.islice(spare, most):
        yield _imported(record, place, None)


def _read(section: Section) -> Iterator[tuple[str, Record, str]]:
    """Each puzzle of the file, between its fingerprint and its place."""
    for entry in read_inputs(filter(None, [section.source]), section.kind or None):
        if entry.record is None:
            raise section.error("from", str(entry.error))
        yield fingerprint(entry.record.puzzle), entry.record, entry.place


def _with_replacements(
    section: Section, heirs: dict[str, str]
) -> Iterator[tuple[str, Record, str]]:
    """The file, with each replacement moved up to the first of the puzzles that it replaced."""
    wanted = set(heirs.values())
    waiting = {each[0]: each for each in _read(section) if each[0] in wanted} if heirs else {}
    for each in _read(section):
        if (heir := heirs.get(each[0], each[0])) not in wanted:
            yield each
        elif heir in waiting:
            yield waiting.pop(heir)


def _imported(record: Record, place: str, earlier: Record | None) -> Record:
    record = proved(record, place)
    grade = earlier or graded(record)
    of_another_book = SECTION_TITLE, REPLACES, REPLACED
    extra = {name: value for name, value in record.extra.items() if name not in of_another_book}
    extra[IMPORTED] = True
    if earlier and (marks := replaced_by(earlier)):
        extra[REPLACES] = marks
    return replace(record, difficulty=grade.difficulty, score=grade.score, extra=extra)
