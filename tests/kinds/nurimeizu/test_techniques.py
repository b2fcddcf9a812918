"""The route that the techniques pencil in, and the sentences that speak of it."""

import random
import re
from itertools import islice

import pytest

from nuripress.engine.view import cells_of
from nuripress.kinds.nurimeizu.rules import route
from nuripress.kinds.nurimeizu.techniques import TECHNIQUES
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.solving import all_answers
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Level
from tests.kinds.nurimeizu import reference
from tests.kinds.nurimeizu.test_composer import made


def records():
    return [record for level in Level for record in made(level)[:15]]


def named_cells(text):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"row (\d+), column (\d+)", text)]


def test_the_pencilled_route_agrees_with_every_answer():
    draw, traced = random.Random(4), 0
    puzzles = [reference.loosened(draw, record) for record in records()]
    puzzles += [reference.small_puzzle(draw) for _ in range(200)]
    for puzzle in puzzles:
        routes = [set(route(puzzle, answer)) for answer in islice(all_answers(puzzle), 40)]
        if not routes:
            continue
        grader = Grader(TECHNIQUES, puzzle)
        grader.grade()
        # What is pencilled is never rubbed out, so the last position holds all of it.
        maze = grader.state.ladder.position
        on, off = set(cells_of(maze.on)), set(cells_of(maze.off))
        assert all(on <= way and not off & way for way in routes), puzzle
        traced += len(routes) > 1 and bool(on - dict(puzzle.given()).keys())
    assert traced >= 30


def test_the_steps_colour_every_cell_once():
    for record in records():
        steps = explain(record.puzzle).deductions
        assert all(step.paint or step.white for step in steps)
        cells = [cell for step in steps for cell in step.paint + step.white]
        assert len(cells) == len(set(cells)) == 100


@pytest.mark.parametrize("technique", ["route-way", "route-bottleneck", "loose-ends"])
def test_the_cells_that_a_sentence_puts_on_the_route_are_on_it(technique):
    seen = 0
    for record in records():
        way = route(record.puzzle, record.answer)
        for step in explain(record.puzzle).deductions:
            if step.technique == technique:
                assert set(named_cells(step.text)) <= set(way), step
                seen += len(named_cells(step.text))
    assert seen


def test_a_sentence_names_real_marks_and_leaves_no_blank():
    marks = 0
    for record in records():
        for step in explain(record.puzzle).deductions:
            assert "{" not in step.text
            for mark, place in re.findall(
                r"the (S|G|circle|triangle) in (row.*?\d+\D+\d+)", step.text
            ):
                ((row, column),) = named_cells(place)
                assert record.puzzle.clues[row][column] == mark, step
                marks += 1
    assert marks > 100


def test_a_full_maze_that_breaks_the_route_rule_is_not_graded():
    """Easy techniques never look at the route, so they colour such a puzzle to the end."""
    for record in made(Level.EASY)[:10]:
        puzzle = reference.with_one_mark_swapped(record.puzzle)
        explanation = explain(puzzle)
        assert sum(len(step.paint + step.white) for step in explanation.deductions) == 100
        assert explanation.difficulty is None
