"""The sitemap: an index, and a file for each year, so that a night writes no more than one year."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from operator import attrgetter
from urllib.parse import quote
from xml.sax.saxutils import escape

_HEAD = '<?xml version="1.0" encoding="utf-8"?>\n<!-- nuripress -->\n'
_NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"


def sitemap_index(base_url: str, names: Iterable[str]) -> str:
    return _document("sitemapindex", "sitemap", base_url, names)


def sitemap(base_url: str, addresses: Iterable[str]) -> str:
    return _document("urlset", "url", base_url, addresses)


def addresses_of(year: int, dates: Sequence[date]) -> list[str]:
    """The calendars and days of a year."""
    first, end = (find(dates, year, key=attrgetter("year")) for find in (bisect_left, bisect_right))
    months = dict.fromkeys(f"archive/{day:%Y-%m}/" for day in dates[first:end])
    return [*months, *(f"{day}/" for day in dates[first:end])]


def _document(root: str, item: str, base_url: str, addresses: Iterable[str]) -> str:
    lines = (f"<{item}><loc>{escape(base_url + quote(a))}</loc></{item}>\n" for a in addresses)
    return f'{_HEAD}<{root} xmlns="{_NAMESPACE}">\n{"".join(lines)}</{root}>\n'
