"""A book's puzzles: those that are stored, those from files, and as many new ones as it lacks."""

import logging
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice

from nuripress.batch.compiling import compile_side_by_side
from nuripress.batch.run import make_records, title_of
from nuripress.errors import WorkError, located
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.imported import read_imported
from nuripress.publish.book.numbering import in_places, rising
from nuripress.publish.book.ramp import block_size, spread
from nuripress.publish.book.store import BookStore, Stored, read_store, replaced_by
from nuripress.publish.book.streams import IMPORTED, SECTION_TITLE, Stream, draw_number, streams_of
from nuripress.publish.shared.proof import graded, proved
from nuripress.puzzle import Record
from nuripress.resources import same_file

log = logging.getLogger(__name__)


def gather(
    config: BookConfig, store: BookStore, workers: int | None, sort: bool = False
) -> list[list[Record]]:
    """The puzzles of each section in order, with none twice.

    A section in which one was replaced keeps its numbers, unless it is to be sorted again.
    """
    taken = barred(config, store)
    streams = streams_of(config, store)
    sections = dict(enumerate(config.sections))
    # Stored puzzles claim their places first, so that nothing added to a book can displace one.
    found = {index: _kept(stream, taken) for index, stream in streams.items()}
    short = [sections[index] for index in streams if len(found[index]) != sections[index].count]
    for section in short:
        section.check_makeable()
    imported = [each for each in store.stored if IMPORTED in each.record.extra]
    for index, section in sections.items():
        if section.source:
            if same_file(section.source, store.path):
                raise section.error(
                    "from", f"{section.source} is this book's own store; use a copy of it."
                )
            found[index] = read_imported(section, taken, imported, sort)
    compile_side_by_side([section.recipe() for section in short], workers)
    for index, stream in streams.items():
        records = found[index] + _made(stream, found[index], taken, store, workers)
        records = [_labelled(record, stream) for record in records]
        store.name(records, stream.section.title)
        found[index] = _ordered(stream, records, sort)
    return [found[index] for index in sections]


def barred(config: BookConfig, store: BookStore) -> set[str]:
    """The fingerprints of the puzzles that are excluded, or were replaced here or there."""
    marks = store.rejected()
    for path in config.exclude:
        if same_file(path, store.path):
            raise config.error(
                "exclude", f"{path} is this book's own store; give each volume its own --out."
            )
        with located(config.where("exclude")):
            for record in read_store(path):
                marks.update([fingerprint(record.puzzle), *replaced_by(record)])
    return marks


def drawn(
    stream: Stream, count: int, taken: set[str], workers: int | None, block: int = 1
) -> Generator[Record, None, None]:
    """New puzzles of a section, from the first `block` of draws after those that are stored."""
    start = (max(map(draw_number, stream.stored), default=-1) // block + 1) * block
    recipe = stream.section.recipe()
    run = make_records(
        recipe, stream.code, count, stream=stream.name, exclude=taken, start=start, workers=workers
    )
    try:
        yield from (_labelled(record, stream) for record in run)
    except WorkError as error:
        raise WorkError(f"{stream.section.where() or title_of(recipe)}: {error}") from error


def _is_fixed(stream: Stream) -> bool:
    """Whether the editor has settled the section's numbers."""
    return stream.section.order == "given" or any(
        replaced_by(each.record) for each in stream.stored
    )


def _ordered(stream: Stream, records: Sequence[Record], sort: bool) -> list[Record]:
    section = stream.section
    if section.order == "score" and (sort or not _is_fixed(stream)):
        return rising(records)
    printed = [each.fingerprint for each in stream.stored if each.in_book]
    if section.order == "given":
        return in_places(records, printed)
    # Those that return from being set aside take their old numbers, ahead of any that are new.
    stored = {each.record.puzzle for each in stream.stored}
    known = sum(record.puzzle in stored for record in records)
    placed = in_places([*records[:known], *rising(records[known:])], printed)
    if len(placed) > len(printed) and placed != rising(placed):
        log.info(
            "%s: the new puzzles go last, since `replace` has fixed this section's numbers."
            " `nuripress book --sort` sorts them in.",
            section.where() or section.title,
        )
    return placed


def _kept(stream: Stream, taken: set[str]) -> list[Record]:
    records: list[Record] = []
    level = stream.section.recipe().level
    fixed = _is_fixed(stream)

    def claim(stored: Stored) -> tuple[bool, int]:
        """What was printed comes before what was set aside, whatever their draw numbers."""
        return not stored.in_book, 0 if fixed else draw_number(stored)

    for stored in sorted(stream.stored, key=claim):
        if len(records) != stream.section.count and stored.fingerprint not in taken:
            taken.add(stored.fingerprint)
            record = proved(stored.record, stored.place)
            # A stored grade stands, unless the record has been edited since it was made.
            as_made = record.id == stored.fingerprint and record.difficulty == level
            records.append(record if as_made else graded(record))
    return records


def _made(
    stream: Stream, kept: Sequence[Record], taken: set[str], store: BookStore, workers: int | None
) -> list[Record]:
    section = stream.section
    if not (lacking := (section.count or 0) - len(kept)):
        return []
    size = block_size(section.recipe()) if section.ramp else 1
    chosen = f", chosen from {lacking * size} for the ramp" if section.ramp else ""
    log.info("Making %d of %s%s.", lacking, title_of(section.recipe()), chosen)
    records = []
    with closing(drawn(stream, lacking * size, taken, workers, size)) as draws:
        for record in islice(spread(draws, size, kept), lacking) if section.ramp else draws:
            store.note(record)
            records.append(record)
    taken.update(fingerprint(record.puzzle) for record in records)
    return records


def _labelled(record: Record, stream: Stream) -> Record:
    if not (stream.duplicate_section and stream.section.title):
        return record
    return replace(record, extra={**record.extra, SECTION_TITLE: stream.section.title})
