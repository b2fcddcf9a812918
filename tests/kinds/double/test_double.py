"""What is special to Double Nurikabe: the split of its clues."""

from functools import cache
from itertools import product

import pytest

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.making import make
from nuripress.kinds.operations.solving import solve
from nuripress.puzzle import Level, Verdict
from nuripress.recipe import Recipe
from tests.samples import one

AT_A_GLANCE = {"first-clue", "touching-clues", "painted-clue", "clue-by-island", "half-dealt"}
BY_REASONING = {"no-room", "only-clue", "no-shape"}


@cache
def made(width, height, level):
    record = make(Recipe("double", width, height, level), b"split")
    return record, explain(record.puzzle).deductions


def is_reasoned(step):
    supposed = step.technique == "suppose" and " were a clue of the " in step.text
    return supposed or step.technique in BY_REASONING


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.EXPERT])
@pytest.mark.parametrize(("size", "least"), [((6, 6), 2), ((10, 6), 2), ((8, 8), 3), ((10, 10), 4)])
def test_from_medium_up_several_clues_find_their_grid_only_by_reasoning(size, least, level):
    _, steps = made(*size, level)
    assert sum(map(is_reasoned, steps)) >= least


def test_an_easy_split_needs_only_glances():
    record, steps = made(8, 8, Level.EASY)
    dealt = [cell[:2] for step in steps if step.technique in AT_A_GLANCE for cell in step.white]
    assert sorted(dealt) == [cell for cell, _ in record.puzzle.given()]


@pytest.mark.parametrize("level", Level)
def test_the_steps_colour_both_grids_and_name_the_one_they_are_in(level):
    _, steps = made(8, 8, level)
    coloured = {cell for step in steps for cell in step.paint + step.white}
    assert coloured == set(product(range(8), range(8), range(2)))
    for step in steps:
        (grid,) = {cell[2] for cell in step.paint + step.white}
        assert ("first", "second")[grid] in step.text


def test_swapping_the_grids_is_no_second_answer_and_the_first_clue_comes_first():
    solution = solve(one(". 1\n1 .", "double").puzzle)
    assert solution.verdict is Verdict.UNIQUE
    assert [half.answer for half in solution.answer] == [("#.", "##"), ("##", ".#")]


def test_two_splits_are_two_answers():
    solution = solve(one("1 3 .\n. . .\n. 3 3", "double").puzzle)
    assert solution.verdict is Verdict.MULTIPLE
    assert solution.answer[0].clues != solution.other_answer[0].clues
