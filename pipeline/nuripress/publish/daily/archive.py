"""The published days. Each has a copy in the store and one on the site, and either mends the other.

Whatever draws a day takes it from here, so nothing is drawn that this run has not proved.
"""

import json
import logging
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from nuripress.errors import WorkError
from nuripress.kinds.operations.files import record_from_json
from nuripress.kinds.operations.solving import solve
from nuripress.publish.daily.folder import dates_in
from nuripress.publish.daily.proof import Prover
from nuripress.publish.daily.store import DamageError, Day, SeriesStore, damage_in
from nuripress.publish.web.pages import for_readers
from nuripress.puzzle import Record

log = logging.getLogger(__name__)


class Archive:
    def __init__(self, store: SeriesStore) -> None:
        self._store = store
        self._public = store.folder.public
        self._proved: dict[date, Day] = {}
        self.prover = Prover()
        self.refused: dict[date, WorkError] = {}
        self._adopt_public_days()

    def days(self, dates: Iterable[date]) -> list[Day]:
        """The days of these dates, without any that is refused."""
        days = []
        for day in dates:
            if day not in self._proved and day not in self.refused:
                try:
                    self._proved[day] = self._settled(day)
                except DamageError as damage:
                    self.refused[day] = WorkError(f"{day} is not drawn: {damage}")
                    self._store.mark_faulty(day)
            if day in self._proved:
                days.append(self._proved[day])
        return days

    def add(self, day: date, records: Iterable[Record]) -> Day:
        """Store a day under the number after that of the day before it."""
        place = bisect_left(self._store.dates, day)
        number = place + 1
        with suppress(DamageError):
            number = self._store.read_day(self._store.dates[place - 1]).number + 1 if place else 1
        self._store.write_day(added := Day(day, number, tuple(records)))
        return added

    def _adopt_public_days(self) -> None:
        """Store each day that only the site has, so that no other puzzles ever take its place."""
        unknown = sorted(set(dates_in(self._public)).difference(self._store.dates))
        days = [day for day in unknown if any(map(Path.exists, self._public_copies(day)))]
        for day in days:
            self._restore(day, f"{self._store.path('days', day)} is missing")
        if days:
            log.warning(
                "%s lacked %d of the published days, which were read back from %s and solved again."
                " Keep that folder between runs.",
                *(self._store.folder.store, len(days), self._public),
            )

    def _settled(self, day: date) -> Day:
        store, path = self._store, self._store.path("days", day)
        public = self._public_copies(day)[0]
        try:
            stored = store.read_day(day)
            self._prove(stored.records, path)
            if holds(public, stored, answers=False):
                store.note(stored)  # In case the index was made while this day was damaged.
                return stored
            self._check_unspent(stored.records, day, path)
        except DamageError as damage:
            # The site may hold files that were drawn from the damaged copy.
            store.mark_faulty(day)
            kept = store.keep_copy(path)
            restored = self._restore(day, str(damage))
            log.warning("%s. It is restored from the site, and kept in %s.", damage, kept)
            return restored
        try:
            self._solved(public, day)
        except DamageError:
            return stored
        raise DamageError(
            f"{path} and {public} differ, and both are sound. See in that day's puzzles.pdf which"
            " one readers had, and move the other out of the series' folder"
        )

    def _restore(self, day: date, cause: str) -> Day:
        flaws = []
        for path in self._public_copies(day):
            try:
                return self.add(day, self._solved(path, day))
            except DamageError as damage:
                flaws.append(damage)
        raise DamageError(f"{cause}, and {flaws[0]}; restore one of them from a backup")

    def _public_copies(self, day: date) -> list[Path]:
        return [self._public / str(day) / name for name in ("puzzles.json", "answers.json")]

    def _solved(self, path: Path, day: date) -> list[Record]:
        records = [
            replace(each, answer=solve(each.puzzle).answer) for each in _public_records(path)
        ]
        self._prove(records, path)
        self._check_unspent(records, day, path)
        return records

    def _prove(self, records: Sequence[Record], path: Path) -> None:
        if not records:
            raise DamageError(f"{path} has no puzzles")
        for number, record in enumerate(records, 1):
            self.prover.insist(record, number, path)

    def _check_unspent(self, records: Sequence[Record], day: date, path: Path) -> None:
        if any(self._store.is_spent(str(record.id), day) for record in records):
            raise DamageError(f"{path} holds a puzzle that is not that day's")


def holds(path: Path, day: Day, *, answers: bool) -> bool:
    """Whether a public JSON file says what `day` does, however another version spelt it."""
    with suppress(DamageError):
        shown = [for_readers(record, answer=True) for record in _public_records(path)]
        return shown == [for_readers(record, answer=answers) for record in day.records]
    return False


def _public_records(path: Path) -> list[Record]:
    with damage_in(path):
        return list(map(record_from_json, json.loads(path.read_bytes())))
