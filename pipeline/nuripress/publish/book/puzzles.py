"""A book's puzzles: those that are stored, those from files, and as many new ones as it lacks."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from nuripress.batch.run import make_records, title_of
from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.making import check_recipe
from nuripress.publish.book.config import BookConfig, Section
from nuripress.publish.book.imported import read_imported
from nuripress.publish.book.store import BookStore, read_store
from nuripress.publish.book.streams import IMPORTED, SECTION_TITLE, Stream, draw_number, streams_of
from nuripress.publish.shared.proof import graded, proved
from nuripress.puzzle import Record

log = logging.getLogger(__name__)


def gather(config: BookConfig, store: BookStore, workers: int | None) -> list[list[Record]]:
    """The puzzles of each section, rising in score, with none twice."""
    taken = _excluded(config, store)
    streams = streams_of(config, store)
    sections = dict(enumerate(config.sections))
    # Stored puzzles claim their places first, so that nothing added to a book can displace one.
    found = {index: _kept(sections[index], stream, taken) for index, stream in streams.items()}
    for index in streams:
        if len(found[index]) != sections[index].count:
            _check_makeable(sections[index])
    graded = {
        each.record.puzzle: each.record for each in store.stored if IMPORTED in each.record.extra
    }
    for index, section in sections.items():
        if section.source:
            if section.source.resolve() == store.path.resolve():
                raise section.error(
                    "from", f"{section.source} is this book's own store; use a copy of it."
                )
            found[index] = read_imported(section, taken, graded)
    for index, stream in streams.items():
        found[index] += _made(sections[index], stream, len(found[index]), taken, store, workers)
        found[index] = [_labelled(record, sections[index], stream) for record in found[index]]
        store.name(found[index], sections[index].title)
    return [_rising(found[index]) for index in sections]


def _excluded(config: BookConfig, store: BookStore) -> set[str]:
    marks: set[str] = set()
    for path in config.exclude:
        if path.resolve() == store.path.resolve():
            raise config.error(
                "exclude", f"{path} is this book's own store; give each volume its own --out."
            )
        try:
            marks.update(fingerprint(record.puzzle) for record in read_store(path))
        except InputError as error:
            raise config.error("exclude", str(error)) from None
    return marks


def _kept(section: Section, stream: Stream, taken: set[str]) -> list[Record]:
    records: list[Record] = []
    level = section.recipe().level
    # What was printed comes before what was set aside, whatever their draw numbers.
    for stored in sorted(stream.stored, key=lambda stored: not stored.in_book):
        if len(records) != section.count and stored.fingerprint not in taken:
            taken.add(stored.fingerprint)
            record = proved(stored.record, stored.place)
            # A stored grade stands, unless the record has been edited since it was made.
            as_made = record.id == stored.fingerprint and record.difficulty == level
            records.append(record if as_made else graded(record))
    return records


def _check_makeable(section: Section) -> None:
    try:
        check_recipe(section.recipe())
    except InputError as error:
        raise section.error(None, str(error)) from None


def _made(
    section: Section,
    stream: Stream,
    have: int,
    taken: set[str],
    store: BookStore,
    workers: int | None,
) -> list[Record]:
    lacking = (section.count or 0) - have
    if not lacking:
        return []
    recipe = section.recipe()
    log.info("Making %d of %s.", lacking, title_of(recipe))
    start = max(map(draw_number, stream.stored), default=-1) + 1
    run = make_records(
        recipe,
        stream.code,
        lacking,
        stream=stream.name,
        exclude=taken,
        start=start,
        workers=workers,
    )
    records = []
    try:
        for record in run:
            store.note(_labelled(record, section, stream))
            records.append(record)
    except WorkError as error:
        raise WorkError(f"{section.where()}: {error}") from error
    taken.update(fingerprint(record.puzzle) for record in records)
    return records


def _labelled(record: Record, section: Section, stream: Stream) -> Record:
    if not (stream.duplicate_section and section.title):
        return record
    return replace(record, extra={**record.extra, SECTION_TITLE: section.title})


def _rising(records: Sequence[Record]) -> list[Record]:
    """Ungraded puzzles go last. Equal scores keep their order."""
    return sorted(records, key=lambda record: (record.difficulty is None, record.score or 0))
