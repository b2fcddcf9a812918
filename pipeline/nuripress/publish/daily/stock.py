"""The stock: puzzles for the days ahead, kept in step with the schedule."""

import logging
from dataclasses import dataclass
from datetime import date
from itertools import islice

from nuripress.batch.options import options_of
from nuripress.batch.run import UnmetThemeError, make_records
from nuripress.errors import WorkError
from nuripress.publish.daily.report import cause_of
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import DamageError, SeriesStore, Slot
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
        return mark in self.stocked or self.store.is_spent(str(mark), self.day)


def restock(series: Series) -> list[WorkError]:
    """Make what the days ahead lack. Returns what went wrong: one bad day holds up no other."""
    store, first = series.store, next(series.days_ahead())
    for day, slots in list(store.stock.items()):
        if day < series.next_day:
            # It was published by a run that was then killed, or `start` has moved past it.
            unused = [slot for slot in slots if slot.pinned and day not in store.dates]
            store.set_stock(day, unused)
    made = {day for day, slots in store.stock.items() if not all(slot.pinned for slot in slots)}
    made |= store.delivered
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

    If a puzzle cannot be made, the stock stays as it was. A delivered day has what was delivered.
    """
    store = series.store
    if day in store.delivered:
        store.set_stock(day, delivered := delivered_slots(series, day))
        return delivered
    held = store.stock.get(day, []) if held is None else held
    slots = {slot.number: slot for slot in held if slot.pinned}
    spare = [slot.record for slot in held if not slot.pinned]
    # Every record in stock has its fingerprint as its id: `load_stock` sees to that.
    taken = _Taken(store, day, {slot.record.id for slots in store.stock.values() for slot in slots})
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
    store.set_stock(day, list(slots.values()))
    return store.stock.get(day, [])


def is_ready(series: Series, day: date) -> bool:
    """Whether a day's stock is what `fill` would leave it."""
    held = {slot.number: slot for slot in series.store.stock.get(day, [])}
    recipes = dict(enumerate(series.config.schedule.recipes(day), 1))
    fitting = (
        slot.pinned or (n in recipes and _was_made_by(slot.record, recipes[n], series.code))
        for n, slot in held.items()
    )
    return day in series.store.delivered or (recipes.keys() <= held.keys() and all(fitting))


def delivered_slots(series: Series, day: date) -> list[Slot]:
    path = series.store.path("delivered", day)
    try:
        slots = series.store.read_slots("delivered", day)
        for slot in slots:
            series.archive.prover.insist(slot.record, slot.number, path)
    except DamageError as damage:
        mend = f"restore it from a backup, or from a copy of {series.store.path('stock', day)}"
        raise WorkError(f"{damage}; {mend}") from None
    return slots


def _was_made_by(record: Record, recipe: Recipe, code: str) -> bool:
    origin = record.origin
    if origin is None or origin.code != code or record.puzzle.kind != recipe.kind:
        return False
    return origin.options == options_of(recipe, origin.options.get("stream", ""))


def _make(series: Series, recipe: Recipe, day: date, number: int, taken: _Taken) -> Record:
    stream = f"daily/{day}/{number}"
    stocked = (slot.record for slots in series.store.stock.values() for slot in slots)
    met = any(_was_made_by(record, recipe, series.code) for record in stocked)
    try:
        if recipe in series.unmet:
            raise series.unmet[recipe]
        (record,) = make_records(
            recipe, series.code, 1, stream=stream, exclude=taken, met_before=met, workers=1
        )
    # Whatever broke the generator, such as an upgrade, the days in stock must still go out.
    except Exception as error:
        if isinstance(error, UnmetThemeError):
            series.unmet[recipe] = error
        log.debug("where it happened:", exc_info=True)
        cause = cause_of(error).rstrip(".")
        wanted = f"{recipe.level} {recipe.width}x{recipe.height} {recipe.kind}"
        raise WorkError(f"no {wanted} could be made for {day}: {cause}") from error
    return record
