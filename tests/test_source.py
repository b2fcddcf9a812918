"""What keeps the source easy to search."""

import re
from collections import Counter

from tests.samples import ROOT


def names_matching(pattern):
    sources = (path.read_text("utf-8") for path in (ROOT / "pipeline").rglob("*.py"))
    return Counter(name for text in sources for name in re.findall(pattern, text, re.MULTILINE))


def test_each_class_has_a_name_of_its_own():
    names = names_matching(r"^class _?(\w+)")
    assert names["Puzzle"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def test_no_type_alias_has_the_name_of_a_class():
    aliases = names_matching(r"^(\w+) = ")
    assert "Cell" in aliases
    shared = aliases.keys() & names_matching(r"^class (\w+)").keys()
    assert shared <= {"Island"}  # Other files know the alias only as `plain.Island`.
