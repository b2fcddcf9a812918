"""Mending a store that has fallen behind its site: it was lost, or came from an old backup."""

import logging
from bisect import bisect
from pathlib import Path

from nuripress.batch.inspection import answered
from nuripress.errors import WorkError
from nuripress.kinds.operations.files import read_records
from nuripress.publish.daily.folder import SeriesFolder, dates_in
from nuripress.publish.daily.store import Day, SeriesStore
from nuripress.puzzle import Record

log = logging.getLogger(__name__)


def adopt_public_days(folder: SeriesFolder, store: SeriesStore) -> None:
    """Store each day that only the site has, so that no other puzzles ever take its place."""
    adopted = 0
    for day in sorted(set(dates_in(folder.public)).difference(store.dates)):
        path = folder.public / str(day) / "puzzles.json"
        if path.exists():
            records = tuple(_with_answer(record, path) for record in read_records(path))
            store.add_day(Day(day, bisect(store.dates, day) + 1, records))
            adopted += 1
    if adopted:
        log.warning(
            "%s lacked %d of the published days, which were read back from %s and solved again."
            " Keep that folder between runs.",
            *(folder.store, adopted, folder.public),
        )


def _with_answer(record: Record, path: Path) -> Record:
    if isinstance(result := answered(record), str):
        raise WorkError(f"{path} is not in the store, and has a faulty puzzle: {result}")
    return result
