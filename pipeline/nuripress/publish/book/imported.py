"""Sections that take their puzzles `from` a file: each is proved again and graded."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from nuripress.errors import InputError
from nuripress.kinds.operations.files import read_inputs
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.book.config import Section
from nuripress.publish.book.streams import IMPORTED, SECTION_TITLE
from nuripress.publish.shared.proof import graded, proved
from nuripress.puzzle import Puzzle, Record

log = logging.getLogger(__name__)


def read_imported(
    section: Section, taken: set[str], earlier: Mapping[Puzzle, Record]
) -> list[Record]:
    """The section's puzzles, apart from repeats of those `taken`, to which they are added.

    A puzzle from an `earlier` build keeps its grade, and so its place in the book.
    """
    records: list[Record] = []
    for entry in read_inputs(filter(None, [section.source]), section.kind or None):
        if entry.record is None:
            raise section.error("from", str(entry.error))
        if (mark := fingerprint(entry.record.puzzle)) in taken:
            log.warning(
                "%s is left out: it is already in this book or an excluded one", entry.place
            )
            continue
        taken.add(mark)
        records.append(_imported(entry.record, entry.place, earlier.get(entry.record.puzzle)))
        if len(records) == section.count:
            break
    if not records or len(records) < (section.count or 0):
        raise _too_few(section, len(records))
    return records


def _imported(record: Record, place: str, earlier: Record | None) -> Record:
    record = proved(record, place)
    grade = earlier or graded(record)
    extra = {name: value for name, value in record.extra.items() if name != SECTION_TITLE} | {
        IMPORTED: True
    }
    return replace(record, difficulty=grade.difficulty, score=grade.score, extra=extra)


def _too_few(section: Section, found: int) -> InputError:
    if not found:
        return section.error(
            "from", f"every puzzle in {section.source} is a repeat; remove the section."
        )
    return section.error(
        "count", f"{section.source} has only {found} puzzles that are not repeats; lower the count."
    )
