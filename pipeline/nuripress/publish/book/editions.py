"""A book's config, and the config of each of its editions."""

import re
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

from nuripress.errors import InputError
from nuripress.formats.config import load_config
from nuripress.formats.yaml_tree import Items, Keys, Null
from nuripress.publish.book.config import PDFS, SHOP, STORE, BookConfig
from nuripress.wording.files import language_of

ConfigSource = Path | Mapping[str, Any]
"""A YAML file, or its keys. Paths among keys are relative to the working folder."""

MOST_EDITIONS = 20
_OF_THE_PUZZLES = ("code", "exclude", "editions")
_OF_A_SECTION = ("title", "per_page", "picture")
_OF_AN_ISBN = ("trim", "binding", "large_print", "language")
_NAME = re.compile(r"\w([\w .-]{0,58}\w)?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def load_editions(source: ConfigSource) -> dict[str, BookConfig]:
    """The book under the name "", then each of its editions under the name of its folder."""
    book = load_config(source, BookConfig)
    if len(book.editions) > MOST_EDITIONS:
        raise book.error("editions", f"a book may have at most {MOST_EDITIONS} editions.")
    found = {"": book}
    for name, keys in book.editions.items():
        _check_name(book, name, {other.casefold() for other in found})
        found[name] = _edition(book, name, Keys(0) if keys == "" else keys)
    return found


def lacks_own_words(edition: BookConfig, book: BookConfig) -> bool:
    """Whether as a book of its own it would draw on another language's word lists."""
    pairs = zip(edition.sections, book.sections, strict=True)
    return any(own.words_in != shared.words_in and not own.source for own, shared in pairs)


def _error(book: BookConfig, message: str, *keys: str) -> InputError:
    return InputError(": ".join(filter(None, (book.where("editions", *keys), message))))


def _check_name(book: BookConfig, name: str, others: set[str]) -> None:
    folded = name.casefold()
    if not _NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(folded):
        rule = "use up to 60 letters, digits and hyphens"
        raise _error(book, f"{name[:70]!r} cannot name an edition's folder; {rule}.", name)
    if folded in {*others, *PDFS, STORE, SHOP, "set-aside.jsonl"}:
        raise _error(book, f"the book's folder has another use for the name {name!r}.", name)


def _edition(book: BookConfig, name: str, keys: Any) -> BookConfig:
    if not isinstance(keys, Keys):
        raise _error(book, f"the edition {name} should hold keys, such as `trim: 8.5x11`.", name)
    for key in _OF_THE_PUZZLES:
        if key in keys:
            raise _error(book, f"`{key}` is the same in every edition; remove it.", name, key)
    if "sections" in keys and not _only_restyles(keys["sections"], len(book.sections)):
        raise _error(
            book,
            "every edition has the same puzzles. Its `sections` list the book's in order, each"
            " with only `title`, `per_page` or `picture`, or as {} for no change.",
            *(name, "sections"),
        )
    without = ["editions", "cover_size"]
    edition = _with_keys(book, keys, without)
    if "language" in keys and book.wording and _language(edition) != _language(book):
        without.append("wording")
    if any(getattr(edition, key) != getattr(book, key) for key in _OF_AN_ISBN):
        without.append("isbn")
    return _with_keys(book, keys, without)


def _with_keys(book: BookConfig, keys: Keys, without: Container[str]) -> BookConfig:
    """The book, `without` some of its own keys, and with an edition's laid over it."""
    return book.retyped(lambda ours: _overlaid(_overlaid(Keys(keys.line), ours, without), keys))


def _overlaid(under: Any, over: Any, without: Container[str] = ()) -> Any:
    """Mappings merge key by key, and lists of them item by item. An empty value changes nothing."""
    if isinstance(under, Keys) and isinstance(over, Keys):
        keys = Keys(under.line)
        keys.update(under)
        keys.lines = under.lines | over.lines
        for key, value in over.items():
            if key not in without and (value or not isinstance(value, Null)):
                keys[key] = _overlaid(under.get(key), value)
        return keys
    is_of_mappings = isinstance(under, Items) and under and isinstance(under[0], Keys)
    if is_of_mappings and isinstance(over, Items):
        items = Items([*map(_overlaid, under, over), *under[len(over) :]])
        items.lines = under.lines
        return items
    return over


def _language(config: BookConfig) -> str:
    return language_of(config.wording, config.language)


def _only_restyles(sections: Any, most: int) -> bool:
    return (
        isinstance(sections, Items)
        and len(sections) <= most
        and all(isinstance(each, Keys) and each.keys() <= {*_OF_A_SECTION} for each in sections)
    )
