"""The largest sizes can be made, and the shape of the board that holds a puzzle changes nothing."""

import random
from dataclasses import replace
from functools import cache
from itertools import takewhile

import pytest

from nuripress.engine.board import SHAPES
from nuripress.engine.view import cells_of
from nuripress.kinds.interfaces.technique import SUPPOSE
from nuripress.kinds.nurikabe.techniques import TECHNIQUES
from nuripress.kinds.operations import making
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.solving import count_answers, verify
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared import grading, probing
from nuripress.kinds.shared.grading import Grader
from nuripress.kinds.shared.plain_rules import islands
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

main_kinds = pytest.mark.parametrize("kind", ["nurikabe", "nurimeizu"])
LARGEST = [(30, 30), (36, 20)]


@cache
def large(kind, size):
    return making.make(Recipe(kind, *size, Level.MEDIUM), b"large")


@main_kinds
@pytest.mark.parametrize("size", LARGEST, ids=str)
def test_the_largest_sizes_are_made_and_their_steps_are_true(kind, size):
    record = large(kind, size)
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


def test_a_resumed_test_keeps_nothing_from_a_larger_puzzle_made_before():
    recipe = Recipe("nurikabe", 18, 17, Level.MEDIUM)
    first = making.make(recipe, b"after")
    trail = making._annealing_kernel(kind_named("nurikabe"), recipe).state.trail
    making.make(replace(recipe, width=20, height=20), b"before")
    assert making.make(recipe, b"after") == first
    cells = [cell for taken in trail.rounds for cell in cells_of(taken.cells)]
    assert cells and all(row < 17 and column < 18 for row, column in cells)


def with_clues_moved(draw, record):
    """Each clue anywhere in its island: a harder puzzle, or an ambiguous one, with that answer."""
    puzzle = record.puzzle
    grid = [[None] * puzzle.width for _ in range(puzzle.height)]
    for island in islands(puzzle, record.answer):
        row, column = draw.choice(island)
        grid[row][column] = len(island)
    return replace(puzzle, clues=tuple(map(tuple, grid)))


@pytest.mark.parametrize("size", LARGEST, ids=str)
def test_no_technique_of_islands_contradicts_the_answer_of_a_large_grid(size):
    draw, used = random.Random(6), set()
    for turn in range(400):
        if turn >= 60 and used == {*TECHNIQUES.steps}:
            break
        # The rarest techniques need long islands, which not every puzzle has.
        if turn % 15 == 0:
            record = making.make(Recipe("nurikabe", *size, Level.HARD), b"%d" % turn)
        known = draw.uniform(0.1, 0.4)
        marks = ["".join(s if draw.random() < known else "-" for s in row) for row in record.answer]
        grader = Grader(TECHNIQUES, with_clues_moved(draw, record), progress=tuple(marks))
        for technique in takewhile(lambda step: step is not SUPPOSE, grader.steps()):
            paint, white = TECHNIQUES.cells(grader.state.ladder.found.layers)
            assert {record.answer[row][column] for row, column in paint} <= {"#"}, technique
            assert {record.answer[row][column] for row, column in white} <= {"."}, technique
            used.add(technique)
    assert used == {*TECHNIQUES.steps}
