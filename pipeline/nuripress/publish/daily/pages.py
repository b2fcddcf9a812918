"""The HTML of a site. Links within it are relative, so that it works from any folder."""

import calendar
import hashlib
import logging
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import Any

from markupsafe import Markup

from nuripress.errors import InputError
from nuripress.publish.daily.report import cause_of
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import Day
from nuripress.publish.web.pages import Web
from nuripress.wording.lines import Wording

log = logging.getLogger(__name__)


def picture_name(number: int) -> str:
    return f"puzzle-{number}.png"


def month_of(day: date) -> date:
    return day.replace(day=1)


def month_page(month: date) -> str:
    return f"archive/{month:%Y-%m}/index.html"


class SitePages:
    def __init__(self, series: Series, wording: Wording) -> None:
        config = series.config
        self.web = Web(wording, config.template)
        self._series = series
        self._store = series.store
        self._days = series.archive.days
        # Not the config itself: no template can then let its code slip.
        self._site = config.model_dump(include={"title", "author", "description", "base_url"})

    @cached_property
    def assets(self) -> dict[str, tuple[str, str]]:
        """Each shared file's name and text. Named by content, so old pages keep their own."""
        web = self.web
        files = {
            "script": ("player", "js", web.script),
            "style": ("site", "css", web.style("site")),
            "icon": ("icon", "svg", web.source("icon.svg")),
        }
        return {
            role: (f"assets/{stem}-{hashlib.sha256(text.encode()).hexdigest()[:10]}.{end}", text)
            for role, (stem, end, text) in files.items()
        }

    @cached_property
    def months(self) -> list[date]:
        """The months that have a published day."""
        dates, months, place = self._store.dates, [], 0
        while place < len(dates):
            months.append(month_of(dates[place]))
            place = bisect_right(dates, months[-1], key=month_of)
        return months

    def dateline(self, day: Day) -> str:
        when = self.web.wording.dated(day.date, "date")
        return self.web.wording.say("web.dateline", number=day.number, date=when)

    def headline(self, day: Day) -> str:
        title, dateline = self._site["title"], self.dateline(day)
        return self.web.wording.say("web.headline", title=title, dateline=dateline)

    def day(self, day: Day, *, answers_out: bool) -> str:
        return self._render("day.html", "../", **self._day_values(day, answers_out))

    def front(self, days: Sequence[Day], *, answers_out: bool) -> str:
        """The last of `days`, over links to the others."""
        if not days:
            return self._render("soon.html", "", first=self._series.first_day)
        latest, *recent = reversed(days)
        values = self._day_values(latest, answers_out)
        return self._render("front.html", "", recent=recent, **values)

    def month(self, month: date) -> str:
        dates = self._store.dates
        first, end = (find(dates, month, key=month_of) for find in (bisect_left, bisect_right))
        return self._render(
            "month.html",
            "../../",
            month=month,
            weeks=calendar.Calendar().monthdatescalendar(month.year, month.month),
            days={day.date: day for day in self._days(dates[first:end])},
            **_neighbours(self.months, month),
        )

    def archive(self) -> str:
        return self._render("archive.html", "../", months=self.months)

    def entry(self, day: Day) -> str:
        """A day's entry in the feeds. It links only to answers that came out with it."""
        same_day = self._series.config.answers == "same-day"
        earlier = _neighbours(self._store.dates, day.date)["earlier"]
        return self._render("entry.html", "", day=day, same_day=same_day, earlier=earlier).strip()

    def _day_values(self, day: Day, answers_out: bool) -> dict[str, Any]:
        return {
            "day": day,
            "headline": self.headline(day),
            "players": self._players(day, answers_out),
            "answers_out": answers_out,
            **_neighbours(self._store.dates, day.date),
        }

    def _players(self, day: Day, answers_out: bool) -> list[Markup]:
        hints = self._series.config.hints
        if hints == "yes" or (hints == "with-answer" and answers_out):
            try:
                return self.web.players(day.records, answers=answers_out, hints=True)
            except InputError:
                raise
            # The stock is there for a night on which the engine cannot run.
            except Exception as error:
                log.warning("%s is drawn without hints (%s).", day.date, cause_of(error))
        return self.web.players(day.records, answers=answers_out)

    def _render(self, template: str, root: str, **values: Any) -> str:
        return self.web.render(
            template,
            root=root,
            site=self._site,
            assets={role: name for role, (name, _) in self.assets.items()},
            picture_name=picture_name,
            month_page=month_page,
            **values,
        )


def _neighbours(dates: Sequence[date], day: date) -> dict[str, date | None]:
    place = bisect_left(dates, day)
    return {
        "earlier": dates[place - 1] if place else None,
        "later": dates[place + 1] if place + 1 < len(dates) else None,
    }
