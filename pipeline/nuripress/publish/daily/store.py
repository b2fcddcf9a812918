"""The private store of a series, format 1: small JSON files, each replaced in one step.

series.json           what is true of the whole series
days/DATE.json        a published day, answers and origins included
stock/DATE.json       a day to come
delivered/DATE.json   a day that a newspaper has, in the form of the stock; beside it, by width,
                      a copy of each file that was sent
rejected/ID.json      a puzzle that the editor turned down
used/XX.json          fingerprint to date or "rejected", split by its first two digits so that
                      a look-up reads one small file; made again if any of it is lost
damaged/              a copy of each file that had to be mended
"""

import hashlib
import json
import logging
import shutil
from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any, Literal
from uuid import UUID

from pydantic import TypeAdapter

from nuripress.errors import InputError
from nuripress.formats.records import dump_json
from nuripress.kinds.operations.files import record_from_json, record_to_json
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.daily.folder import SeriesFolder, dates_in, names_in
from nuripress.puzzle import Record

FORMAT = 1
REJECTED = "rejected"

log = logging.getLogger(__name__)


class DamageError(InputError):
    """A file is missing, or does not hold what was written to it."""


@dataclass
class SeriesState:
    """The contents of `series.json`."""

    id: UUID | None = None
    """What the feeds' ids come from, which a new address does not change."""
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
    """Days that were found damaged. Each is drawn afresh once it is sound."""
    index_files: int = 0
    """How many files `used/` had, so that the loss of one is noticed."""
    oldest_look: dict[str, str] | None = None
    """What the oldest pages were drawn with, as `look.py` has it."""
    latest_look: dict[str, str] | None = None
    pages: list[str] = field(default_factory=list)
    """The owner's pages on the site, so that one can be taken down."""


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
    """Reads no more than it is asked for, so that an old series costs no more than a new one.

    It proves nothing: take days from the `Archive`. `stock` is filled by `load_stock`.
    """

    def __init__(self, folder: SeriesFolder) -> None:
        self.folder = folder
        self.state = SeriesState()
        self.dates = self.dates_of("days")
        self.stock: dict[date, list[Slot]] = {}
        self.delivered = set(self.dates_of("delivered"))
        self._index = folder.store / "used"
        if (path := self.path("series")).exists():
            mend = "; restore it from a backup, or move it away and lose only a drawn code"
            with _reading(path, mend) as data:
                self.state = _STATE.validate_python(data)
        if len(names_in(self._index)) < max(1, self.state.index_files):
            self._index_all()

    def path(self, *names: str | date) -> Path:
        return self.folder.store / f"{'/'.join(map(str, names))}.json"

    def dates_of(self, part: str) -> list[date]:
        return dates_in(self.folder.store / part, ".json")

    def save_state(self) -> None:
        self.state.index_files = len(names_in(self._index))
        self._write(self.path("series"), _sealed(_STATE.dump_python(self.state, mode="json")))

    def mark_faulty(self, day: date) -> None:
        self.state.faulty = sorted({*self.state.faulty, day})
        self.save_state()

    def keep_copy(self, path: Path) -> Path:
        """Keep a file that is about to be mended, as we may have judged it wrongly."""
        data = path.read_bytes()
        name = f"{path.parent.name}-{path.stem}-{hashlib.sha256(data).hexdigest()[:8]}"
        self.folder.write(copy := self.path("damaged", name), data)
        return copy

    def read_day(self, day: date) -> Day:
        with _reading(self.path("days", day)) as data:
            return Day(day, int(data["number"]), tuple(map(record_from_json, data["puzzles"])))

    def write_day(self, day: Day) -> None:
        """Its puzzles are noted first, so none can ever be used unnoted."""
        self.note(day)
        puzzles = list(map(record_to_json, day.records))
        data = {"date": str(day.date), "number": day.number, "puzzles": puzzles}
        self._write(self.path("days", day.date), _sealed(data))
        if day.date not in self.dates:
            insort(self.dates, day.date)

    def read_slots(self, part: Literal["stock", "delivered"], day: date) -> list[Slot]:
        """An altered slot's record loses its id, and so will fail its proof."""
        slots = []
        with _reading(self.path(part, day)) as data:
            for slot in data["slots"]:
                record = record_from_json(slot["record"])
                record = record if _is_intact(slot) else replace(record, id=None)
                slots.append(Slot(int(slot["number"]), record, bool(slot["pinned"])))
        return slots

    def set_stock(self, day: date, slots: list[Slot]) -> None:
        slots = sorted(slots, key=lambda slot: slot.number)
        if not slots:
            self.path("stock", day).unlink(missing_ok=True)
            self.stock.pop(day, None)
        elif slots != self.stock.get(day):
            self._write_slots("stock", day, slots)
            self.stock[day] = slots

    def deliver(self, day: date, slots: list[Slot]) -> None:
        """Fix a day for good. With no slots, it stays a day of rest."""
        if day not in self.delivered:
            self._write_slots("delivered", day, slots)
            self.delivered.add(day)
        for slot in slots:
            self._note(str(slot.record.id), str(day))

    def _write_slots(self, part: str, day: date, slots: list[Slot]) -> None:
        # A checksum each, so that damage to one puzzle costs no pin beside it.
        listed = [_sealed(vars(s) | {"record": record_to_json(s.record)}) for s in slots]
        self._write(self.path(part, day), {"date": str(day), "slots": listed})

    def reject(self, record: Record) -> None:
        self._note(str(record.id), REJECTED)
        self._write(self.path("rejected", str(record.id)), {"record": record_to_json(record)})

    def note(self, day: Day) -> None:
        for record in day.records:
            self._note(str(record.id), str(day.date))

    def use_of(self, mark: str) -> str | None:
        """The date for which a fingerprint was published or delivered, or REJECTED, or None."""
        return self._uses(mark).get(mark)

    def is_spent(self, mark: str, day: date) -> bool:
        """Whether it is barred from `day`. A killed run may have noted it for that very day."""
        return self.use_of(mark) not in (None, str(day))

    def _uses(self, mark: str) -> dict[str, str]:
        if not (path := self.path("used", mark[:2])).exists():
            return {}
        try:
            with _reading(path) as data:
                return dict(data["used"])
        except DamageError as damage:
            log.warning("%s, so it is made again from the published days.", damage)
            self._index_all()
            return self._uses(mark)

    def _note(self, mark: str, use: str) -> None:
        if (uses := self._uses(mark)).get(mark) != use:
            self._write(self.path("used", mark[:2]), _sealed({"used": uses | {mark: use}}))

    def _index_all(self) -> None:
        rejected = sorted(self.folder.store.glob("rejected/*.json"))
        uses = {path.stem: REJECTED for path in rejected}
        for day in self.delivered:
            with suppress(DamageError):
                slots = self.read_slots("delivered", day)
                uses |= {fingerprint(slot.record.puzzle): str(day) for slot in slots}
        for day in self.dates:
            with suppress(DamageError):  # It is noted when it is restored.
                uses |= {fingerprint(each.puzzle): str(day) for each in self.read_day(day).records}
        shards: dict[str, dict[str, str]] = defaultdict(dict)
        for mark, use in uses.items():
            shards[mark[:2]][mark] = use
        draft = self.folder.drafts / "used"
        for shard, used in shards.items():
            self._write(draft / f"{shard}.json", _sealed({"used": used}))
        if self._index.exists():
            shutil.rmtree(self._index)
        if shards:
            draft.rename(self._index)

    def _write(self, path: Path, data: dict[str, Any]) -> None:
        self.folder.write(path, dump_json({"format": FORMAT} | data) + "\n")


