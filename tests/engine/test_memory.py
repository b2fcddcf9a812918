"""Structs and stacks, as kernels and Python each see them."""

import os
import subprocess
import sys
from typing import Annotated

import pytest

from nuripress.engine.board import SHAPES, Board
from nuripress.engine.entry import CompiledKernel
from nuripress.engine.memory import Capacity, Ref, Stack, Struct
from nuripress.engine.view import allocate
from tests.samples import ROOT


class Item(Struct):
    number: int
    cells: Board


class Bag(Struct):
    flag: bool
    items: Annotated[Stack[Item], Capacity(fixed=3)]
    numbers: Annotated[Stack[int], Capacity(fixed=5)]


class Bags(Struct):
    source: Bag
    target: Bag
    shared: Ref[Item]
    index: int


def copy_and_change(bags):
    bags.target.copy_from(bags.source)
    bags.target.items.discard(0)
    bags.target.numbers.append(bags.shared.number)
    return bags.target.numbers[bags.index]


def filled(numbers, index=0):
    runner = CompiledKernel(copy_and_change, Bags, SHAPES[0])
    bags, shared = runner.state, allocate(Item, SHAPES[0])
    shared.number, bags.shared, bags.index, bags.source.flag = 99, shared, index, True
    bags.source.numbers.fill(numbers)
    for number in (10, 20, 30):
        item = bags.source.items.push()
        item.number, item.cells = number, [number]
    return runner.run(), bags


def test_a_copy_is_whole_and_apart_from_its_source():
    result, bags = filled([1, -2])
    assert (result, bags.target.flag, list(bags.target.numbers)) == (1, True, [1, -2, 99])
    assert [(item.number, item.cells[0]) for item in bags.target.items] == [(30, 30), (20, 20)]
    assert (len(bags.source.items), list(bags.source.numbers)) == (3, [1, -2])


def test_neither_side_can_overfill_a_stack():
    with pytest.raises(IndexError, match="out of bounds"):
        filled([1, 2, 3, 4, 5])
    with pytest.raises(OverflowError):
        filled([1, 2, 3, 4, 5, 6])


def test_bounds_checks_catch_an_index_past_the_length():
    code = "from tests.engine.test_memory import filled; print(filled([7], 1)[0]); filled([7], 2)"
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1"}
    done = subprocess.run(
        [sys.executable, "-c", code], env=checked, cwd=ROOT, capture_output=True, text=True
    )
    assert done.stdout == "99\n"
    assert "went out of bounds" in done.stderr
