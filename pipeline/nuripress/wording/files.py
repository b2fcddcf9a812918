"""A language's lines laid over the English ones, and a user's file over those."""

import difflib
import json
import logging
import re
import textwrap
import zlib
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from nuripress.errors import InputError, located
from nuripress.formats.text import read_small_text
from nuripress.formats.yaml_tree import Keys, parse_yaml
from nuripress.wording import release_1
from nuripress.wording.lines import LANGUAGES, NAME, Wording, english, is_prose, languages, packaged

_TAG = re.compile(r"([a-z]{2,3})((?:-[a-z0-9]{2,8})*)", re.ASCII | re.IGNORECASE)
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
_STAMP = "as_written"
_MOST_NAMED = 5

log = logging.getLogger(__name__)


def load_wording(path: str | PathLike[str] | None = None, language: str | None = None) -> Wording:
    """Our lines in `language`, or in the file's, with those that the file edits in their place."""
    if path is None and language is None:
        return english()
    theirs = _File(Path(path)) if path else None
    language = _tag(language, "the language") if language else theirs.language if theirs else "en"
    base = _packaged_for(language)
    if base is None and theirs is None:
        raise InputError(
            f"there is no wording in {language!r}; choose from {', '.join(languages())}, or give a"
            f" wording file. `nuripress init DIR --language {language}` writes one to translate."
        )
    own = dict(_lines(packaged(base).tree)) if base and base != "en" else {}
    lines = dict(_lines(english().tree))
    edited = theirs.edited if theirs else {}
    lacking: list[str] = []
    if theirs:
        lines |= {key: line for key, line in theirs.copied.items() if key.startswith("techniques.")}
        # A few edits to a language that we have are no translation.
        if base is None or (base == "en" and len(edited) > len(lines) / 2):
            lacking = theirs.lacking()
        theirs.warn(lacking)
    tree = _nested(lines | own | edited | {"language": language})
    parts = tree, frozenset(own | edited), frozenset(lacking), frozenset(edited)
    if theirs and "techniques" in tree:
        return release_1.OldWording(*parts, theirs.language if own else language)
    return Wording(*parts)


def config_wording(path: Path | None, language: str | None, place: str) -> Wording:
    """As `load_wording`. A fault of the language, but not of the file, is put at `place`."""
    with located(place):
        language_of(None, language)
    with located("" if path else place):
        return load_wording(path, language)


def _packaged_for(tag: str) -> str | None:
    """The language of ours that serves for a tag: `de` for `de-AT`."""
    return next((each for each in (tag, tag.split("-")[0]) if each in languages()), None)


def language_of(path: Path | None, language: str | None = None) -> str:
    """The tag of the language that `load_wording` would give."""
    return _tag(language, "the language") if language else _File(path).language if path else "en"


def whole_wording(language: str = "en") -> str:
    """Our lines for a user to edit, stamped so that a later release can tell what they did."""
    language = _tag(language, "the language")
    base = _packaged_for(language) or "en"
    digests = " ".join(_digest(*line) for line in _lines(packaged(base).tree))
    stamp = textwrap.indent(textwrap.fill(digests, 98), "  ")
    note = "# Leave this. It tells a later release which lines you have not edited."
    text = (LANGUAGES / f"{base}.yaml").read_text("utf-8")
    text = text.replace(f"\nlanguage: {base}", f"\nlanguage: {language}", 1)
    return f"{text}\n{note}\n{_STAMP}: >-\n{stamp}\n"


def _digest(key: str, line: object) -> str:
    return f"{zlib.crc32(json.dumps([key, line]).encode()):08x}"


