"""The lines of one language, and how their names are filled in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from nuripress.formats.yaml_tree import parse_yaml
from nuripress.phrase import OneOf, Phrase
from nuripress.puzzle import Deduction, Level
from nuripress.resources import TEMPLATES

if TYPE_CHECKING:
    from babel import Locale

LANGUAGES = TEMPLATES / "wording"
NAME = re.compile(r"\{(\w+)\}")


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

    def say(self, key: str, /, **names: Any) -> str:
        """The line under `key` with its names filled in, in the plural form that `count` takes."""
        line = self.part(key)
        if isinstance(line, Mapping):
            line = line.get(self.locale.plural_form(names["count"]), line["other"])
        return self.fill(line, **names)

    def fill(self, line: str, /, **names: object) -> str:
        return NAME.sub(lambda name: self.render(names.get(name[1], name[0])), line)

    def render(self, value: object) -> str:
        """A Phrase, or any value that one may hold, in this language."""
        if isinstance(value, Phrase):
            return self.say(value.key, **value.names)
        if not isinstance(value, list | tuple):
            return str(value)
        from babel.lists import format_list

        items = [self.render(item) for item in value]
        return format_list(items, "or" if isinstance(value, OneOf) else "standard", self.locale)

    @cached_property
    def locale(self) -> "Locale":
        """The language's plural rules, lists and calendar."""
        from babel import Locale, UnknownLocaleError

        language = self.tree["language"]
        # Our English is British, with no comma before "and".
        for tag in ["en-GB"] if language == "en" else [language, language.split("-")[0]]:
            try:
                return Locale.parse(tag, sep="-")
            except (UnknownLocaleError, ValueError):
                continue
        return english().locale

    def level(self, level: Level | None) -> str:
        return self.say(f"levels.{level or 'ungraded'}")

    def kind(self, kind: str) -> str:
        return self.say(f"kinds.{kind}.title")

    def sentence(self, kind: str, step: Deduction) -> str:
        """What a step of a solution says: the user's sentence for its technique, or ours."""
        line = self.tree.get("techniques", {}).get(kind, {}).get(step.technique)
        if line is None or not set(NAME.findall(line)) <= step.facts.keys():
            return step.text
        facts = {name: self._translated(str(fact)) for name, fact in step.facts.items()}
        return self.fill(line, **facts)

    def _translated(self, fact: str) -> str:
        """A fact may hold words of ours, such as a colour or the rule that would break."""
        phrases: Mapping[str, str] = self.tree.get("phrases", {})
        longest_first = sorted(phrases, key=len, reverse=True)
        pattern = "|".join(rf"\b{re.escape(phrase)}\b" for phrase in longest_first)
        return re.sub(pattern, lambda found: phrases[found[0]], fact) if phrases else fact


@cache
def packaged(language: str) -> Wording:
    path = LANGUAGES / f"{language}.yaml"
    return Wording(parse_yaml(path.read_text(encoding="utf-8"), str(path)))


def english() -> Wording:
    return packaged("en")
