"""Fails first, and plainly, when a new Numba changes a private part that the compiler leans on."""

import operator

from nuripress.engine.compiler.numba_private import read

MEND = "Numba reads bytecode in another way; adapt engine/compiler/numba_private.py"


def every_step(struct, pair):
    first, second = pair
    for index in range(first):
        if not struct.count < second:
            struct.items[index] += -pair[index]
    struct.count = 0
    return first, second


def test_numba_reads_a_kernel_into_the_steps_that_we_know():
    blocks = read(every_step).values()
    expected = {"argument", "copy", "call", "tuple", "unpack", "item", getattr, setattr}
    expected |= {"loop", "more", "next", "jump", "branch", "return"}
    expected |= {operator.setitem, operator.lt, operator.iadd, operator.neg}
    assert {step.function for steps in blocks for step in steps} == expected, MEND
    assert {steps[-1].function for steps in blocks} == {"jump", "branch", "return"}, MEND
