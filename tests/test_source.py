"""What keeps the source easy to search."""

import re
from collections import Counter

from tests.samples import ROOT


def test_each_class_has_a_name_of_its_own():
    sources = (path.read_text("utf-8") for path in (ROOT / "pipeline").rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class _?(\w+)", text))
    assert names["Puzzle"] == 1
    assert [name for name, count in names.items() if count > 1] == []
