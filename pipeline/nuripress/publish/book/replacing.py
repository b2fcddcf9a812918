"""Giving a number another puzzle of about its score."""

import logging
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.imported import spare_imported
from nuripress.publish.book.puzzles import barred, drawn
from nuripress.publish.book.store import REPLACES, BookStore, replaced_by
from nuripress.publish.book.streams import streams_of
from nuripress.puzzle import Record

log = logging.getLogger(__name__)

_CELLS_TO_TRY = 20_000
"""The search for one replacement looks at this many cells' worth of puzzles, at most."""
_FEWEST_TRIES = 8
_LAST_TOLERANCE = 0.15
"""The share of the score by which a replacement may miss grows to this, try by try."""


def check_numbers(numbers: Iterable[int], store: BookStore) -> None:
    """Refuse a number that the last build did not print."""
    if not (count := len(store.printed)):
        raise InputError(
            f"there is no book in {store.path.parent}. Build it with `nuripress book` first, or"
            " give the --out that it was built with."
        )
    for number in numbers:
        if not 1 <= number <= count:
            raise InputError(f"there is no puzzle {number}; the numbers run from 1 to {count}.")


def replace_numbers(
    config: BookConfig,
    store: BookStore,
    sections: Sequence[list[Record]],
    numbers: Iterable[int],
    workers: int | None,
) -> None:
    """Put another puzzle in the place of each of `numbers` in `sections`."""
    places = [(index, at) for index, records in enumerate(sections) for at in range(len(records))]
    if [fingerprint(sections[index][at].puzzle) for index, at in places] != store.printed:
        raise config.error(
            "sections",
            "the config now gives other puzzles or numbers than the last build. Run"
            " `nuripress book`, and look up the numbers in the new book.",
        )
    taken = barred(config, store) | {each.fingerprint for each in store.stored}
    streams = streams_of(config, store)
    for number in sorted(set(numbers)):
        index, at = places[number - 1]
        section, records = config.sections[index], sections[index]
        old = records[at]
        tries = max(_FEWEST_TRIES, _CELLS_TO_TRY // (old.puzzle.width * old.puzzle.height))
        offers = (
            spare_imported(section, taken, tries)
            if section.source
            else drawn(streams[index], tries, taken, workers)
        )
        with closing(offers):
            new = _nearest(offers, records, at, tries)
        if new is None:
            raise section.error(
                "from",
                f"puzzle {number} comes from {section.source}, which has none to spare. Give the"
                " section its present `count`, and add puzzles at the end of that file.",
            )
        taken.add(fingerprint(new.puzzle))
        marks = [*replaced_by(old), fingerprint(old.puzzle)]
        records[at] = replace(new, extra={**new.extra, REPLACES: marks})
        log.info("Puzzle %d: a score of %s takes the place of %s.", number, new.score, old.score)


def _nearest(
    offers: Iterator[Record], records: Sequence[Record], at: int, tries: int
) -> Record | None:
    """The offer most like `records[at]`. A score between its neighbours' counts as nearer."""
    old = records[at]
    around = [record.score or 0 for record in records[max(0, at - 1) : at + 2]]

    def miss(offer: Record) -> float:
        if offer.score is None or old.score is None:
            return 0 if offer.score == old.score else math.inf
        unlike = (offer.puzzle.kind, offer.difficulty) != (old.puzzle.kind, old.difficulty)
        weight = 1 if min(around) <= offer.score <= max(around) else 3
        return unlike + weight * abs(offer.score - old.score) / max(1, old.score)

    best = None
    try:
        for tried, offer in enumerate(offers, 1):
            best = min(best or offer, offer, key=miss)
            if miss(best) <= _LAST_TOLERANCE * tried / tries:
                break
    except WorkError:  # A small grid has only so many puzzles.
        if best is None:
            raise
    return best
