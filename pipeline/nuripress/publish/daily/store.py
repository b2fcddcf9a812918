"""The private store of a series, format 1: small JSON files, each replaced in one step.

series.json           what is true of the whole series
days/DATE.json        a published day, answers and origins included; written once
stock/DATE.json       a day to come
rejected/ID.json      a puzzle that the editor turned down
used/XX.json          fingerprint to date or "rejected", split by its first two digits so that
                      a look-up reads one small file; made again if the folder is missing
"""

import json
from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from nuripress.errors import InputError
from nuripress.formats.records import dump_json
from nuripress.kinds.operations.files import record_from_json, record_to_json
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.daily.folder import SeriesFolder, dates_in, names_in
from nuripress.puzzle import Record

FORMAT = 1
REJECTED = "rejected"


@dataclass
class SeriesState:
    """The contents of `series.json`."""

    id: str | None = None
    """The UUID that the feeds' ids come from, which a new address does not change."""
    code: str | None = None
    """The code that was drawn for a config without one."""
    start: date | None = None
    through: date | None = None
    """The last day that was published, or passed over as a day of rest."""
    undrawn: list[date] = field(default_factory=list)
    """Days whose public files a run had begun to write, and may not have finished."""
    proved_through: date | None = None
    sampled_through: date | None = None
    faulty: list[date] = field(default_factory=list)
    """Days that failed their last proof."""


@dataclass(frozen=True)
class Day:
    date: date
    number: int
    records: tuple[Record, ...]


@dataclass(frozen=True)
class Slot:
    """A puzzle in stock, and its place in its day, from 1."""

    number: int
    record: Record
    pinned: bool = False


_STATE = TypeAdapter(SeriesState)


class SeriesStore:
    """Reads no more than it is asked for, so that an old series costs no more than a new one."""

    def __init__(self, folder: SeriesFolder) -> None:
        self._folder = folder
        self.state = SeriesState()
        if (path := self._path("series")).exists():
            with _reading(path) as data:
                self.state = _STATE.validate_python(data)
        self.dates = dates_in(folder.store / "days", ".json")
        self.stock = {day: self._slots(day) for day in dates_in(folder.store / "stock", ".json")}
        self._days: dict[date, Day] = {}
        if not (folder.store / "used").exists():
            self._index_all()

    def save_state(self) -> None:
        self._write(self._path("series"), _STATE.dump_python(self.state, mode="json"))

    def day(self, day: date) -> Day:
        if day not in self._days:
            with _reading(self._path("days", day)) as data:
                records = tuple(map(record_from_json, data["puzzles"]))
                self._days[day] = Day(day, int(data["number"]), records)
        return self._days[day]

    def add_day(self, day: Day) -> None:
        """Publish a day for good. Its puzzles are noted first, so none can ever be used unnoted."""
        for record in day.records:
            self._note(fingerprint(record.puzzle), str(day.date))
        puzzles = list(map(record_to_json, day.records))
        data = {"date": str(day.date), "number": day.number, "puzzles": puzzles}
        self._write(self._path("days", day.date), data)
        insort(self.dates, day.date)
        self.set_stock(day.date, [])

    def set_stock(self, day: date, slots: list[Slot]) -> None:
        if not slots:
            self._path("stock", day).unlink(missing_ok=True)
            self.stock.pop(day, None)
        elif slots != self.stock.get(day):
            slots = sorted(slots, key=lambda slot: slot.number)
            listed = [vars(slot) | {"record": record_to_json(slot.record)} for slot in slots]
            self._write(self._path("stock", day), {"date": str(day), "slots": listed})
            self.stock[day] = slots

    def reject(self, record: Record) -> None:
        mark = fingerprint(record.puzzle)
        self._note(mark, REJECTED)
        self._write(self._path("rejected", mark), {"record": record_to_json(record)})

    def use_of(self, mark: str) -> str | None:
        """The date on which a fingerprint was published, or REJECTED, or None."""
        return self._uses(mark[:2]).get(mark)

    def _uses(self, shard: str) -> dict[str, str]:
        if not (path := self._path("used", shard)).exists():
            return {}
        with _reading(path) as data:
            return dict(data["used"])

    def _note(self, mark: str, use: str) -> None:
        self._write(self._path("used", mark[:2]), {"used": self._uses(mark[:2]) | {mark: use}})

    def _index_all(self) -> None:
        rejected = names_in(self._folder.store / "rejected")
        uses = {name.removesuffix(".json"): REJECTED for name in sorted(rejected)}
        for day in map(self.day, self.dates):
            uses |= {fingerprint(record.puzzle): str(day.date) for record in day.records}
        shards: dict[str, dict[str, str]] = defaultdict(dict)
        for mark, use in uses.items():
            shards[mark[:2]][mark] = use
        draft = self._folder.drafts / "used"
        for shard, used in shards.items():
            self._write(draft / f"{shard}.json", {"used": used})
        if shards:
            draft.rename(self._folder.store / "used")

    def _slots(self, day: date) -> list[Slot]:
        with _reading(self._path("stock", day), "delete it to have that day made again") as data:
            return [
                Slot(int(slot["number"]), record_from_json(slot["record"]), bool(slot["pinned"]))
                for slot in data["slots"]
            ]

    def _path(self, *names: str | date) -> Path:
        return self._folder.store / f"{'/'.join(map(str, names))}.json"

    def _write(self, path: Path, data: dict[str, Any]) -> None:
        self._folder.write(path, dump_json({"format": FORMAT} | data) + "\n")


@contextmanager
def _reading(path: Path, mend: str = "restore it from a backup") -> Iterator[dict[str, Any]]:
    """The contents of a stored file. Whatever the block cannot make sense of is damage."""
    try:
        data = json.loads(path.read_bytes())
        version = data["format"]
        if version <= FORMAT:
            yield data
            return
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{path} is damaged ({cause}); {mend}") from None
    raise InputError(
        f"{path} is in format {version}, which is newer than this nuripress (format {FORMAT});"
        " upgrade nuripress to go on with this series"
    )
