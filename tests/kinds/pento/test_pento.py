"""What is special to Nurikabe Pento: the twelve shapes, and a good mix of them."""

from collections import Counter

import pytest

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.making import make
from nuripress.kinds.pento.rules import SHAPES
from nuripress.puzzle import Level, Puzzle
from nuripress.recipe import Recipe
from tests.kinds.answers import all_answers
from tests.kinds.pento.reference import letter_of
from tests.kinds.seas import grid_of, islands_of


def letters_of(record):
    return Counter(letter for _, letter in record.puzzle.given())


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("size", [(6, 6), (6, 15), (15, 6), (10, 10), (15, 15)])
def test_a_puzzle_has_a_good_mix_of_shapes(size, level):
    for seed in range(2):
        record = make(Recipe("pento", *size, level), bytes([seed]))
        letters = letters_of(record)
        assert len(letters) >= min(11, 0.8 * letters.total())
        assert max(letters.values()) <= 3
        assert Counter(map(letter_of, islands_of(record.answer))) == letters


def test_no_shape_is_rare_across_puzzles():
    used = Counter()
    for seed in range(40):
        used += letters_of(make(Recipe("pento", 10, 10, Level.HARD), bytes([seed])))
    assert used.keys() == SHAPES.keys()
    assert min(used.values()) >= used.total() / 12 / 4


def test_easy_puzzles_turn_on_the_placements_of_a_pentomino():
    for seed in range(5):
        steps = explain(make(Recipe("pento", 8, 8, Level.EASY), bytes([seed])).puzzle).deductions
        assert {"only-placement", "few-placements"} & {step.technique for step in steps}


def test_a_step_counts_the_placements():
    puzzle = Puzzle("pento", 3, 3, grid_of({(0, 0): "V"}, 3, 3))
    (step, *_) = explain(puzzle).deductions
    assert step.text.startswith("The V in row 1, column 1 fits in only 3 ways.")
    assert (step.paint, step.white) == (((1, 1),), ())


def test_a_pentomino_does_not_wrap_round_the_edge_of_the_board():
    puzzle = Puzzle("pento", 16, 1, grid_of({(0, 15): "I", (0, 0): "I"}, 16, 1))
    assert list(all_answers(puzzle)) == [(".....######.....",)]
