"""What a wording file of release 1 may hold, beyond today's keys. Its edits keep their effect."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nuripress.phrase import OneOf
from nuripress.puzzle import Deduction
from nuripress.wording.lines import NAME, Wording, english, is_prose, languages, packaged_yaml

GROUPS = ("techniques.", "phrases.")
SUCCESSORS = ("steps.", "colours.", "places.", "flaws.")

_DATA = Path(__file__).with_suffix(".yaml")
_PHRASE = re.compile(r"\[([^][{]+)\]")


@dataclass(frozen=True)
class OldWording(Wording):
    """A wording with lines under `techniques`, and under `phrases` the words that fill them."""

    written_in: str = "en"
    """The language of those lines, which may lie over another of ours."""

    def sentence(self, kind: str, step: Deduction) -> str:
        return self._old_sentence(kind, step) or super().sentence(kind, step)

    def _old_sentence(self, kind: str, step: Deduction) -> str | None:
        """The file's line for a step, if the user has edited it or a phrase in it."""
        fillings = _Fillings(packaged_yaml(_DATA)["fillings"])
        names = step.sentence.names if step.sentence else {}
        try:
            line = self.tree["techniques"][kind][step.technique]
            facts = {name: fillings.render(names[name]) for name in NAME.findall(line)}
        except KeyError:  # The file has no such line, or release 1 knew no such step.
            return None
        phrases = self.tree.get("phrases", {})
        said = {
            name: _PHRASE.sub(lambda old: phrases.get(old[1], old[1]), fact)
            for name, fact in facts.items()
        }
        used = {name: set(_PHRASE.findall(fact)) for name, fact in facts.items()}
        is_edited = f"techniques.{kind}.{step.technique}" in self.edited
        if self.language == "en":
            is_edited |= any(phrases.keys() & each for each in used.values())
        elif self.written_in.split("-")[0] != "en":
            if set(filter(is_prose, used.get("contradiction", ()))) - {*phrases}:
                return None  # It would change language halfway.
            if self.language in languages():
                lacking = (name for name in used if used[name] and used[name].isdisjoint(phrases))
                said |= {name: self.render(names[name]) for name in lacking}
        return self.fill(line, **said) if is_edited else None


class _Fillings(Wording):
    def part(self, key: str) -> Any:
        """Release 1 had one line where today there may be several cases."""
        found: Any = self.tree
        for step in key.split("."):
            found = found if isinstance(found, str) else found[step]
        return found

    def render(self, value: object) -> str:
        if isinstance(value, OneOf):
            return " [or] ".join(map(self.render, value))
        # A flaw of one of Double's grids is one phrase, with the flaw of a Nurikabe inside it.
        return re.sub(r"^\[(\[.*)\](.*\])$", r"\1\2", super().render(value))


def digests() -> list[str]:
    return str(packaged_yaml(_DATA)["as_written"]).split()


def old_lines() -> dict[str, str]:
    """The keys that only release 1 wrote, each with a line that shows the names it may use."""
    data = packaged_yaml(_DATA)
    lines = {
        f"techniques.{kind}.{technique}": data["names"]
        for kind in english().part("kinds")
        for technique in data["techniques"].split()
    }
    phrases = [*_PHRASE.findall(json.dumps(data["fillings"])), "or", "circle", "triangle"]
    for ending in ("", " in the first grid", " in the second grid"):
        lines |= {f"phrases.{phrase}{ending}": phrase + ending for phrase in phrases}
    for names in ("months", "weekdays"):
        lines |= {f"web.{names}.{key}": name for key, name in english().calendar(names).items()}
    return lines
