"""Drawing `public/` from the store.

Files are written before whatever links to them: a day's own files, its page, the day before, the
archive, the front page and last the feeds. A file that is right already is left alone.
"""

from bisect import bisect_left
from collections.abc import Callable
from datetime import date
from functools import partial

from nuripress.formats.records import record_lines
from nuripress.kinds.operations.files import record_to_json
from nuripress.publish.daily.feeds import FEED_DAYS, Feeds
from nuripress.publish.daily.folder import dates_in, names_in
from nuripress.publish.daily.pages import SitePages, month_of, month_page, picture_name
from nuripress.publish.daily.renderer import DayRenderer
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import Day
from nuripress.publish.web import for_readers
from nuripress.wording.files import load_wording


class Site:
    def __init__(self, series: Series) -> None:
        wording = load_wording(series.config.wording)
        self._series = series
        self._store = series.store
        self._public = series.folder.public
        self._pages = SitePages(series, wording)
        self._renderer = DayRenderer(series.config, wording)
        self._renderer.check()

    def draw(self, *, rebuild: bool = False) -> None:
        """Draw what is new or missing; with `rebuild`, everything."""
        store = self._store
        # Noted first, so that the run after a killed one knows which folders may be unfinished.
        store.state.undrawn = days = list(store.dates) if rebuild else self._days_to_draw()
        store.save_state()
        for name, content in self._pages.assets.values():
            self._write(name, content)
        for day in reversed(days):
            self._draw_day(store.day(day), again=rebuild)
        self._draw_archive(days)
        latest_out = bool(store.dates) and self._answers_are_out(store.dates[-1])
        self._write("index.html", self._pages.front(answers_out=latest_out))
        feeds = Feeds(self._series, self._pages)
        self._write("atom.xml", feeds.atom())
        self._write("feed.json", feeds.json())
        store.state.undrawn = []
        store.save_state()

    def missing_files(self, day: date) -> set[str]:
        wanted = {"index.html", *self._files(self._store.day(day))}
        return wanted - names_in(self._public / str(day))

    def _days_to_draw(self) -> list[date]:
        """The days that lack something, the day before each, and the latest."""
        dates = self._store.dates
        days = set(dates).difference(dates_in(self._public))
        days.update(day for day in dates[-FEED_DAYS:] if day in days or self.missing_files(day))
        places = (bisect_left(dates, day) for day in list(days))
        days.update(dates[place - 1] for place in places if place)
        return sorted(days.union(dates[-1:], set(self._store.state.undrawn).intersection(dates)))

    def _answers_are_out(self, day: date) -> bool:
        """Once out they stay out, whatever the config or `--date` may say later."""
        return (
            self._series.config.answers == "same-day"
            or day < max(self._series.today, self._store.dates[-1])
            or (self._public / str(day) / "answers.json").exists()
        )

    def _files(self, day: Day) -> dict[str, Callable[[], bytes | str]]:
        """How to make each of the files that a day has besides its page."""
        renderer, dateline = self._renderer, self._pages.dateline(day)
        files: dict[str, Callable[[], bytes | str]] = {
            "puzzles.json": lambda: public_json(day, answers=False),
            "puzzles.pdf": lambda: renderer.pdf(dateline, day.records, answers=False),
        }
        for number, record in enumerate(day.records, 1):
            files[picture_name(number)] = partial(renderer.picture, record)
        if self._answers_are_out(day.date):
            files["answers.json"] = lambda: public_json(day, answers=True)
            files["answers.pdf"] = lambda: renderer.pdf(dateline, day.records, answers=True)
        return files

    def _draw_day(self, day: Day, *, again: bool) -> None:
        present = names_in(self._public / str(day.date))
        for name, make in self._files(day).items():
            # The JSON is the day itself: not even a rebuild by a later version may change it.
            if name not in present or (again and not name.endswith(".json")):
                self._write(f"{day.date}/{name}", make())
        page = self._pages.day(day, answers_out=self._answers_are_out(day.date))
        self._write(f"{day.date}/index.html", page)

    def _draw_archive(self, days: list[date]) -> None:
        months = self._pages.months
        drawn = names_in(self._public / "archive")
        wanted = {*map(month_of, days), *(month for month in months if str(month)[:7] not in drawn)}
        for month in sorted(wanted, reverse=True):
            self._write(month_page(month), self._pages.month(month))
        if months:
            self._write("archive/index.html", self._pages.archive())

    def _write(self, name: str, content: bytes | str) -> None:
        self._series.folder.write(self._public / name, content)


def public_json(day: Day, *, answers: bool) -> str:
    records = (record_to_json(for_readers(record, answer=answers)) for record in day.records)
    return "".join(record_lines(records, array=True))
