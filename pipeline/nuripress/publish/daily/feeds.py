"""The recent days as Atom and as JSON Feed 1.1. Neither depends on when it is written."""

import json
import re
import uuid
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from xml.etree import ElementTree

from nuripress.publish.daily.pages import SitePages, picture_name
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.store import Day

FEED_DAYS = 30
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class _FeedItem:
    id: str
    title: str
    summary: str
    html: str
    url: str
    published: str


class Feeds:
    def __init__(self, series: Series, pages: SitePages) -> None:
        self._series = series
        self._config = series.config
        self._id = uuid.UUID(series.store.state.id)
        self._author = self._config.author or self._config.title
        self._language = pages.web.wording.say("language")
        recent = reversed(series.store.dates[-FEED_DAYS:])
        self._entries = [self._entry(series.store.day(day), pages) for day in recent]

    def _entry(self, day: Day, pages: SitePages) -> _FeedItem:
        return _FeedItem(
            id=uuid.uuid5(self._id, str(day.date)).urn,
            title=pages.headline(day),
            summary="; ".join(map(pages.web.caption, day.records)),
            html=pages.entry(day),
            url=f"{self._config.base_url}{day.date}/",
            published=self._dawn(day.date),
        )

    def _dawn(self, day: date) -> str:
        """The first moment of a day. By way of UTC, as some clocks jump over midnight."""
        zone = self._config.zone
        return datetime.combine(day, time(), zone).astimezone(UTC).astimezone(zone).isoformat()

    def atom(self) -> bytes:
        config, entries = self._config, self._entries
        feed = ElementTree.Element(
            "feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": self._language}
        )
        _add(feed, "id", self._id.urn)
        _add(feed, "title", config.title, type="text")
        if config.description:
            _add(feed, "subtitle", config.description, type="text")
        # An empty feed has had no news since today began; `start` would lie in the future.
        _add(feed, "updated", entries[0].published if entries else self._dawn(self._series.today))
        _add(_add(feed, "author"), "name", self._author)
        _add(
            feed, "link", rel="self", type="application/atom+xml", href=f"{config.base_url}atom.xml"
        )
        _add(feed, "link", rel="alternate", type="text/html", href=config.base_url)
        feed.extend(map(_atom_entry, entries))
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
            "items": list(map(_json_item, self._entries)),
        }
        return json.dumps(feed, ensure_ascii=False, indent=1) + "\n"


def _add(
    parent: ElementTree.Element, tag: str, text: str | None = None, /, **attributes: str
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = text and _NOT_IN_XML.sub("", text)
    return element


def _atom_entry(entry: _FeedItem) -> ElementTree.Element:
    element = ElementTree.Element("entry")
    _add(element, "id", entry.id)
    _add(element, "title", entry.title, type="text")
    _add(element, "published", entry.published)
    _add(element, "updated", entry.published)
    _add(element, "link", rel="alternate", type="text/html", href=entry.url)
    _add(element, "link", rel="enclosure", type="image/png", href=entry.url + picture_name(1))
    _add(element, "summary", entry.summary, type="text")
    _add(element, "content", entry.html, type="html")
    return element


def _json_item(entry: _FeedItem) -> dict[str, object]:
    return {
        "id": entry.id,
        "url": entry.url,
        "title": entry.title,
        "summary": entry.summary,
        "content_html": entry.html,
        "image": entry.url + picture_name(1),
        "date_published": entry.published,
        "attachments": [
            {"url": f"{entry.url}puzzles.pdf", "mime_type": "application/pdf"},
            {"url": f"{entry.url}puzzles.json", "mime_type": "application/json"},
        ],
    }
