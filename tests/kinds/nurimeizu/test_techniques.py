"""The route that the techniques pencil in, and the sentences that speak of it."""

import random
import re
from functools import cache
from itertools import islice, product

import pytest

from nuripress.engine.view import bits_of, cells_of
from nuripress.kinds.nurimeizu.rules import route
from nuripress.kinds.nurimeizu.techniques import TECHNIQUES
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Level, Puzzle
from tests.kinds.answers import all_answers
from tests.kinds.nurimeizu import reference
from tests.kinds.nurimeizu.test_composer import made
from tests.kinds.seas import grid_of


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


@pytest.mark.parametrize("technique", ["mark-way", "route-way", "route-bottleneck", "loose-ends"])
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
    """The 2x2 rule and the maze's shape can colour every cell without a look at the route."""
    coloured = 0
    for record in made(Level.EASY):
        puzzle = reference.with_one_mark_swapped(record.puzzle)
        explanation = explain(puzzle)
        coloured += sum(len(step.paint + step.white) for step in explanation.deductions) == 100
        assert explanation.difficulty is None or len(list(all_answers(puzzle))) == 1
    assert coloured


@pytest.mark.parametrize("width", range(3, 8))
def test_a_room_of_any_length_is_seen_to_close_a_loop(width):
    rooms = ((0,) * width, *(tuple(range(row * width, (row + 1) * width)) for row in (1, 2, 3)))
    puzzle = Puzzle("nurimeizu", width, 4, grid_of({(3, 0): "S", (3, 1): "G"}, width, 4), rooms)
    side = "." + "-" * (width - 2) + "."
    grader = Grader(TECHNIQUES, puzzle, Level.MEDIUM, ("-" * width, side, side, "." * width))
    assert next(grader.steps(bits_of([(0, 0)], 4))).name == "closes-loop"


@cache
def told():
    """Every step of some made and loosened puzzles, with its puzzle and the colours before it."""
    draw, steps = random.Random(6), []
    for record in records()[::2]:
        for puzzle in (record.puzzle, reference.loosened(draw, record)):
            colours = {}
            for step in explain(puzzle).deductions:
                steps.append((puzzle, dict(colours), step))
                colours |= dict.fromkeys(step.paint, "#") | dict.fromkeys(step.white, ".")
    return steps


def steps_of(*techniques):
    chosen = [each for each in told() if each[2].technique in techniques]
    assert {step.technique for _, _, step in chosen} == set(techniques)
    return chosen


def test_a_block_is_named_and_lacks_only_the_room():
    for _, colours, step in steps_of("white-block", "painted-block"):
        (top, left), *_, (bottom, right) = step.because
        assert (len(step.because), bottom - top, right - left) == (4, 1, 1)
        assert f"r{top + 1}c{left + 1} to r{bottom + 1}c{right + 1}" in step.text
        rest = set(step.because) - {*step.paint, *step.white}
        assert {colours[cell] for cell in rest} == {"." if step.paint else "#"}


def test_a_loop_is_shown_whole_and_counted():
    for _, colours, step in steps_of("closes-loop"):
        loop = set(step.because)
        assert all(len(reference.beside(cell) & loop) == 2 for cell in loop)
        assert {colours[cell] for cell in loop - set(step.paint)} == {"."}
        assert f"loop of {len(loop)} cells" in step.text


def test_each_way_that_is_tried_ends_in_a_broken_rule():
    for _, _, step in steps_of("route-fork", "follow-fork"):
        assert step.text.count("Say that") == step.text.count("Then "), step
    for _, _, step in steps_of("knock-on", "route-never-branches", "side-passage"):
        assert step.text.count("Then ") == 1, step


def test_rooms_that_cannot_both_be_white_would_fill_the_block_that_is_named():
    pattern = r"rooms at r(\d+)c(\d+) and r(\d+)c(\d+) cannot .*? from r(\d+)c(\d+)"
    pairs = 0
    for puzzle, colours, step in steps_of("no-way-in", "only-passage"):
        for numbers in re.findall(pattern, step.text):
            a, b, c, d, top, left = (int(number) - 1 for number in numbers)
            rooms = {puzzle.rooms[a][b], puzzle.rooms[c][d]}
            block = set(product((top, top + 1), (left, left + 1)))
            assert {puzzle.rooms[r][c] for r, c in block if colours.get((r, c)) != "."} == rooms
            assert block <= set(step.because)
            pairs += 1
    assert pairs >= 10
