import inspect
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from nuripress.engine.board import SHAPES
from nuripress.engine.compiler.link import compile_entry
from nuripress.engine.compiler.mistakes import KernelError
from nuripress.engine.entry import compiled
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Struct
from nuripress.engine.position import Position, propagate
from nuripress.engine.program import Program
from nuripress.engine.view import allocate


class Tally(Struct):
    count: int


@kernel
def doubled(count):
    return 2 * count


def twice_doubled(tally):
    return doubled(doubled(tally.count))


def test_a_caller_near_the_recursion_limit_can_compile_and_keeps_its_limit():
    usual, tight = sys.getrecursionlimit(), len(inspect.stack(0)) + 40
    layout = allocate(Tally, SHAPES[0]).layout
    sys.setrecursionlimit(tight)
    try:
        assert compile_entry(Program(twice_doubled, layout))
        assert sys.getrecursionlimit() == tight
    finally:
        sys.setrecursionlimit(usual)


class Bare(Position):
    pass


def unmarked(count):
    return count


def without_hook(position):
    return propagate(position)


def with_keyword(position):
    return doubled(count=position.inside.count())


def with_plain_call(position):
    return unmarked(position.inside.count())


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (without_hook, "Bare lacks the hook propagate of nuripress.engine.position"),
        (
            with_keyword,
            r"test_compiler.py line \d+: .*with_keyword passes the keyword",
        ),
        (with_plain_call, "with_plain_call calls unmarked, which is not marked @kernel"),
    ],
)
def test_an_authors_mistake_is_named(entry, message):
    with pytest.raises(KernelError, match=message):
        compiled(entry, Bare, SHAPES[0])


LOOKED_UP = (5, -6, 7)


@kernel
def mixed(position):
    return position.inside, 3, True


def plain_python(position):
    """The parts of Python that lean on stages of Numba which we leave out."""
    number, flag, total = position.inside.count(), False, 0
    _, three, _ = mixed(position)
    for _ in range(three):
        flag = not flag
    for each in (number, -7, int(flag)):
        total += each // 2 + each % 3 + max(each, 1, -2) + min(each, flag) + abs(each)
    total += mixed(position)[1] + LOOKED_UP[number] + (number in (1, 2)) + (0 < number < three)
    return total * 100 + ((number, 3) == (2, three)) + (number or 9) + int(flag)


@pytest.mark.parametrize("number", [0, 1, 2])
def test_a_kernel_means_what_python_does(number):
    runner = compiled(plain_python, Bare, SHAPES[0])
    runner.state.inside = [1] * number
    assert runner.run() == plain_python(SimpleNamespace(inside=Mock(count=lambda: number)))
