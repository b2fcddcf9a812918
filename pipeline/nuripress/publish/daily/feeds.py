"""The recent days as Atom and as JSON Feed 1.1. Neither depends on when it is written."""

import json
import re
import uuid
from datetime import UTC, date, datetime, time
from typing import Any, cast
from xml.etree import ElementTree

from nuripress.publish.daily.pages import SitePages, picture_name
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import Day

FEED_DAYS = 30
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Feeds:
    def __init__(self, series: Series, pages: SitePages) -> None:
        self._series = series
        self._config = series.config
        self._id = cast(uuid.UUID, series.store.state.id)
        self._author = self._config.author or self._config.title
        self._language = pages.web.wording.say("language")
        recent = series.archive.days(reversed(series.store.dates[-FEED_DAYS:]))
        self._items = [self._item(day, pages) for day in recent]

    def _item(self, day: Day, pages: SitePages) -> dict[str, Any]:
        """A day as JSON Feed has it. Its Atom entry is made from this."""
        url = f"{self._config.base_url}{day.date}/"
        return {
            "id": uuid.uuid5(self._id, str(day.date)).urn,
            "url": url,
            "title": pages.headline(day),
            "summary": "; ".join(map(pages.web.caption, day.records)),
            "content_html": pages.entry(day),
            "image": url + picture_name(1),
            "date_published": self._dawn(day.date),
            "attachments": [
                {"url": f"{url}puzzles.pdf", "mime_type": "application/pdf"},
                {"url": f"{url}puzzles.json", "mime_type": "application/json"},
            ],
        }

    def _dawn(self, day: date) -> str:
        """The first moment of a day. By way of UTC, as some clocks jump over midnight."""
        zone = self._config.zone
        return datetime.combine(day, time(), zone).astimezone(UTC).astimezone(zone).isoformat()

    def atom(self) -> bytes:
        config, items = self._config, self._items
        feed = ElementTree.Element(
            "feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": self._language}
        )
        _add(feed, "id", self._id.urn)
        _add(feed, "title", config.title, type="text")
        if config.description:
            _add(feed, "subtitle", config.description, type="text")
        # An empty feed has had no news since today began; `start` would lie in the future.
        updated = items[0]["date_published"] if items else self._dawn(self._series.today)
        _add(feed, "updated", updated)
        _add(_add(feed, "author"), "name", self._author)
        _add(
            feed, "link", rel="self", type="application/atom+xml", href=f"{config.base_url}atom.xml"
        )
        _add(feed, "link", rel="alternate", type="text/html", href=config.base_url)
        for item in items:
            entry = _add(feed, "entry")
            _add(entry, "id", item["id"])
            _add(entry, "title", item["title"], type="text")
            _add(entry, "published", item["date_published"])
            _add(entry, "updated", item["date_published"])
            _add(entry, "link", rel="alternate", type="text/html", href=item["url"])
            _add(entry, "link", rel="enclosure", type="image/png", href=item["image"])
            _add(entry, "summary", item["summary"], type="text")
            _add(entry, "content", item["content_html"], type="html")
        ElementTree.indent(feed)
        document: bytes = ElementTree.tostring(feed, encoding="utf-8", xml_declaration=True)
        return document + b"\n"

    def json(self) -> str:
        config = self._config
        feed = {
            "version": "https://jsonfeed.org/version/1.1",
            "title": config.title,
            **({"description": config.description} if config.description else {}),
            "home_page_url": config.base_url,
            "feed_url": f"{config.base_url}feed.json",
            "authors": [{"name": self._author}],
            "language": self._language,
            "items": self._items,
        }
        return json.dumps(feed, ensure_ascii=False, indent=1) + "\n"


def _add(
    parent: ElementTree.Element, tag: str, text: str | None = None, /, **attributes: str
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = text and _NOT_IN_XML.sub("", text)
    return element
