"""The style and the themes of made Nurikabe."""

from collections import Counter
from statistics import mean, median

import pytest

from nuripress.errors import InputError
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.making import check_recipe, make
from nuripress.kinds.operations.solving import verify
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme

# The 10th and 90th percentiles of 675 puzzles by human setters at janko.at.
PUBLISHED = {
    "share of 1s and 2s": (0.03, 0.50),
    "mean clue": (2.9, 5.3),
    "largest clue": (5, 18),
    "clues per cell": (0.089, 0.146),
    "white share": (0.41, 0.49),
}


def made(count, level=Level.MEDIUM, size=(10, 10), **theme):
    recipe = Recipe("nurikabe", *size, level, Theme(**theme))
    records = [make(recipe, bytes([number])) for number in range(count)]
    assert [verify(record) for record in records] == [None] * count
    return [record.puzzle for record in records]


def values(puzzle):
    return [clue for _, clue in puzzle.given()]


def measures(puzzle):
    clues, cells = values(puzzle), puzzle.width * puzzle.height
    small = sum(clue <= 2 for clue in clues) / len(clues)
    return small, mean(clues), max(clues), len(clues) / cells, sum(clues) / cells


@pytest.mark.parametrize("size", [(10, 10), (16, 12)])
@pytest.mark.parametrize("level", Level)
def test_the_plain_style_is_that_of_published_puzzles_and_varies(level, size):
    puzzles = made(21, level, size, style="plain")
    for name, found in zip(PUBLISHED, zip(*map(measures, puzzles), strict=True), strict=True):
        low, high = PUBLISHED[name]
        assert low <= median(found) <= high, name
        assert len(set(found)) >= 3, name
    for puzzle in puzzles:
        assert measures(puzzle)[0] < 0.5
        quarters = Counter(
            (2 * row // puzzle.height, 2 * column // puzzle.width)
            for (row, column), _ in puzzle.given()
        )
        assert len(quarters) == 4
        assert max(quarters.values()) <= len(values(puzzle)) / 2


@pytest.mark.parametrize(("level", "least"), list(zip(Level, (3, 3, 3, 2), strict=True)))
def test_a_level_is_needed_several_times(level, least):
    for puzzle in made(10, level):
        assert sum(step.level == level for step in explain(puzzle).deductions) >= least


@pytest.mark.parametrize("size", [(10, 10), (9, 7)])
@pytest.mark.parametrize("symmetry", ["point", "mirror"])
def test_clues_lie_symmetrically(symmetry, size):
    width, height = size
    for puzzle in made(3, size=size, symmetry=symmetry):
        cells = {cell for cell, _ in puzzle.given()}
        assert cells == {
            (height - 1 - row if symmetry == "point" else row, width - 1 - column)
            for row, column in cells
        }


@pytest.mark.parametrize("clues", [(4,), (3, 4, 5, 6, 7), (2, 4, 6)])
def test_clues_keep_to_the_values_asked_for(clues):
    seen = {clue for puzzle in made(3, Level.HARD, clues=clues) for clue in values(puzzle)}
    assert seen == set(clues)


def test_some_clues_can_be_hidden():
    assert [values(puzzle).count("?") for puzzle in made(4, hidden=3)] == [3] * 4


@pytest.mark.parametrize(
    ("side", "level", "theme", "reason"),
    [
        (10, Level.EASY, Theme(clues=(1,)), "nothing to solve"),
        (10, Level.HARD, Theme(clues=(1, 2)), "easy work"),
        (10, Level.EASY, Theme(clues=(8, 9)), "allow a clue of 4 or less"),
        (5, Level.EXPERT, Theme(clues=(9,)), "allow a clue of 3 or less"),
        (10, Level.EASY, Theme(clues=(3, 6), style="gentle"), "no clue over 5"),
        (10, Level.MEDIUM, Theme(clues=(3, 99)), "between 1 and 30"),
        (10, Level.MEDIUM, Theme(hidden=9), "5 hidden clues at most"),
    ],
)
def test_a_theme_out_of_reach_is_refused_with_the_reason(side, level, theme, reason):
    with pytest.raises(InputError, match=reason):
        check_recipe(Recipe("nurikabe", side, side, level, theme))
