"""Which stored puzzles belong to which section, however the sections have been moved about.

A made section is known by its code and options, which each record's origin holds. Sections alike
in those are told apart by the name of their stream, and matched by title, count and order.
"""

import itertools
import json
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from nuripress.batch.options import options_of
from nuripress.batch.plan import is_drawn, new_code
from nuripress.publish.book.config import BookConfig, Section
from nuripress.publish.book.store import BookStore, Stored

log = logging.getLogger(__name__)

IMPORTED = "guest"
"""The field that marks a record as taken `from` a file, whatever its origin says."""
SECTION_TITLE = "section"
"""The field that holds the title of a duplicate section."""

_Key = tuple[str, str, str]
"""A code, a kind and options."""
_Shelf = Mapping[str, Sequence[Stored]]
"""The stored puzzles of one key, by the name of their stream."""


@dataclass(frozen=True)
class Stream:
    """The draws of one made section, and those of them that are stored, in the store's order."""

    section: Section
    code: str
    name: str
    stored: Sequence[Stored]
    duplicate_section: bool


def streams_of(config: BookConfig, store: BookStore) -> dict[int, Stream]:
    """The stream of each made section, by its index."""
    made = {index: each for index, each in enumerate(config.sections) if not each.source}
    shelves: dict[_Key, dict[str, list[Stored]]] = defaultdict(lambda: defaultdict(list))
    for each in store.stored:
        if (origin := each.record.origin) and not each.record.extra.get(IMPORTED):
            key = _key(origin.code, each.record.puzzle.kind, origin.options)
            shelves[key][str(origin.options.get("stream", ""))].append(each)
    code = config.code or _unnamed_code(list(made.values()), shelves)
    alike: dict[_Key, dict[int, Section]] = defaultdict(dict)
    for index, section in made.items():
        alike[_key_of(section, section.code or code)][index] = section
    return {
        index: Stream(made[index], key[0], name, shelves[key][name], len(sections) > 1)
        for key, sections in alike.items()
        for index, name in _names(sections, shelves[key], store.titles).items()
    }


def draw_number(stored: Stored) -> int:
    return stored.record.origin.index if stored.record.origin else -1


def _key(code: str, kind: str, options: Mapping[str, Any]) -> _Key:
    rest = {name: value for name, value in options.items() if name != "stream"}
    return code, kind, json.dumps(rest, sort_keys=True)


def _key_of(section: Section, code: str) -> _Key:
    return _key(code, section.kind, options_of(section.recipe()))


def _printed(stored: Iterable[Stored]) -> int:
    return sum(each.in_book for each in stored)


def _unnamed_code(sections: Sequence[Section], shelves: Mapping[_Key, _Shelf]) -> str:
    """A book with no code keeps the one that it was last built with.

    The store may also hold codes that sections have, or once had, for themselves. The book's is
    the one under which most of the sections without a code find their puzzles.
    """
    if not (unnamed := [section for section in sections if not section.code]):
        return ""
    named = {section.code for section in sections}

    def claim(code: str) -> tuple[int, bool, bool]:
        keys = {_key_of(section, code) for section in unnamed}
        found = sum(any(map(_printed, shelves.get(key, {}).values())) for key in keys)
        return found, code not in named, is_drawn(code)

    code = max(dict.fromkeys(key[0] for key in shelves), key=claim, default=None)
    if code is not None and any(claim(code)):
        return code
    code = new_code()
    log.warning(
        "the config has no code, so the book's code is %s. A copy of the config without its"
        " puzzles.json will make other puzzles, unless you add `code: %s` to it.",
        *(code, code),
    )
    return code


def _names(
    sections: Mapping[int, Section], shelf: _Shelf, titles: Mapping[str, str]
) -> dict[int, str]:
    def titles_of(stored: Sequence[Stored]) -> list[object]:
        noted = [titles[each.fingerprint] for each in stored if each.fingerprint in titles]
        return [*noted] or [stored[0].record.extra.get(SECTION_TITLE)]

    likenesses: tuple[Callable[[Section, Sequence[Stored]], bool], ...] = (
        lambda section, stored: bool(section.title) and section.title in titles_of(stored),
        lambda section, stored: _printed(stored) == section.count,
        lambda section, stored: True,
    )
    names: dict[int, str] = {}
    for alike, (index, section) in itertools.product(likenesses, sections.items()):
        for name, stored in shelf.items():
            if index not in names and name not in names.values() and alike(section, stored):
                names[index] = name
    unused = (name for number in itertools.count(1) if (name := f"book/{number}") not in shelf)
    return {index: names[index] if index in names else next(unused) for index in sections}