def _sealed(data: dict[str, Any]) -> dict[str, Any]:
    """With a checksum, for what no proof would notice: another number, level, order or turn."""
    content = {key: value for key, value in data.items() if key not in ("format", "checksum")}
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode())
    return content | {"checksum": digest.hexdigest()[:16]}


def _is_intact(data: dict[str, Any]) -> bool:
    """Release 1 wrote no checksums."""
    return data.get("checksum") in (None, _sealed(data)["checksum"])


@contextmanager
def damage_in(path: Path, mend: str = "") -> Iterator[None]:
    """Whatever the block cannot make sense of is damage."""
    try:
        yield
    except FileNotFoundError:
        raise DamageError(f"{path} is missing") from None
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        cause = str(error).partition("\n")[0]
        raise DamageError(f"{path} is damaged ({cause}){mend}") from None


@contextmanager
def _reading(path: Path, mend: str = "") -> Iterator[dict[str, Any]]:
    with damage_in(path, mend):
        data = json.loads(path.read_bytes())
        if (version := data["format"]) <= FORMAT:
            if data.get("date", path.stem) != path.stem:
                raise ValueError("it is another day's")
            if not _is_intact(data):
                raise ValueError("it has been altered")
            yield data
            return
    raise InputError(
        f"{path} is in format {version}, which is newer than this nuripress (format {FORMAT});"
        " upgrade nuripress to go on with this series"
    )
