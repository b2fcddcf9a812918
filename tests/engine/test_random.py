from collections import Counter

from nuripress.engine.board import SHAPES, Board, cell_at
from nuripress.engine.entry import compiled
from nuripress.engine.memory import Stack, Struct
from nuripress.engine.random import Random, any_of, next_word, seed_random


class Draws(Struct):
    random: Random
    cells: Board
    drawn: Stack[int]


def draw(draws):
    for index in range(len(draws.drawn)):
        if draws.cells:
            draws.drawn[index] = any_of(draws.random, draws.cells).first()
        else:
            draws.drawn[index] = next_word(draws.random)
    return 0


def drawn(count, seed=None, cells=()):
    runner = compiled(draw, Draws, SHAPES[0])
    random = runner.state.random
    random.word0, random.word1, random.word2, random.word3 = 1, 2, 3, 4
    if seed is not None:
        seed_random(random, seed)
    runner.state.cells = cells
    runner.state.drawn.resize(count)
    runner.run()
    return list(runner.state.drawn)


def test_the_words_are_those_of_xoshiro128_starstar():
    assert drawn(5) == [11520, 0, 5927040, 70819200, 2031721883]


def test_a_seed_fixes_the_stream():
    assert drawn(8, b"one") == drawn(8, b"one") != drawn(8, b"two")


def test_every_cell_is_drawn_about_equally_often():
    tally = Counter(drawn(256, b"cells", [0b101, 0, 1 << 15, 1]))
    assert set(tally) == {cell_at(0, 0), cell_at(0, 2), cell_at(2, 15), cell_at(3, 0)}
    assert min(tally.values()) > 45
