import inspect
import sys

from nuripress.engine.board import SHAPES
from nuripress.engine.compiler.link import compile_entry
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Struct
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
        assert compile_entry(twice_doubled, layout)
        assert sys.getrecursionlimit() == tight
    finally:
        sys.setrecursionlimit(usual)
