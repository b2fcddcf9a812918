"""The lines of one language, and how their names are filled in."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nuripress.phrase import Joined, OneOf, Phrase
from nuripress.puzzle import Deduction, Explanation, Hint, Level, Puzzle
from nuripress.resources import TEMPLATES

if TYPE_CHECKING:
    from babel import Locale

LANGUAGES = TEMPLATES / "wording"
NAME = re.compile(r"\{(\w+)\}")
_SKELETONS = {"short_date": "MMMMd", "month": "yMMMM"}


@dataclass(frozen=True)
class Wording:
    """Lines by dotted key, such as `book.contents`."""

    tree: Mapping[str, Any]
    own: frozenset[str] = frozenset()
    """The keys whose lines are not our English."""
    lacking: frozenset[str] = frozenset()
    """The keys that a translation has left in English."""
    edited: frozenset[str] = frozenset()
    """The keys whose lines are a user's."""

    @property
    def language(self) -> str:
        """The language without its region: `de` for `de-AT`."""
        return str(self.tree["language"]).split("-")[0]

    def part(self, key: str) -> Any:
        """The line, list or mapping under `key`, with no name filled in."""
        found: Any = self.tree
        for step in key.split("."):
            found = found[step]
        return found

    def say(self, key: str, /, **names: Any) -> str:
        """The line under `key` with its names filled in, in the plural form that `count` takes."""
        if self.lacking and self._has_gap(Phrase(key, names)):
            return english().say(key, **names)  # Rather than a sentence in two languages.
        line = self.part(key)
        if isinstance(line, Mapping):
            form, names["count"] = self._plural(names["count"])
            line = line.get(form, line["other"])
        return self.fill(line, **names)

    def _has_gap(self, value: object) -> bool:
        if isinstance(value, Phrase):
            used = [value.names.get(name) for name in NAME.findall(str(self.part(value.key)))]
            return value.key in self.lacking or self._has_gap(used)
        value = value.values if isinstance(value, Joined) else value
        return isinstance(value, list | tuple) and any(map(self._has_gap, value))

    def _plural(self, count: int) -> tuple[str, str]:
        """The form that a count takes, and its digits."""
        if self.tree["language"] == "en":  # Loading Babel would slow every `solve`.
            return "one" if count == 1 else "other", f"{count:,}"
        from babel.numbers import format_decimal

        return self.locale.plural_form(count), format_decimal(count, locale=self.locale)

    def fill(self, line: str, /, **names: object) -> str:
        return NAME.sub(lambda name: self.render(names.get(name[1], name[0])), line)

    def render(self, value: object) -> str:
        """A Phrase, or any value that one may hold, in this language."""
        if isinstance(value, Phrase):
            return self.say(value.key, **value.names)
        if isinstance(value, Joined):
            return value.separator.join(map(self.render, value.values))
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

    def calendar(self, names: str, context: str = "stand-alone") -> dict[str, str]:
        """The `months` or `weekdays` by their English keys. Some change their form in a date."""
        keys, known = (
            (locale.months if names == "months" else locale.days)[context]["wide"]
            for locale in (english().locale, self.locale)
        )
        ours = {keys[at].lower(): known[at] for at in sorted(known)}
        return ours | dict(self.tree["web"].get(names, {}))

    def dated(self, day: date, form: str) -> str:
        """A date in one of the forms under `web.dates`, or as is usual in the language."""
        from babel.dates import format_date, format_skeleton

        key = f"web.dates.{form}"
        is_worded = any(own.startswith((key, "web.months.", "web.weekdays.")) for own in self.own)
        if self.locale != english().locale and not is_worded and form != "weekday":
            if form == "date":
                return format_date(day, "full", self.locale)
            return format_skeleton(_SKELETONS[form], day, locale=self.locale)
        line = self.part(key)
        context = "format" if "{day}" in line else "stand-alone"
        weekday = [*self.calendar("weekdays", context).values()][day.weekday()]
        month = [*self.calendar("months", context).values()][day.month - 1]
        number = self.say("web.dates.first_day") if day.day == 1 else day.day
        return self.fill(line, weekday=weekday, day=number, month=month, year=day.year)

    def short_weekday(self, day: date) -> str:
        """What heads a column of the calendar."""
        if any(key.startswith(("web.dates.weekday", "web.weekdays.")) for key in self.edited):
            return self.dated(day, "weekday")[:3]
        return str(self.locale.days["stand-alone"]["abbreviated"][day.weekday()])

    def level(self, level: Level | None) -> str:
        return self.say(f"levels.{level or 'ungraded'}")

    def kind(self, kind: str) -> str:
        return self.say(f"kinds.{kind}.title")

    def rules(self, kind: str, puzzles: Iterable[Puzzle]) -> list[str]:
        """A kind's rules, with that of the question mark only if one of `puzzles` has one."""
        rules, extra = f"kinds.{kind}.rules", f"kinds.{kind}.question_mark"
        # Release 1 had it among the rules, so a user's own list from then says it already.
        is_said = rules in self.edited and extra not in self.edited
        is_needed = any("?" in row for puzzle in puzzles for row in puzzle.clues)
        return [*self.part(rules), *([self.say(extra)] if is_needed and not is_said else [])]

    def sentence(self, kind: str, step: Deduction) -> str:
        """What a step of a solution says."""
        return self.render(step.sentence) if self.own and step.sentence else step.text

    def retold(self, kind: str, explanation: Explanation) -> Explanation:
        """The explanation, with the `text` of each step in these words."""
        steps = (self.retold_step(kind, step) for step in explanation.deductions)
        return replace(explanation, deductions=tuple(steps))

    def retold_step(self, kind: str, step: Deduction) -> Deduction:
        """The step in these words, with its chain and its contradiction."""
        if not self.own:
            return step
        chain = tuple(self.retold_step(kind, link) for link in step.chain)
        end = step.contradiction
        end = end and replace(end, text=self.render(end.sentence))
        return replace(step, text=self.sentence(kind, step), chain=chain, contradiction=end)

    def retold_hint(self, kind: str, hint: Hint) -> Hint:
        """The hint in these words. Its step's `text` begins with those of its premises."""
        if hint.step is None:
            return hint
        *premises, step = (self.retold_step(kind, each) for each in (*hint.premises, hint.step))
        text = " ".join(each.text for each in (*premises, step))
        return replace(hint, step=replace(step, text=text), premises=tuple(premises))


def is_prose(line: str) -> bool:
    """Whether a line must differ in another language. A word or two may well be the same."""
    return len(re.findall(r"\w\w+", NAME.sub("", line))) > 2


@cache
def packaged_yaml(path: Path) -> Any:
    """Loading PyYAML and parsing take a sixth of a warm `solve`, so a copy is cached as JSON."""
    from nuripress import disk_cache

    source, folder = path.read_bytes(), next(disk_cache.folders(), None)
    copy = folder and folder / f"{disk_cache.digest(source).hex()}.wording"
    if not (data := copy and disk_cache.read(copy)):
        from nuripress.formats.yaml_tree import parse_yaml

        data = json.dumps(parse_yaml(source.decode(), str(path))).encode()
        if copy:
            with suppress(OSError):
                disk_cache.write(copy, data)
    return json.loads(data)


def languages() -> list[str]:
    """Those that we have lines for."""
    return sorted(file.stem for file in LANGUAGES.glob("*.yaml"))


@cache
def packaged(language: str) -> Wording:
    return Wording(packaged_yaml(LANGUAGES / f"{language}.yaml"))


def english() -> Wording:
    return packaged("en")
