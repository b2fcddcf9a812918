"""For tests that run on each registered kind, at each level that it has."""

from dataclasses import replace

import pytest

from nuripress.kinds.registry import KINDS
from nuripress.puzzle import Half, Level

every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)


def levels_of(kind):
    return [level for level in Level if any(step.level is level for step in kind.ladder)]


def part_solved(draw, answer, known=0.5):
    """The answer with all but about so much of it rubbed out."""
    if isinstance(answer[0], Half):
        return tuple(replace(half, answer=part_solved(draw, half.answer, known)) for half in answer)
    return tuple("".join(sign if draw.random() < known else "-" for sign in row) for row in answer)