class _File:
    """A user's wording file, sorted into lines that are edited, copied from us, or stale."""

    def __init__(self, path: Path) -> None:
        self._path = path
        tree = parse_yaml(read_small_text(path, "a wording file"), str(path))
        if not isinstance(tree, Keys):
            raise InputError(f"{path} line 1: a wording file holds keys with values: `key: value`.")
        place = f"{path} line {tree.lines.get('language')}: language"
        self.language = _tag(tree.pop("language", "en"), place)
        self._unedited = {*release_1.digests(), *str(tree.pop(_STAMP, "")).split()}
        self.edited: dict[str, Any] = {}
        self.copied: dict[str, Any] = {}
        self._stale: list[str] = []
        self._sort(_nested(dict(_lines(english().tree)) | release_1.old_lines()), tree, "")
        if _packaged_for(self.language) not in (None, "en"):
            self.edited = self._meant_unchanged() | self.edited

    def _meant_unchanged(self) -> dict[str, Any]:
        """The English lines that a translation counts on, though we have its language too."""
        ours = dict(_lines(english().tree))
        left = {key: line for key, line in self.copied.items() if key in ours}
        # Where no English sentence is left, a word such as "Expert" was chosen.
        meant = {} if any(is_prose(_text(line)) for line in left.values()) else left
        if any(key.startswith(("web.months.", "web.weekdays.")) for key in self.edited):
            dates = (key for key in ours if key.startswith("web.dates."))
            meant |= {key: left.get(key, ours[key]) for key in dates}
        return meant

    def _sort(self, ours: Mapping[str, Any], theirs: Keys, prefix: str) -> None:
        for name, line in theirs.items():
            key, place = prefix + name, f"line {theirs.lines[name]}"
            held = dict(_lines({key: line}))
            if held and all(_digest(*each) in self._unedited for each in held.items()):
                self.copied |= held
            elif name not in ours:
                nearest = difflib.get_close_matches(name[:80], list(ours), n=1, cutoff=0)[0]
                self._stale.append(
                    f"{place}: the nearest known key to {name[:80]!r} is {nearest!r}"
                )
            elif line == ours[name]:
                self.copied |= held
            elif _is_line(ours[name]):
                _check_shape(ours[name], line, f"{self._path} {place}: {name}")
                if unknown := sorted(_names(line) - _names(ours[name])):
                    known = ", ".join(sorted(_names(ours[name]))) or "no names"
                    self._stale.append(f"{place}: {name} can use {known}, but not {unknown[0]}")
                else:
                    self.edited[key] = line
            elif isinstance(line, Keys):
                self._sort(ours[name], line, f"{key}.")
            else:
                raise InputError(f"{self._path} {place}: {name} should hold keys: `key: value`.")

    def lacking(self) -> list[str]:
        """The lines that are still English."""
        return [
            key
            for key, line in _lines(english().tree)
            if key not in self.edited and key != "language"
            if key not in self.copied or is_prose(_text(line))
        ]

    def warn(self, lacking: list[str]) -> None:
        if lacking and any(key.startswith(release_1.GROUPS) for key in self.edited):
            # Its steps are translated under release 1's keys, so count those.
            old = (key for key in self.copied if key.startswith(release_1.GROUPS))
            lacking = [key for key in lacking if not key.startswith(release_1.SUCCESSORS)]
            lacking += (key for key in old if is_prose(self.copied[key]))
        counts = [
            f"{len(found)} {what} line{'s' * (len(found) > 1)}, {fate}"
            f" ({'; '.join(found[:_MOST_NAMED])}{'; …' * (len(found) > _MOST_NAMED)})"
            for found, what, fate in (
                (lacking, "untranslated", "left in English"),
                (self._stale, "stale", "not used"),
            )
            if found
        ]
        if counts:
            log.warning("%s has %s.", self._path, ", and ".join(counts))


def _tag(text: object, subject: str) -> str:
    if not (found := isinstance(text, str) and _TAG.fullmatch(text.strip().replace("_", "-"))):
        raise InputError(f"{subject} should be a tag such as de or pt-BR.")
    parts = (part.upper() if len(part) == 2 else part for part in found[2].split("-"))
    return found[1].lower() + "-".join(parts)


def _is_line(value: object) -> bool:
    """Whether it is a text, a list or a set of plural forms, and not a group of lines."""
    return not isinstance(value, Mapping) or ("other" in value and value.keys() <= _PLURAL_FORMS)


def _lines(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in tree.items():
        if _is_line(value):
            yield prefix + name, value
        else:
            yield from _lines(value, f"{prefix}{name}.")


def _nested(lines: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, line in lines.items():
        group = tree
        *path, name = key.split(".")
        for step in path:
            group = group.setdefault(step, {})
        group[name] = line
    return tree


def _text(line: Any) -> str:
    if isinstance(line, str):
        return line
    return " ".join(line.values() if isinstance(line, Mapping) else line)


def _names(line: Any) -> set[str]:
    """A list is printed as it stands, so braces in one are no names."""
    names = [] if isinstance(line, list) else NAME.findall(_text(line))
    return {f"{{{name}}}" for name in names + ["count"] * isinstance(line, Mapping)}


def _check_shape(ours: Any, theirs: Any, subject: str) -> None:
    if isinstance(ours, list):
        if not isinstance(theirs, list) or not all(isinstance(line, str) for line in theirs):
            raise InputError(f"{subject} should be a list of lines, each starting with `- `.")
    elif isinstance(theirs, Mapping) and "{count}" in _names(ours):
        if not _is_line(theirs) or not all(isinstance(line, str) for line in theirs.values()):
            forms = "zero, one, two, few or many"
            raise InputError(f"{subject} should have the form `other:`, and may have {forms}.")
    elif not isinstance(theirs, str):
        raise InputError(f'{subject} should be text (put it in "quotes").')
