"""The parts of a site that belong to no day: learn pages, the owner's pages, embeds, the sitemap.

Release 1 wrote none of them, so an owner may have a file of their own at one of these addresses.
It is left alone.
"""

import logging
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from nuripress.errors import InputError, WorkError
from nuripress.kinds.registry import KINDS
from nuripress.publish.daily.folder import names_in
from nuripress.publish.daily.learn import teaching
from nuripress.publish.daily.pages import SitePages
from nuripress.publish.daily.report import cause_of
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.sitemap import addresses_of, sitemap, sitemap_index
from nuripress.publish.daily.store import Day

_SIGN = re.compile(
    rb'"generator" content="nuripress"|<!-- nuripress -->|// Keeps .* nuripress site'
)
"""Every file that is written here names its maker."""

log = logging.getLogger(__name__)


class Surroundings:
    def __init__(self, series: Series, pages: SitePages, days: Sequence[Day]) -> None:
        """`days` are those that this run draws."""
        self._series, self._pages, self._days = series, pages, days
        self._public = series.store.folder.public
        known = {slot.recipe().kind for slot in series.config.schedule.slots}
        known |= {record.puzzle.kind for day in days for record in day.records}
        known |= names_in(self._public / "learn")
        self.kinds = [kind.name for kind in KINDS if kind.name in known]

    def draw_learn_pages(self, *, again: bool) -> list[WorkError]:
        """Returns what went wrong: lessons need the solver, but the day must go out without it."""
        pages, problems = self._pages, []
        for kind in self.kinds:
            address = f"learn/{kind}/"
            path = self._public / (name := f"{address}index.html")
            try:
                if again or not path.exists() or b"</html>" not in path.read_bytes()[-1024:]:
                    values = teaching(pages.web, kind)
                    self._write(name, pages.page("learn.html", address, kind=kind, **values))
            except (InputError, OSError):
                raise
            except Exception as error:
                problems.append(WorkError(f"{path} could not be drawn: {cause_of(error)}"))
        self._write("learn/index.html", pages.page("learn-index.html", "learn/", kinds=self.kinds))
        return problems

    def draw_plain_pages(self) -> None:
        pages, state = self._pages, self._series.store.state
        for page in pages.own:
            for name, content in page.pictures:
                self._series.store.folder.write(self._public / name, content)
            if not self._write(page.address, pages.page("own-page.html", page.address, page=page)):
                log.warning(
                    "%s is not ours; move it away to have the page.", self._public / page.address
                )
        listed = [page.address for page in pages.own]
        for name in set(state.pages).difference(listed):
            if self._is_free(name):
                (self._public / name).unlink(missing_ok=True)
        state.pages = listed
        # A server shows it at any address, so its links start from the top of the host.
        self._write(
            "404.html", pages.render("404.html", urlsplit(self._series.config.base_url).path)
        )
        self._write("offline.html", pages.render("offline.html"))
        self._write("service-worker.js", pages.web.source("site/service-worker.js"))

    def draw_embeds(self, latest: Day | None, *, answers_out: bool) -> None:
        """A page for each slot. Once there, it goes on showing a puzzle of the latest day."""
        most = max(map(len, [*self._series.config.schedule.week, latest.records if latest else ()]))
        slot = 1
        while slot <= most or (self._public / _embed_name(slot)).exists():
            self._write(_embed_name(slot), self._pages.embed(latest, slot, answers_out=answers_out))
            slot += 1

    def draw_sitemap(self, *, again: bool) -> None:
        base_url, dates = self._series.config.base_url, self._series.store.dates
        years = {month.year: f"sitemap-{month.year}.xml" for month in self._pages.months}
        changed = {day.date.year for day in self._days}
        for year, name in years.items():
            if again or year in changed or not (self._public / name).exists():
                self._write(name, sitemap(base_url, addresses_of(year, dates)))
        learn = (f"learn/{kind}/" for kind in self.kinds)
        others = ["", "archive/", "learn/", *learn, *(page.address for page in self._pages.own)]
        self._write("sitemap-pages.xml", sitemap(base_url, others))
        self._write("sitemap.xml", sitemap_index(base_url, ["sitemap-pages.xml", *years.values()]))

    def _write(self, name: str, content: str) -> bool:
        if is_free := self._is_free(name):
            self._series.store.folder.write(self._public / name, content)
        return is_free

    def _is_free(self, name: str) -> bool:
        path = self._public / name
        data = path.read_bytes() if path.exists() else b""
        return not data.strip(b"\0") or bool(_SIGN.search(data))


def _embed_name(slot: int) -> str:
    return "embed.html" if slot == 1 else f"embed-{slot}.html"
