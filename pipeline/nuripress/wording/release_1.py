"""What a wording file of release 1 may hold, beyond today's keys. Its edits keep their effect."""

import re
from collections.abc import Mapping
from pathlib import Path

from nuripress.puzzle import Deduction
from nuripress.wording.lines import NAME, Wording, english, packaged_yaml

_DATA = Path(__file__).with_suffix(".yaml")
STEPS = Path(__file__).with_name("steps.yaml")


class OldWording(Wording):
    """A wording with lines under `techniques`, and under `phrases` the words that fill them."""

    def sentence(self, kind: str, step: Deduction) -> str:
        line = self.tree["techniques"].get(kind, {}).get(step.technique)
        if line is None or not set(NAME.findall(line)) <= step.facts.keys():
            return super().sentence(kind, step)
        facts = {name: self._translated(str(fact)) for name, fact in step.facts.items()}
        return self.fill(line, **facts)

    def _translated(self, fact: str) -> str:
        phrases: Mapping[str, str] = self.tree.get("phrases", {})
        longest_first = sorted(phrases, key=len, reverse=True)
        pattern = "|".join(rf"\b{re.escape(phrase)}\b" for phrase in longest_first)
        return re.sub(pattern, lambda found: phrases[found[0]], fact) if phrases else fact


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
    phrases = packaged_yaml(STEPS)["phrases"]
    lines |= {f"phrases.{phrase}": phrase for phrase in phrases}
    for names in ("months", "weekdays"):
        lines |= {f"web.{names}.{key}": name for key, name in english().calendar(names).items()}
    return lines
