"""All printed wording: ours, with a user's file laid over it."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from nuripress.errors import InputError
from nuripress.formats.small_text import read_small_text
from nuripress.formats.yaml_tree import Keys, parse_yaml
from nuripress.kinds.registry import KINDS
from nuripress.puzzle import Deduction, Level
from nuripress.resources import TEMPLATES

WORDING = TEMPLATES / "wording.yaml"
_NAME = re.compile(r"\{(\w+)\}")
_TECHNIQUES, _PHRASES = "techniques", "phrases"
_JOINERS = (
    *("That would make", "then", "painted", "white", "in", "circle", "triangle"),
    *("row", "column", "on its way from", "the circle in", "the S in", "the G in"),
    *("first", "second", "painted in the first grid", "painted in the second grid"),
    *("white in the first grid", "white in the second grid"),
    *("a clue of the first grid", "a clue of the second grid", "word", "word through the", "or"),
)


@dataclass(frozen=True)
class Wording:
    """Lines by dotted key, such as `book.contents`."""

    tree: Mapping[str, Any]

    def part(self, key: str) -> Any:
        """The line, list or mapping under `key`, with no name filled in."""
        found: Any = self.tree
        for step in key.split("."):
            found = found[step]
        return found

    def say(self, key: str, /, **names: object) -> str:
        """The line under `key`, with its names filled in."""
        return filled(self.part(key), names)

    def level(self, level: Level | None) -> str:
        return self.say(f"levels.{level or 'ungraded'}")

    def kind(self, kind: str) -> str:
        return self.say(f"kinds.{kind}.title")

    def sentence(self, kind: str, step: Deduction) -> str:
        """What a step of a solution says: the user's sentence for its technique, or ours."""
        line = self.tree.get(_TECHNIQUES, {}).get(kind, {}).get(step.technique)
        if line is None or not set(_NAME.findall(line)) <= step.facts.keys():
            return step.text
        return filled(
            line, {name: self._translated(str(fact)) for name, fact in step.facts.items()}
        )

    def _translated(self, fact: str) -> str:
        """A fact may hold words of ours, such as a colour or the rule that would break."""
        phrases: Mapping[str, str] = self.tree.get(_PHRASES, {})
        longest_first = sorted(phrases, key=len, reverse=True)
        pattern = "|".join(rf"\b{re.escape(phrase)}\b" for phrase in longest_first)
        return re.sub(pattern, lambda found: phrases[found[0]], fact) if phrases else fact


def load_wording(path: Path | None = None) -> Wording:
    """Our wording, with whatever the file at `path` says in its place."""
    if path is None:
        return Wording(_ours())
    theirs = _read(path)
    if not isinstance(theirs, Keys):
        raise InputError(f"{path} line 1: a wording file holds keys with values, as `key: value`.")
    ours = _ours() | ({_TECHNIQUES: _sentences()} if _TECHNIQUES in theirs else {})
    # Any words that a fact may hold can be listed, so these keys are not checked.
    phrases = theirs.get(_PHRASES)
    ours[_PHRASES] = {key: key for key in phrases if key} if isinstance(phrases, Keys) else {}
    tree = _merged(ours, theirs, path)
    if not re.fullmatch("[A-Za-z]{2,3}", tree["language"]):
        place = f"{path} line {theirs.lines['language']}"
        raise InputError(f"{place}: language should be two or three letters, such as de.")
    return Wording(tree)


def whole_wording() -> str:
    """The text of our wording file with every technique's sentence added, for a translator."""
    flaws = [flaw for kind in KINDS for flaw in getattr(kind.module("ladder"), "FLAWS", ())]
    pieces = [piece.strip(" ,") for flaw in flaws for piece in _NAME.split(flaw)[::2]]
    added = {
        "The sentences of walk-throughs and hints.": {_TECHNIQUES: _sentences()},
        "Words that fill the names in those sentences. Translate what follows each colon.": {
            _PHRASES: {phrase: phrase for phrase in (*_JOINERS, *pieces) if phrase}
        },
    }
    return WORDING.read_text(encoding="utf-8") + "".join(
        f"\n# {note}\n{yaml.safe_dump(part, sort_keys=False, allow_unicode=True, width=100)}"
        for note, part in added.items()
    )


def filled(line: str, names: Mapping[str, object]) -> str:
    return _NAME.sub(lambda name: str(names.get(name[1], name[0])), line)


def _read(path: Path) -> Any:
    return parse_yaml(read_small_text(path, "a wording file"), str(path))


@cache
def _ours() -> dict[str, Any]:
    return dict(_read(WORDING))


def _sentences() -> dict[str, dict[str, str]]:
    return {
        kind.name: {technique.name: technique.sentence for technique in kind.ladder}
        for kind in KINDS
    }


def _merged(ours: Mapping[str, Any], theirs: Keys, path: Path) -> dict[str, Any]:
    tree = dict(ours)
    for key, value in theirs.items():
        place = f"{path} line {theirs.lines[key]}"
        if key not in ours:
            nearest = difflib.get_close_matches(key[:80], list(ours), n=1, cutoff=0)
            hint = f" The nearest known key is {nearest[0]!r}." if nearest else ""
            raise InputError(f"{place}: unknown key {key!r}.{hint}")
        if not isinstance(ours[key], Mapping):
            tree[key] = _checked(ours[key], value, f"{place}: {key}")
        elif isinstance(value, Keys):
            tree[key] = _merged(ours[key], value, path)
        else:
            raise InputError(f"{place}: {key} should hold keys with values, as `key: value`.")
    return tree


def _checked(ours: Any, theirs: Any, subject: str) -> Any:
    if isinstance(ours, list):
        if not isinstance(theirs, list) or not all(isinstance(line, str) for line in theirs):
            raise InputError(f"{subject} should be a list of lines, each starting with `- `.")
        return theirs
    if not isinstance(theirs, str):
        raise InputError(f'{subject} should be text (put it in "quotes").')
    known = set(_NAME.findall(ours))
    if unknown := sorted(set(_NAME.findall(theirs)) - known):
        names = ", ".join(f"{{{name}}}" for name in sorted(known)) or "no names"
        raise InputError(f"{subject} cannot use {{{unknown[0]}}}; it can use {names}.")
    return theirs
