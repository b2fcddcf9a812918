"""The pages of a book that are words: front matter, and the openings of parts."""

import re
from collections.abc import Sequence

from nuripress.publish.book.config import BookConfig
from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.cards import Numbered
from nuripress.publish.typeset.typesetter import Data
from nuripress.puzzle import Level, Record, answer_grids
from nuripress.wording.lines import Wording


def paragraphs(text: str) -> list[str]:
    """Paragraphs are parted by an empty line, and a lone line break is a space."""
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]


def series_line(config: BookConfig, wording: Wording) -> str:
    """The series and the volume, or whichever of them the book has."""
    if not config.volume:
        return config.series
    key = "book.series_volume" if config.series else "book.volume"
    return wording.say(key, series=config.series, volume=config.volume)


def title_page(config: BookConfig, wording: Wording, kind: str) -> Data:
    """The title, over the answer of an example as an ornament."""
    lines = {"title": config.title, "subtitle": config.subtitle, "author": config.author}
    lines |= {"series": series_line(config, wording), "publisher": config.publisher}
    return {"sort": "title", **lines, "ornament": _ornament(kind)}


def copyright_page(config: BookConfig, wording: Wording, kinds: Sequence[str]) -> Data:
    """The notice, and the credit for each kind."""
    notice = [wording.say("book.rights")]
    if config.author:
        notice.insert(0, wording.say("book.copyright", year=config.year, author=config.author))
    lines = [
        *(notice if config.copyright is None else paragraphs(config.copyright)),
        wording.say("book.publisher", publisher=config.publisher) if config.publisher else "",
        wording.say("book.isbn", isbn=config.isbn) if config.isbn else "",
        wording.say("book.promise"),
        " ".join(wording.say(f"kinds.{kind}.credit") for kind in kinds),
    ]
    printed = [" ".join(line.split()) for line in lines if line.strip()]
    return {"sort": "copyright", "title": config.title, "lines": printed}


def opening(title: str, lines: Sequence[str], kind: str, level: Data | None = None) -> Data:
    """The right-hand page that opens a section, the hints or the answers."""
    ornament = _ornament(kind)
    return {"sort": "opening", "title": title, "lines": lines, "level": level, "ornament": ornament}


def section_title(wording: Wording, records: Sequence[Record]) -> str:
    """The title of a section that was given none."""
    sorts = {(record.puzzle.kind, record.difficulty) for record in records}
    kinds = {kind for kind, _ in sorts}
    if len(kinds) > 1:
        return wording.say("book.guests")
    kind, level = wording.kind(records[0].puzzle.kind), records[0].difficulty
    if len(sorts) > 1 or level is None:
        return kind
    return wording.say("book.section", level=wording.level(level), kind=kind)


def describe(wording: Wording, records: Sequence[Record]) -> str:
    """The kinds among `records`, and their size if they have but one."""
    kinds = dict.fromkeys(wording.kind(record.puzzle.kind) for record in records)
    (width, height), *others = {(record.puzzle.width, record.puzzle.height) for record in records}
    size = "" if others else wording.say("puzzle.size", width=width, height=height)
    return " · ".join(filter(None, (", ".join(kinds), size)))


def level_span(wording: Wording, records: Sequence[Record]) -> tuple[str, Level | None]:
    """The levels among `records` in words, and the level if they all have the same."""
    levels = [level for level in Level if any(record.difficulty == level for record in records)]
    if len(levels) > 1:
        names = {"easiest": wording.level(levels[0]), "hardest": wording.level(levels[-1])}
        return wording.say("cover.level_range", **names), None
    only = levels[0] if levels else None
    return wording.level(only), only


def numbers(wording: Wording, entries: Sequence[Numbered]) -> str:
    """Which puzzles `entries` are."""
    key = "book.puzzles" if len(entries) > 1 else "book.one_puzzle"
    return wording.say(key, first=entries[0].number, last=entries[-1].number)


def _ornament(kind: str) -> Sequence[str]:
    return answer_grids(*example(kind))[0].rows
