"""What an editor can do with the stock: look at it, reject a puzzle, or pin one of their own."""

from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import date
from pathlib import Path

from nuripress.batch.inspection import answered
from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.daily.config import MOST_PUZZLES_A_DAY
from nuripress.publish.daily.folder import SeriesFolder, dates_in
from nuripress.publish.daily.renderer import DayRenderer
from nuripress.publish.daily.series import Series, opened
from nuripress.publish.daily.stock import fill
from nuripress.publish.daily.store import REJECTED, Slot
from nuripress.publish.shared.proof import graded
from nuripress.puzzle import Record


def look_at_stock(config_path: Path, out: Path, day: date | None = None) -> dict[date, list[Slot]]:
    """The whole stock, or that of one day, in order."""
    with _editing(config_path, out) as series:
        if day:
            return {day: _stock_of(series, day)}
        return dict(sorted(series.store.stock.items()))


def delivered_days(out: Path) -> list[date]:
    return dates_in(SeriesFolder(out).delivered, ".json")


def reject(config_path: Path, out: Path, day: date, number: int | None = None) -> Slot | None:
    """Take a puzzle out of a day's stock, and return the one made in its place, if any.

    A made puzzle is barred from the series for good. A pinned one can be pinned again.
    """
    with _editing(config_path, out) as series:
        slots = _stock_of(series, day)
        _check_undelivered(series, day)
        slot = _chosen(slots, day, number)
        kept = [other for other in slots if other != slot]
        if day < series.next_day:
            series.store.set_stock(day, kept)
            return None
        # The replacement comes first: if none can be made, the day is still whole.
        slots = fill(series, day, kept)
        if not slot.pinned:
            series.store.reject(slot.record)
        return next((new for new in slots if new.record not in [s.record for s in kept]), None)


def pin(config_path: Path, out: Path, day: date, record: Record, number: int | None = None) -> Slot:
    """Prove and grade a puzzle, and give it a place on a day that no schedule can take away.

    Without `number` it replaces the day's first puzzle of its kind, or else comes last.
    """
    with _editing(config_path, out) as series:
        _check_open(series, day)
        _check_undelivered(series, day)
        held = series.store.stock.get(day, [])
        number = _place(series, day, held, record, number)
        _check_new(series, day, number, mark := fingerprint(record.puzzle))
        if isinstance(proved := answered(record), str):
            raise WorkError(f"this puzzle cannot be pinned: {proved}")
        slot = Slot(number, replace(graded(proved), id=mark), pinned=True)
        # A credit that no font can print must fail now, and not on the night.
        renderer = DayRenderer(series.config, series.config.load_wording())
        renderer.pdf(series.config.title, [slot.record], answers=False)
        series.store.set_stock(day, [*(other for other in held if other.number != number), slot])
        return slot


def _editing(config_path: Path, out: Path) -> AbstractContextManager[Series]:
    if not SeriesFolder(out).store.is_dir():
        raise InputError(f"there is no series in {out}; run `nuripress daily`, or give its --out")
    return opened(config_path, out)


def _stock_of(series: Series, day: date) -> list[Slot]:
    if day not in series.store.stock or day in series.store.dates:
        _check_open(series, day)
        raise InputError(f"nothing is in stock for {day}; `nuripress stock list` shows what is")
    return series.store.stock[day]


def _check_open(series: Series, day: date) -> None:
    if day < series.next_day:
        cause = "is published, and cannot change" if day in series.store.dates else "is too early"
        raise InputError(f"{day} {cause}; the first open day is {series.next_day}")


def _check_undelivered(series: Series, day: date) -> None:
    if day in series.store.delivered:
        raise InputError(f"{day} has been delivered by `syndicate`, and cannot change")


def _chosen(slots: list[Slot], day: date, number: int | None) -> Slot:
    found = [slot for slot in slots if number in (None, slot.number)]
    if len(found) != 1:
        choices = ", ".join(f"{slot.number} ({slot.record.puzzle.kind})" for slot in slots)
        raise InputError(f"choose one of the puzzles of {day} with --slot: {choices}")
    return found[0]


def _place(series: Series, day: date, held: list[Slot], record: Record, number: int | None) -> int:
    kinds = {n: recipe.kind for n, recipe in enumerate(series.config.schedule.recipes(day), 1)}
    pins = {slot.number for slot in held if slot.pinned}
    last = max([0, *kinds, *pins]) + 1
    if number is None:
        free = (n for n, kind in kinds.items() if kind == record.puzzle.kind and n not in pins)
        number = next(free, last)
    if not 1 <= number <= min(last, MOST_PUZZLES_A_DAY):
        raise InputError(f"{day} has room in slots 1 to {min(last, MOST_PUZZLES_A_DAY)} only")
    if number in pins:
        raise InputError(f"slot {number} of {day} is pinned already; `stock reject` frees it")
    return number


def _check_new(series: Series, day: date, number: int, mark: str) -> None:
    use = series.store.use_of(mark)
    if use == REJECTED:
        raise InputError("this puzzle, or a turn or mirror image of it, was rejected earlier")
    if use:
        fate = "published on" if date.fromisoformat(use) in series.store.dates else "delivered for"
        raise InputError(f"this puzzle, or a turn or mirror image of it, was {fate} {use}")
    for other_day, slots in series.store.stock.items():
        for slot in slots:
            if slot.record.id == mark and (other_day, slot.number) != (day, number):
                raise InputError(
                    f"this puzzle is in stock already: {other_day}, slot {slot.number}"
                )
