"""The stock: puzzles for the days ahead, kept in step with the schedule."""

import logging
from dataclasses import dataclass
from datetime import date
from itertools import islice

from nuripress.batch.options import options_of
from nuripress.batch.run import make_records
from nuripress.errors import WorkError
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.registry import kind_named
from nuripress.publish.daily.report import cause_of
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import SeriesStore, Slot
from nuripress.puzzle import Record
from nuripress.recipe import Recipe

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Taken:
    """The fingerprints that a day's new puzzles cannot have."""

    store: SeriesStore
    day: date
    stocked: set[str | None]

    def __contains__(self, mark: object) -> bool:
        return mark in self.stocked or _is_spent(self.store, str(mark), self.day)


def _is_spent(store: SeriesStore, mark: str, day: date) -> bool:
    # A run that was killed while it published this day has already noted its puzzles.
    return store.use_of(mark) not in (None, str(day))


def restock(series: Series) -> list[WorkError]:
    """Make what the days ahead lack. Returns what went wrong: one bad day holds up no other."""
    store, first = series.store, next(series.days_ahead())
    for day, slots in list(store.stock.items()):
        if day < series.next_day:
            # It was published by a run that was then killed, or `start` has moved past it.
            unused = [slot for slot in slots if slot.pinned and day not in store.dates]
            store.set_stock(day, unused)
    made = {day for day, slots in store.stock.items() if not all(slot.pinned for slot in slots)}
    days = {*islice(series.days_ahead(), series.config.stock), *(d for d in made if d >= first)}
    problems = []
    for day in sorted(days):
        try:
            fill(series, day)
        except WorkError as error:
            problems.append(error)
    return problems


def fill(series: Series, day: date, held: list[Slot] | None = None) -> list[Slot]:
    """Give a day what its schedule asks for, keeping its pins and what still fits of `held`.

    If a puzzle cannot be made, the stock stays as it was.
    """
    store = series.store
    held = usable_stock(store, day) if held is None else held
    slots = {slot.number: slot for slot in held if slot.pinned}
    spare = [slot.record for slot in held if not slot.pinned]
    # Every record in stock has its fingerprint as its id: `usable_stock` sees to that.
    stocked = {slot.record.id for slots in store.stock.values() for slot in slots}
    taken = _Taken(store, day, stocked | {slot.record.id for slot in held})
    for number, recipe in enumerate(series.config.schedule.recipes(day), 1):
        if number in slots:
            continue
        record = next((found for found in spare if _was_made_by(found, recipe, series.code)), None)
        if record:
            spare.remove(record)
        else:
            record = _make(series, recipe, day, number, taken)
            taken.stocked.add(record.id)
        slots[number] = Slot(number, record)
    store.set_stock(day, sorted(slots.values(), key=lambda slot: slot.number))
    return store.stock.get(day, [])


def usable_stock(store: SeriesStore, day: date) -> list[Slot]:
    """A day's stock, without any puzzle that has been used, rejected or altered since."""
    usable = []
    for slot in store.stock.get(day, []):
        if flaw := _flaw(store, day, slot.record):
            log.warning("Puzzle %d in the stock for %s is dropped: %s.", slot.number, day, flaw)
        else:
            usable.append(slot)
    return usable


def _flaw(store: SeriesStore, day: date, record: Record) -> str | None:
    """It was proved when it came into stock, so this needs no solver, which may be what failed."""
    mark = fingerprint(record.puzzle)
    if record.id != mark or record.answer is None:
        return "it has been altered since it was proved"
    if _is_spent(store, mark, day):
        return f"the series has already had it ({store.use_of(mark)})"
    broken = kind_named(record.puzzle.kind).rules.broken_rule(record.puzzle, record.answer)
    return str(broken) if broken else None


def _was_made_by(record: Record, recipe: Recipe, code: str) -> bool:
    origin = record.origin
    if origin is None or origin.code != code or record.puzzle.kind != recipe.kind:
        return False
    return origin.options == options_of(recipe, origin.options.get("stream", ""))


def _make(series: Series, recipe: Recipe, day: date, number: int, taken: _Taken) -> Record:
    stream = f"daily/{day}/{number}"
    try:
        (record,) = make_records(recipe, series.code, 1, stream=stream, exclude=taken, workers=1)
    # Whatever broke the generator, such as an upgrade, the days in stock must still go out.
    except Exception as error:
        log.debug("where it happened:", exc_info=True)
        cause = cause_of(error).rstrip(".")
        wanted = f"{recipe.level} {recipe.width}x{recipe.height} {recipe.kind}"
        raise WorkError(f"no {wanted} could be made for {day}: {cause}") from error
    return record
