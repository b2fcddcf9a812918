"""Delivering days to a newspaper. Nothing is published, and what is delivered is fixed for good."""

import re
from datetime import date
from pathlib import Path

from nuripress.atomic import write_whole
from nuripress.errors import InputError, located
from nuripress.publish.daily.folder import SeriesFolder
from nuripress.publish.daily.series import ONE_DAY, Series, opened
from nuripress.publish.daily.stock import delivered_slots, fill
from nuripress.publish.daily.store import Slot
from nuripress.publish.typeset.column import Column
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.style import INCH, MM
from nuripress.publish.typeset.typesetter import PictureForm
from nuripress.publish.web.pages import for_readers

MOST_DAYS = 366
_FURTHEST = 2 * MOST_DAYS
"""A day further ahead than this is a mistyped date, which could never be taken back."""
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1, "pc": 12}
_WIDTHS_MM = 30, 400

_Days = dict[date, list[Slot]]


def parse_width(typed: str) -> float:
    """Points, from a length with its unit."""
    match = re.fullmatch(r"(\d{1,4}(?:[.,]\d+)?) ?(\D+)", typed.strip().casefold())
    if not match or match[2] not in _UNITS:
        raise InputError(f"--width needs a number and mm, cm, in, pt or pc, as 85mm, not {typed!r}")
    width = float(match[1].replace(",", ".")) * _UNITS[match[2]]
    if not _WIDTHS_MM[0] <= round(width / MM, 6) <= _WIDTHS_MM[1]:
        raise InputError(f"--width runs from {_WIDTHS_MM[0]}mm to {_WIDTHS_MM[1]}mm, not {typed}")
    return width


def syndicate(
    config_path: Path,
    out: Path,
    first: date,
    count: int,
    into: Path,
    *,
    width: float = 85 * MM,
    form: PictureForm = "pdf",
) -> list[Path]:
    """Write a file for each puzzle of `count` days. No day is fixed unless all can be drawn."""
    if not 1 <= count <= MOST_DAYS:
        raise InputError(f"--days runs from 1 to {MOST_DAYS}, not {count}")
    if into.resolve().is_relative_to(SeriesFolder(out).public.resolve()):
        raise InputError(f"{into} is on the site, where the days to come must not be; move it")
    with opened(config_path, out) as series:
        _check_first(series, first)
        days = _days_before(series, first)
        wanted = [first + ONE_DAY * number for number in range(count)]
        days |= {day: _slots(series, day) for day in wanted}
        column = Column(width, series.config.load_wording(), Fonts(series.config.fonts))
        copies, files = series.store.folder.delivered / f"{round(width / MM, 3):g}mm", {}
        for day in wanted:
            for number in range(1, len(days[day]) + 1):
                copy = copies / f"{day}-{number}.{form}"
                # A file that was delivered before is not drawn again.
                if day in series.store.delivered and copy.exists():
                    files[copy.name] = copy.read_bytes()
                else:
                    files[copy.name] = _drawn(series, column, form, days, day, number)
        if not files:
            raise InputError(f"the series has no puzzle from {first} to {wanted[-1]}")
        _make_folder(into)
        for day, slots in days.items():
            series.store.deliver(day, slots)
        for name, data in files.items():
            series.store.folder.write(copies / name, data)
            write_whole(into / name, data)
    return [into / name for name in files]


def _check_first(series: Series, first: date) -> None:
    start = _start(series)
    if first < start:
        raise InputError(f"--from {first} is too early; the series begins on {start}")
    if (first - max(start, series.today)).days > _FURTHEST:
        raise InputError(f"--from {first} is more than two years ahead; is the year mistyped?")


def _start(series: Series) -> date:
    return min([series.next_day, *series.store.dates[:1], *series.store.delivered])


def _days_before(series: Series, first: date) -> _Days:
    """Back to the last day with a puzzle. Its answer will be printed, so it is fixed as well."""
    days: _Days = {}
    day, start = first - ONE_DAY, _start(series)
    while day >= start and not any(days.values()):
        days[day] = _slots(series, day)
        day -= ONE_DAY
    return days


def _slots(series: Series, day: date) -> list[Slot]:
    if day in series.store.dates:
        for published in series.archive.days([day]):
            return [Slot(number, record) for number, record in enumerate(published.records, 1)]
        raise series.archive.refused[day]
    if day >= series.next_day:
        return fill(series, day)
    return delivered_slots(series, day) if day in series.store.delivered else []


def _make_folder(into: Path) -> None:
    try:
        into.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"--into {into} cannot be a folder: {error.strerror}") from None


def _drawn(
    series: Series, column: Column, form: PictureForm, days: _Days, day: date, number: int
) -> bytes:
    """A day's puzzle, over the answer to that of the last day before it which had one."""
    record, wording = for_readers(days[day][number - 1].record, answer=False), column.wording
    earlier = max((each for each, slots in days.items() if slots and each < day), default=day)
    solved = [slot.record for slot in days[earlier] if earlier < day]
    caption = (
        wording.say("column.yesterday")
        if day - earlier == ONE_DAY
        else wording.say("column.earlier", date=wording.dated(earlier, "short_date"))
    )
    answers = []
    # The last file also answers the slots that today lacks, so that no answer goes unprinted.
    for each in solved[number - 1 : number if number < len(days[day]) else None]:
        kind = each.puzzle.kind
        text = caption if kind == record.puzzle.kind else f"{caption} · {wording.kind(kind)}"
        answers.append((text, for_readers(each, answer=True)))
    title, dateline = series.config.title, wording.dated(day, "date")
    with located(f"{day}, slot {number}"):
        return column.render(record, form, series=title, dateline=dateline, answers=answers)
