"""For tests that run on each registered kind, at each level that it has."""

import pytest

from nuripress.kinds.registry import KINDS
from nuripress.puzzle import Level

every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)


def levels_of(kind):
    return [level for level in Level if any(step.level is level for step in kind.ladder)]
