"""What is special to Tapa Islands: its rings, islands without a clue, and its mix of clues."""

from collections import Counter
from itertools import product

import pytest

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.making import make
from nuripress.kinds.tapa_islands.rings import run_count, runs_around, runs_code
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme
from tests.kinds.answers import all_answers
from tests.kinds.seas import groups
from tests.kinds.tapa_islands.reference import runs
from tests.samples import one

SIZES = [(6, 6), (6, 15), (10, 10), (15, 15)]


def test_every_ring_shows_the_runs_that_the_reference_counts():
    for bits in product(range(8), (0, 1, 4, 5), range(8)):
        rows = ["".join(".#"[row >> column & 1] for column in range(3)) for row in bits]
        expected = runs(rows, (1, 1))
        assert runs_around(bits, 1, 1) == expected
        assert run_count(runs_code(expected)) == len(expected)


def test_an_island_needs_no_clue():
    answers = set(all_answers(one("1 . . .", "tapa-islands").puzzle))
    assert answers == {(".#..",), (".##.",), (".###",)}


@pytest.mark.parametrize(("clue", "area"), [("2+3", 3), ("1+4", 4), ("2+4", 2)])
def test_an_area_is_one_of_the_numbers_and_not_their_sum(clue, area):
    puzzle = one(f". . . .\n. {clue} . .\n. . . .\n. . . .", "tapa-islands").puzzle
    islands = [
        island
        for rows in all_answers(puzzle)
        for island in groups((r, c) for r in range(4) for c in range(4) if rows[r][c] == ".")
    ]
    assert {len(island) for island in islands if (1, 1) in island} == {area}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("size", SIZES)
def test_clues_are_sparse_and_mixed(size, level):
    """Published puzzles have 0.11 to 0.17 clues a cell, and half of those have several numbers."""
    for seed in range(3):
        puzzle = make(Recipe("tapa-islands", *size, level), bytes([seed])).puzzle
        clues = Counter(clue for _, clue in puzzle.given())
        assert 0.1 <= clues.total() / (puzzle.width * puzzle.height) <= 0.17
        assert sum(len(clue) > 1 for clue in clues.elements()) >= max(1, clues.total() * 3 // 10)
        assert max(clues.values()) <= max(2, clues.total() // 5 + 1)


def test_a_run_has_clues_of_one_to_four_numbers_and_some_islands_without_a_clue():
    lengths, unclued = set(), 0
    for seed in range(80):
        record = make(Recipe("tapa-islands", 10, 10, theme=Theme(style="plain")), bytes([seed]))
        clues = dict(record.puzzle.given())
        lengths |= set(map(len, clues.values()))
        white = [(r, c) for r, c in product(range(10), repeat=2) if record.answer[r][c] == "."]
        unclued += len(groups(white)) > len(clues)
    assert lengths == {1, 2, 3, 4}
    assert 0 < unclued < 40


def test_a_sentence_keeps_the_numbers_of_a_clue_together():
    grid = ". 3 . . . .\n. . . 2+3 . .\n. . . . . .\n. 3+3 . 2+4 . .\n. . . . . .\n1+1 . . . . 2"
    steps = explain(one(grid, "tapa-islands").puzzle).deductions
    assert any("the clue (1, 1) in row 6, column 1" in step.text for step in steps)
