import inspect
import sys
from itertools import product
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from nuripress.engine.board import SHAPES
from nuripress.engine.compiler.link import compile_entry
from nuripress.engine.compiler.lowering import KernelError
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


def with_walrus(position):
    return count if (count := position.inside.count()) and count > 2 else 0


def with_mixed_or(position):
    return bool(position.inside or position.inside.count())


def with_two_types(position):
    cells = position.inside
    if cells:
        cells = cells.count()
    return doubled(cells)


def with_wrong_field(position):
    return position.outside


def with_wrong_value(position):
    position.inside = 1
    return 0


def with_is(position):
    return bool(position.inside) is True


def with_equal_structs(position):
    return position == position


def with_list(position):
    return len([position.inside])


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (without_hook, "Bare lacks the hook propagate of nuripress.engine.position"),
        (
            with_keyword,
            r"test_compiler.py line \d+: .*with_keyword passes the keyword",
        ),
        (with_plain_call, "with_plain_call calls unmarked, which is not marked @kernel"),
        (with_walrus, "with_walrus uses :=; assign on a line of its own"),
        (with_two_types, "with_two_types gives cells two types"),
        (with_mixed_or, "with_mixed_or gives an expression two types"),
        (with_wrong_field, r"line \d+: the kernel with_wrong_field .* Bare has no field outside"),
        (with_wrong_value, "int is given where Board16x16 belongs"),
        (with_is, "with_is uses `is`"),
        (with_equal_structs, "Bare.* cannot be compared"),
        (with_list, "with_list cannot use build_list"),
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


class Pair(Struct):
    left: int
    right: int


def quotient(pair):
    return pair.left // pair.right * 1000 + pair.left % pair.right


def quotient_by_constants(pair):
    return pair.left // 4 + 10 * (pair.left % 4) + 100 * (pair.left // -3) + 1000 * (pair.left % -4)


def bits(pair):
    return (pair.left >> 1) * (~pair.right << 2) ^ (pair.left | pair.right) + (pair.left & 5)


def comparisons(pair):
    left, right, total = pair.left, pair.right, 0
    for each in (left < right, left <= right, left == right, left != right, left >= right):
        total = 2 * total + each
    return total + 64 * ((left, 1) != (right, True)) + 128 * (left not in (right, 7))


def ranges(pair):
    total = 0
    for start in range(pair.left, pair.right):
        for each in range(start, -5, -2):
            if each == 3:
                continue
            if each == -2:
                break
            total += each
        else:
            total += 1000
    for each in range(pair.left, 2, pair.right):
        total = 3 * total + each
    return total


def swaps(pair):
    left, right = abs(pair.left), abs(pair.right)
    while right:
        left, right = right, left % right
    return left


def choices(pair):
    pairs = (pair.left, 1), (2, pair.right), (3, 4)
    one, other = pairs[pair.left % len(pairs)]
    return doubled(one if pair.left > 0 else other) + max(*pairs[-2]) + (pair.left and pair.right)


@pytest.mark.parametrize(
    "entry", [quotient, quotient_by_constants, bits, comparisons, ranges, swaps, choices]
)
def test_integers_and_loops_are_pythons(entry):
    runner = compiled(entry, Pair, SHAPES[0])
    for left, right in product(range(-9, 10), (-7, -2, -1, 1, 3, 6)):
        runner.state.left, runner.state.right = left, right
        assert runner.run() == entry(SimpleNamespace(left=left, right=right)), (left, right)


def test_dividing_by_zero_does_not_end_the_process():
    runner = compiled(quotient, Pair, SHAPES[0])
    runner.state.left, runner.state.right = 7, 0
    assert runner.run() == 0


def test_an_index_past_a_tuple_is_an_error():
    runner = compiled(plain_python, Bare, SHAPES[0])
    runner.state.inside = [1] * len(LOOKED_UP)
    with pytest.raises(IndexError, match="out of bounds"):
        runner.run()
