"""What is special to Full Nurikabe: decoys that a glance cannot tell from the islands."""

from collections import Counter

import pytest

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.making import make
from nuripress.kinds.operations.solving import solve
from nuripress.puzzle import Level, Verdict
from nuripress.recipe import Recipe
from tests.kinds.seas import groups
from tests.samples import one

SIZES = [(6, 6), (15, 6), (8, 8), (15, 15)]


def glance(record):
    """The share of paint in groups large enough for an island, and of white that stands out.

    White stands out where a whole group of equal numbers is exactly one island.
    """
    numbers = dict(record.puzzle.given())
    painted = {(row, column) for row, column in numbers if record.answer[row][column] == "#"}
    decoys = plain = 0
    for number in set(numbers.values()):
        for group in groups(cell for cell in numbers if numbers[cell] == number):
            decoys += len(group & painted) if len(group) >= number else 0
            plain += 0 if group & painted else len(group)
    return decoys / len(painted), plain / (len(numbers) - len(painted))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("size", SIZES)
def test_a_glance_does_not_give_the_answer_away(size, level):
    least_decoys, most_plain = (0.45, 0.6) if level is Level.EASY else (0.75, 0.25)
    for seed in range(4):
        record = make(Recipe("full", *size, level), bytes([seed]))
        decoys, plain = glance(record)
        assert decoys >= least_decoys and plain <= most_plain
        shown = Counter(number for _, number in record.puzzle.given())
        assert shown[1] <= 0.08 * shown.total() and max(shown.values()) <= shown.total() / 3


def test_unequal_neighbours_is_an_easy_step_that_easy_puzzles_use():
    for seed in range(5):
        steps = explain(make(Recipe("full", 8, 8, Level.EASY), bytes([seed])).puzzle).deductions
        assert "unequal-neighbours" in {step.technique for step in steps}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("4 4\n4 4", ("..", "..")),
        ("4096 4096\n1 4096", ("##", ".#")),
        ("\n".join([" ".join(["256"] * 16)] * 16), ("." * 16,) * 16),
    ],
)
def test_large_numbers_and_a_grid_without_a_sea(text, answer):
    solution = solve(one(text, "full").puzzle)
    assert (solution.verdict, solution.answer) == (Verdict.UNIQUE, answer)
