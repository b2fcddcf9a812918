"""The order of a section's puzzles, and which numbers a build has changed."""

import itertools
import logging
from collections.abc import Iterable, Sequence

from nuripress.formats.notation import counted
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.puzzle import Record

log = logging.getLogger(__name__)


def rising(records: Iterable[Record]) -> list[Record]:
    """Ungraded puzzles go last. Equal scores keep their order."""
    return sorted(records, key=lambda record: (record.difficulty is None, record.score or 0))


def in_places(records: Sequence[Record], printed: Sequence[str]) -> list[Record]:
    """`records` in the order of the fingerprints `printed`. New ones fill gaps, then follow."""
    by_mark = {fingerprint(record.puzzle): record for record in records}
    places = [by_mark.pop(mark, None) for mark in printed]
    new = iter(by_mark.values())
    filled = [record or next(new, None) for record in places]
    return [*filter(None, filled), *new]


def report_moves(before: Sequence[str], records: Sequence[Record]) -> None:
    """Say which of the last build's puzzles, given by fingerprint, have another number or none."""
    now = {fingerprint(record.puzzle): number for number, record in enumerate(records, 1)}
    shifts = [now[mark] - old if mark in now else None for old, mark in enumerate(before, 1)]
    moves, gone, first = [], [], 1
    for shift, run in itertools.groupby(shifts):
        last = first + len(list(run)) - 1
        if shift is None:
            gone.append(_span(first, last))
        elif shift:
            moves.append(f"{_span(first, last)} to {_span(first + shift, last + shift)}")
        first = last + 1
    if moves:
        log.warning("numbers have moved: %s", ", ".join(moves))
    if gone:
        left = counted(shifts.count(None), "puzzle")
        log.info("%s left the book for set-aside.jsonl: %s", left, ", ".join(gone))


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"
