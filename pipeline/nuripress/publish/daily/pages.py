"""The HTML of a site. Links within it are relative, so that it works from any folder."""

import calendar
import logging
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from nuripress.errors import InputError
from nuripress.kinds.registry import KINDS
from nuripress.publish.daily.assets import Asset, asset, picture_asset
from nuripress.publish.daily.own_pages import read_pages
from nuripress.publish.daily.report import cause_of
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import Day
from nuripress.publish.web.pages import Web, save_key
from nuripress.wording.lines import Wording

log = logging.getLogger(__name__)
_SCRIPTS = ("page", "fresh", "cards", "finder", "another", "answers", "offline")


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
        self._latest_players: list[Markup] = []
        self.own = read_pages(config.pages)
        self._logo = picture_asset("logo", config.logo) if config.logo else None
        # Not the config itself: no template can then let its code slip.
        self._site = config.model_dump(include={"title", "author", "description", "base_url"})
        self._site |= {"pages": self.own, "logo": self._logo and self._logo.name}

    @cached_property
    def assets(self) -> dict[str, Asset]:
        web = self.web
        site_script = web.bundle("player/saves.js", *(f"site/{name}.js" for name in _SCRIPTS))
        assets = {
            "script": asset("player", ".js", web.script),
            "site_script": asset("site", ".js", site_script),
            "embed_script": asset("embed", ".js", web.bundle("site/page.js", "site/fresh.js")),
            "style": asset("site", ".css", web.style("site")),
            "icon": asset("icon", ".svg", web.source("icon.svg")),
        }
        return assets | ({"logo": self._logo} if self._logo else {})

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
        return self.page("day.html", f"{day.date}/", **self._day_values(day, answers_out))

    def front(self, days: Sequence[Day], *, answers_out: bool) -> str:
        """The last of `days`, over links to the others."""
        if not days:
            return self.page("soon.html", "", latest="", first=self._series.first_day)
        latest, *recent = reversed(days)
        values = self._day_values(latest, answers_out)
        return self.render(
            "front.html", "", f"{latest.date}/", latest=latest.date, recent=recent, **values
        )

    def month(self, month: date) -> str:
        dates = self._store.dates
        first, end = (find(dates, month, key=month_of) for find in (bisect_left, bisect_right))
        days = self._days(dates[first:end])
        kinds = {record.puzzle.kind for day in days for record in day.records}
        return self.page(
            "month.html",
            month_page(month).removesuffix("index.html"),
            kinds=[kind.name for kind in KINDS if kind.name in kinds],
            month=month,
            weeks=calendar.Calendar().monthdatescalendar(month.year, month.month),
            days={day.date: day for day in days},
            **_neighbours(self.months, month),
        )

    def embed(self, day: Day | None, slot: int, *, answers_out: bool) -> str:
        """One puzzle of a day: its last, if it has no such slot."""
        if day is None:
            return self.render("embed.html", day=None, latest="", first=self._series.first_day)
        player = self._players(day, answers_out)[:slot][-1]
        return self.render("embed.html", day=day, latest=day.date, player=player)

    def entry(self, day: Day) -> str:
        """A day's entry in the feeds. It links only to answers that came out with it."""
        same_day = self._series.config.answers == "same-day"
        earlier = _neighbours(self._store.dates, day.date)["earlier"]
        return self.render("entry.html", day=day, same_day=same_day, earlier=earlier).strip()

    def page(self, template: str, address: str, /, **values: Any) -> str:
        """The page that lies at `address`, from the top folder."""
        return self.render(template, "../" * address.count("/"), quote(address), **values)

    def _day_values(self, day: Day, answers_out: bool) -> dict[str, Any]:
        return {
            "day": day,
            "headline": self.headline(day),
            "players": self._players(day, answers_out),
            "answers_out": answers_out,
            **_neighbours(self._store.dates, day.date),
        }

    def _players(self, day: Day, answers_out: bool) -> list[Markup]:
        """The latest day's are on several pages, and hints take time to work out."""
        if day.date == self._store.dates[-1]:
            self._latest_players = self._latest_players or self._new_players(day, answers_out)
            return self._latest_players
        return self._new_players(day, answers_out)

    def _new_players(self, day: Day, answers_out: bool) -> list[Markup]:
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

    def render(
        self, template: str, root: str = "", address: str | None = None, **values: Any
    ) -> str:
        """`root` leads to the top folder. A page with no `address` is not for search engines."""
        return self.web.render(
            template,
            root=root,
            address=address,
            site=self._site,
            assets={role: name for role, (name, _) in self.assets.items()},
            picture_name=picture_name,
            month_page=month_page,
            save_key=save_key,
            **values,
        )


def _neighbours(dates: Sequence[date], day: date) -> dict[str, date | None]:
    place = bisect_left(dates, day)
    return {
        "earlier": dates[place - 1] if place else None,
        "later": dates[place + 1] if place + 1 < len(dates) else None,
    }
