"""The bitboard against a model made of sets of cells, at every shape."""

import random
from typing import Annotated

import pytest

from nuripress.engine import geometry
from nuripress.engine.board import NO_CELL, SHAPES, Board, cell_at, shape_for
from nuripress.engine.entry import compiled
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.view import bits_of, cells_of

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
KINGS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
BLOCK = [(0, 0), (0, 1), (1, 0), (1, 1)]


class Bench(Struct):
    one: Board
    two: Board
    cell: int
    index: int
    down: int
    right: int
    boards: Annotated[Stack[Board], Capacity(fixed=40)]
    numbers: Annotated[Stack[int], Capacity(fixed=20)]
    walked: Stack[int]


@kernel
def basics(bench):
    one, two, out = bench.one, bench.two, bench.boards
    for board in (one & two, one | two, one ^ two, one - two, ~one, one.lowest(), one.none()):
        out.append(board)
    for board in (one.north(), one.south(), one.east(), one.west(), one.only(bench.cell)):
        out.append(board)
    out.append(one.shifted(bench.down, bench.right))
    width, height = (bench.cell & 63) + 1, (bench.cell >> 6) + 1
    grid = one.rectangle(width, height)
    for board in (grid, (one & grid).mirrored(width), (one & grid).upended(height)):
        out.append(board)


@kernel
def shapes(bench):
    one, two, out = bench.one, bench.two, bench.boards
    out.append(geometry.neighbours(one))
    out.append(geometry.beside_two(one))
    out.append(geometry.beside_three(one))
    out.append(geometry.flood(two.lowest(), one))
    out.append(geometry.flood_diagonally(two.lowest(), one))
    out.append(geometry.full_blocks(one))
    out.append(geometry.fourth_corners(one))
    out.append(geometry.narrows(one))


def exercise(bench):
    one = bench.one
    bench.boards.resize(0)
    bench.numbers.resize(0)
    bench.walked.resize(0)
    basics(bench)
    shapes(bench)
    for truth in (bool(one), one.several(), one.has(bench.cell), one == bench.two):
        bench.numbers.append(int(truth))
    bench.numbers.append(one.first())
    bench.numbers.append(one.nth(bench.index) if one else NO_CELL)
    for cell in one.cells():
        bench.walked.append(cell)
    rebuilt = one.none()
    for spot in one:
        rebuilt ^= spot
    bench.boards.append(rebuilt)
    return one.count()


def moved(cells, down, right):
    return {(row + down, column + right) for row, column in cells}


def around(cell, steps=SIDES):
    return {(cell[0] + down, cell[1] + right) for down, right in steps}


def flooded(seeds, within, steps=SIDES):
    found, pending = set(seeds), list(seeds)
    while pending:
        fresh = (around(pending.pop(), steps) & within) - found
        found |= fresh
        pending += fresh
    return found


def is_narrow(cell, cells):
    sides = around(cell) & cells
    return bool(sides - flooded(sorted(sides)[:1], around(cell, KINGS) & cells))


def completes_block(cell, cells):
    blocks = (around((cell[0] - down, cell[1] - right), BLOCK) for down, right in BLOCK)
    return any(block - {cell} <= cells for block in blocks)


def modelled(one, two, every, cell, down, right):
    seed = sorted(two)[:1]
    grid = {(row, column) for row, column in every if row <= cell[0] and column <= cell[1]}
    return [
        *(one & two, one | two, one ^ two, one - two, every - one, set(sorted(one)[:1]), set()),
        *(moved(one, -1, 0), moved(one, 1, 0), moved(one, 0, 1), moved(one, 0, -1), {cell}),
        moved(one, down, right),
        grid,
        {(row, cell[1] - column) for row, column in one & grid},
        {(cell[0] - row, column) for row, column in one & grid},
        *({c for c in every if len(around(c) & one) >= least} for least in (1, 2, 3)),
        flooded(seed, one),
        flooded(seed, one, KINGS),
        {c for c in one if around(c, BLOCK) <= one},
        {c for c in every if completes_block(c, one)},
        {c for c in one if is_narrow(c, one)},
        one,
    ]


def samples(shape, draw):
    every = sorted((row, column) for row in range(shape.rows) for column in range(shape.columns))
    last_row, last_column = every[-1]
    yield from (set(), set(every), {every[0]}, {every[-1]}, {(0, last_column), (last_row, 0)})
    yield {(0, 0), (0, last_column)}
    yield {cell for cell in every if cell[0] in (0, last_row) or cell[1] in (0, last_column)}
    for share in (0.02, 0.3, 0.6, 0.9):
        yield {cell for cell in every if draw.random() < share}


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_board_agrees_with_sets_of_cells(shape):
    draw = random.Random(shape.cells)
    every = {(row, column) for row in range(shape.rows) for column in range(shape.columns)}
    runner = compiled(exercise, Bench, shape)
    bench = runner.state
    for turn, one in enumerate(samples(shape, draw)):
        two = one if turn % 3 == 0 else set(draw.sample(sorted(every), 40))
        cell = max(every) if turn % 4 == 0 else draw.choice(sorted(every))
        far = 70 if turn % 2 else 9
        down, right = draw.randint(-far, far), draw.randint(-far, far)
        bench.one, bench.two = bits_of(one, shape.rows), bits_of(two, shape.rows)
        bench.cell, bench.down, bench.right = cell_at(*cell), down, right
        bench.index = draw.randrange(len(one) or 1)
        in_order = [cell_at(*each) for each in sorted(one)]

        assert runner.run() == len(one)
        expected = [cells & every for cells in modelled(one, two, every, cell, down, right)]
        assert [set(cells_of(board)) for board in bench.boards] == expected
        assert list(bench.walked) == in_order
        ends = [in_order[0], in_order[bench.index]] if one else [NO_CELL, NO_CELL]
        assert list(bench.numbers) == [bool(one), len(one) > 1, cell in one, one == two, *ends]


def part(bench):
    shores = geometry.neighbours(bench.one.only(bench.cell)) & bench.one
    bench.boards.resize(0)
    bench.boards.append(geometry.cut_off(shores, bench.one))
    return int(geometry.splits(shores, bench.two, bench.one))


def test_a_cut_is_seen_from_its_shores():
    draw, runner, outcomes = random.Random(4), compiled(part, Bench, SHAPES[0]), set()
    bench = runner.state
    for _ in range(400):
        cut = draw.randrange(8), draw.randrange(8)
        grid = ((row, column) for row in range(8) for column in range(8))
        rest = flooded([cut], {cell for cell in grid if draw.random() < 0.6}) - {cut}
        marked = {cell for cell in sorted(rest) if draw.random() < 0.15}
        bench.one, bench.two, bench.cell = bits_of(rest, 8), bits_of(marked, 8), cell_at(*cut)
        groups = {frozenset(flooded([shore], rest)) for shore in around(cut) & rest}
        is_split = sum(bool(group & marked) for group in groups) > 1

        assert runner.run() == is_split
        assert frozenset(cells_of(bench.boards[0])) in (groups if len(groups) > 1 else [set()])
        outcomes.add((len(groups) > 1, is_split))
    assert len(outcomes) == 3


def test_a_grid_gets_the_smallest_shape_that_holds_it():
    assert shape_for(16, 16) == (16, 16)
    assert shape_for(17, 16) == (32, 16)
    assert shape_for(5, 17) == (32, 32)
    assert shape_for(36, 20) == (64, 32)
    assert shape_for(1, 33) == (64, 64)
