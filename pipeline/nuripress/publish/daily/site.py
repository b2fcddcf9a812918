"""Drawing `public/` from the store.

Files are written before whatever links to them: the pages that belong to no day, a day's own files,
its page, the day before, the archive, the front page, and last the feeds and the sitemap. A file
that is right already is left alone.
"""

import logging
from bisect import bisect_left
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from pathlib import Path

from nuripress.errors import WorkError
from nuripress.kinds.operations.files import record_lines
from nuripress.publish.daily.archive import holds
from nuripress.publish.daily.feeds import FEED_DAYS, Feeds
from nuripress.publish.daily.folder import dates_in, names_in
from nuripress.publish.daily.look import changes, look_of
from nuripress.publish.daily.pages import SitePages, month_of, month_page, picture_name
from nuripress.publish.daily.renderer import DayRenderer
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import Day
from nuripress.publish.daily.surroundings import Surroundings
from nuripress.publish.web.pages import for_readers

FRONT_DAYS = 7
_ENDINGS = {".pdf": b"%%EOF", ".png": b"IEND\xaeB`\x82", ".html": b"</html>"}

log = logging.getLogger(__name__)


class Site:
    def __init__(self, series: Series) -> None:
        wording = series.config.load_wording()
        self._series = series
        self._store = series.store
        self._days = series.archive.days
        self._public = series.store.folder.public
        self._pages = SitePages(series, wording)
        self._renderer = DayRenderer(series.config, wording)
        self._renderer.check()
        self._look = look_of(series.config, wording, self._pages.own)

    def draw(self, recheck: Iterable[date] = (), *, rebuild: bool = False) -> list[WorkError]:
        """Draw what is new, and what the recent days and `recheck` lack; or else everything.

        Returns the problems that held nothing else up.
        """
        store, state, pages = self._store, self._store.state, self._pages
        checked = {*store.dates[-FEED_DAYS:], *recheck}
        days = self._days(store.dates if rebuild else self._days_to_draw(checked))
        # Noted first, so that the run after a killed one knows which folders may be unfinished.
        state.undrawn = [day.date for day in days]
        if not any(self._public.glob("????-??-??")):
            state.oldest_look = self._look
        store.save_state()
        for name, content in pages.assets.values():
            self._write(name, content)
        around = Surroundings(self._series, pages, days)
        restyled = self._look != state.latest_look
        problems = around.draw_learn_pages(again=rebuild or restyled)
        around.draw_plain_pages()
        for day in reversed(days):
            self._draw_day(day, again=rebuild or day.date in state.faulty)
        state.faulty = sorted(self._series.archive.refused)
        self._draw_months([*state.undrawn, *(checked if restyled else ())])
        archive = pages.page("archive.html", "archive/", months=pages.months, kinds=around.kinds)
        self._write("archive/index.html", archive)
        recent = self._days(store.dates[-FRONT_DAYS:])
        if recent or not store.dates:
            latest_out = bool(recent) and self._answers_are_out(recent[-1].date)
            self._write("index.html", pages.front(recent, answers_out=latest_out))
            around.draw_embeds(recent[-1] if recent else None, answers_out=latest_out)
        feeds = Feeds(self._series, pages)
        self._write("atom.xml", feeds.atom())
        self._write("feed.json", feeds.json())
        around.draw_sitemap(again=restyled)
        state.undrawn = []
        state.oldest_look = self._look if rebuild else state.oldest_look
        state.latest_look = None if problems else self._look
        store.save_state()
        self._give_notices(are_new=restyled)
        return problems

    def _give_notices(self, *, are_new: bool) -> None:
        """As warnings only at first, so that cron does not mail them every night."""
        level, config = logging.WARNING if are_new else logging.INFO, self._series.config
        if changed := changes(self._store.state.oldest_look, self._look):
            log.log(
                level,
                "Older days were drawn before a change to %s. To bring them up to date, run"
                " `nuripress daily` once with --rebuild.",
                ", ".join(changed),
            )
        if config.logo and self._pages.assets["logo"].name not in self._pages.render(
            "offline.html"
        ):
            log.log(
                level,
                '%s: your page.html shows no logo; give it <img class="logo" alt=""'
                ' src="{{ root }}{{ site.logo }}">.',
                config.where("logo"),
            )

    def _days_to_draw(self, checked: set[date]) -> list[date]:
        """The days that lack something, the day before each, and the latest."""
        dates, state = self._store.dates, self._store.state
        days = set(dates).difference(dates_in(self._public))
        days.update(day.date for day in self._days(sorted(checked)) if not self._is_whole(day))
        places = (bisect_left(dates, day) for day in list(days))
        days.update(dates[place - 1] for place in places if place)
        return sorted(days.union(dates[-1:], {*state.undrawn, *state.faulty}.intersection(dates)))

    def _is_whole(self, day: Day) -> bool:
        """A damaged file makes its day faulty: what else was drawn may be no better."""
        folder = self._public / str(day.date)
        names = {"index.html", *self._files(day)}
        present = names & names_in(folder)
        for path in (folder / name for name in sorted(present)):
            if not _is_sound(path, day):
                log.warning("%s is damaged, and is drawn again.", path)
                self._store.mark_faulty(day.date)
        month = self._public / month_page(day.date)
        return present == names and month.exists() and _is_sound(month, day)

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
        for name, make in self._files(day).items():
            path = self._public / str(day.date) / name
            if path.exists():
                # The JSON is the day itself: not even a rebuild by a later version may change it.
                is_json = path.suffix == ".json"
                if (is_json or not again) and _is_sound(path, day):
                    continue
                if is_json:
                    self._store.keep_copy(path)
            self._write(f"{day.date}/{name}", make())
        page = self._pages.day(day, answers_out=self._answers_are_out(day.date))
        self._write(f"{day.date}/index.html", page)

    def _draw_months(self, days: list[date]) -> None:
        months = self._pages.months
        drawn = names_in(self._public / "archive")
        wanted = {*map(month_of, days), *(month for month in months if str(month)[:7] not in drawn)}
        for month in sorted(wanted, reverse=True):
            self._write(month_page(month), self._pages.month(month))

    def _write(self, name: str, content: bytes | str) -> None:
        self._store.folder.write(self._public / name, content)


def _is_sound(path: Path, day: Day) -> bool:
    """JSON must say what the day does. Other files, which vary with the look, must be complete."""
    if path.suffix == ".json":
        return holds(path, day, answers=path.stem == "answers")
    return _ENDINGS[path.suffix] in path.read_bytes()[-1024:]


def public_json(day: Day, *, answers: bool) -> str:
    records = (for_readers(record, answer=answers) for record in day.records)
    return "".join(record_lines(records, array=True))
