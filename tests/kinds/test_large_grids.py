"""The largest sizes can be made, and the shape of the board that holds a puzzle changes nothing."""

import pytest

from nuripress.engine.board import SHAPES
from nuripress.kinds.operations import making
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.solving import count_answers, verify
from nuripress.kinds.shared import grading, probing
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

main_kinds = pytest.mark.parametrize("kind", ["nurikabe", "nurimeizu"])


@main_kinds
@pytest.mark.parametrize("size", [(30, 30), (36, 20)], ids=str)
def test_the_largest_sizes_are_made_and_their_steps_are_true(kind, size):
    record = making.make(Recipe(kind, *size, Level.MEDIUM), b"large")
    assert (record.puzzle.width, record.puzzle.height) == size
    assert verify(record) is None
    explanation = explain(record.puzzle)
    assert explanation.difficulty is Level.MEDIUM
    painted = {cell for step in explanation.deductions for cell in step.paint}
    rows = enumerate(record.answer)
    assert painted == {(r, c) for r, row in rows for c, sign in enumerate(row) if sign == "#"}


@main_kinds
@pytest.mark.parametrize("shape", SHAPES[1:], ids=lambda shape: "{}x{}".format(*shape))
def test_a_puzzle_gives_the_same_result_on_every_board_shape(kind, shape, monkeypatch):
    def results(puzzle):
        solution = count_answers(puzzle)
        return solution.verdict, solution.answer, solution.steps, explain(puzzle)

    # As wide as the smallest board, so that there the rim of the grid is the rim of the vector.
    recipes = [Recipe(kind, 16, 6, level) for level in (Level.HARD, Level.EXPERT)]
    puzzles = [making.make(recipe, b"shapes").puzzle for recipe in recipes]
    expected = list(map(results, puzzles))
    for module in (grading, probing):
        monkeypatch.setattr(module, "shape_for", lambda width, height: shape)
    assert list(map(results, puzzles)) == expected
