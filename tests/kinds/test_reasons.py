"""What steps say: whole sentences, true of their position, and suppositions with nothing spare."""

import random
import re
from functools import cache

import pytest

from nuripress import read
from nuripress.kinds.operations.describing import describe, retrace
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.kinds.shared.grading import Grader
from nuripress.publish.shared.lessons import LESSONS
from nuripress.puzzle import Half, Puzzle
from tests.kinds.all_kinds import every_kind
from tests.kinds.claims.marks import CLAIMS, Marks, said
from tests.kinds.test_every_kind import made, recipes
from tests.samples import reference

CELL = re.compile(r"\br(\d+)c(\d+)|row (\d+), column (\d+)")


def records(kind):
    return [record for recipe in recipes(kind) for record in made(recipe)]


def coloured(grids, paint, white):
    """Each grid's marks, with more cells."""
    return [
        marks.plus(*([c[:2] for c in cells if c[2:] in ((), (grid,))] for cells in (paint, white)))
        for grid, marks in enumerate(grids)
    ]


def told(puzzle):
    """Each step, link and contradiction, with the marks of each grid as they are before it."""
    clues = [] if puzzle.kind in ("full", "double", "nurimeizu") else [*dict(puzzle.given())]
    grids = [Marks(puzzle).plus((), clues)] * (2 if puzzle.kind == "double" else 1)
    for step in explain(puzzle).deductions:
        yield grids, step
        if step.contradiction:
            supposed = coloured(grids, step.white, step.paint)
            if ".clue-of-" in step.sentence.key:
                supposed = coloured(grids, (), [(r, c, 1 - grid) for r, c, grid in step.white])
            for link in step.chain:
                yield supposed, link
                supposed = coloured(supposed, link.paint, link.white)
            yield supposed, step.contradiction
        grids = coloured(grids, step.paint, step.white)


@cache
def all_told(kind_name):
    """The lessons' puzzles show the techniques that a small sample may lack."""
    taught = [record for record in read(LESSONS) if record.puzzle.kind == kind_name]
    sample = [*records(kind_named(kind_name)), *taught]
    return [each for record in sample for each in told(record.puzzle)]


def because_of(step):
    return step.because if hasattr(step, "because") else step.cells


def check_form(puzzle, step):
    assert not {*"{}"} & {*step.text} and step.text.endswith(".") and "  " not in step.text, step
    assert because_of(step), step
    named = [[int(n) - 1 for n in found if n] for found in CELL.findall(step.text)]
    for cell in [*because_of(step), *named]:
        assert 0 <= cell[0] < puzzle.height and 0 <= cell[1] < puzzle.width, step
    assert {len(cell) for cell in because_of(step)} == {3 if puzzle.kind == "double" else 2}, step


def check_claim(grids, step):
    """The line whose claim was checked, if there is a check for it."""
    sentence, because = step.sentence, because_of(step)
    inner = sentence.names.get("step") or sentence.names.get("flaw") or sentence
    line = ".".join(inner.key.split(".")[:3])
    if line not in CLAIMS:
        return None
    cells = because, getattr(step, "paint", ()), getattr(step, "white", ())
    names = said(inner, *([cell[:2] for cell in some] for some in cells))
    try:
        CLAIMS[line](grids[sentence.key.endswith(".second")], names)
    except AssertionError as error:
        raise AssertionError(f"{step.text}\n{grids}") from error
    return line


@every_kind
def test_every_sentence_is_whole_and_points_into_the_grid(kind):
    for grids, step in all_told(kind.name):
        check_form(grids[0].puzzle, step)


@every_kind
def test_a_puzzle_without_an_answer_and_wrong_marks_still_get_sentences(kind):
    draw = random.Random(9)
    cases = [(reference(kind).small_puzzle(draw), None) for _ in range(60)]
    cases += [(record.puzzle, scribbled(draw, record.answer)) for record in records(kind) * 2]
    for puzzle, progress in cases:
        for step in explain(puzzle, progress).deductions:
            check_form(puzzle, step)


def scribbled(draw, answer):
    """Some right marks, and a few at random."""
    if isinstance(answer[0], Half):
        return tuple(Half(half.clues, scribbled(draw, half.answer)) for half in answer)
    return tuple(
        "".join(draw.choices([sign, *"-#."], [9, 30, 1, 1])[0] for sign in row) for row in answer
    )


@pytest.mark.parametrize("name", [kind.name for kind in KINDS if kind.name != "nurimeizu"])
def test_what_a_sentence_states_is_true_of_its_position(name):
    checked = {check_claim(grids, step) for grids, step in all_told(name)} - {None}
    assert checked >= {"steps.sea.near-pool", "steps.sea.sea-exit"}
    assert checked >= {line for line in CLAIMS if line.startswith(f"steps.{name}.")}


@every_kind
def test_each_link_of_a_chain_is_new_under_its_supposition(kind):
    for grids, step in all_told(kind.name):
        for cell in getattr(step, "paint", ()) + getattr(step, "white", ()):
            is_dealt = kind.name == "double" and grids[0].clue(cell) is not None
            assert is_dealt or cell[:2] in grids[cell[2] if cell[2:] else 0].open, step


@every_kind
def test_a_chain_reaches_its_contradiction_and_has_no_step_to_spare(kind):
    links = 0
    for record in made(recipes(kind)[-1]):
        grader = Grader(kind.parts.techniques, record.puzzle)
        for _ in filter(lambda technique: technique.name == "suppose", grader.steps()):
            chain, flaws = describe(grader).chain, grader.state.ladder.consequences
            assert flaws.count, record
            # A word that is named colours no cell, and is a step about its given letter.
            cells = [
                {c[:2] for c in link.paint + link.white} or {said(link.sentence, ()).cell}
                for link in chain
            ]
            for spare in cells:
                shorter = [*retrace(grader, set().union(*cells) - spare)]
                assert not flaws.count or len(shorter) >= len(chain), record
                links += 1
    assert links


def test_a_chain_goes_on_where_the_scan_gave_a_cell_both_colours():
    given = {(1, 1): (1, 5), (1, 4): (2, 4), (3, 4): (7,), (5, 1): (5,), (6, 5): (2, 2)}
    clues = tuple(tuple(given.get((row, column)) for column in range(7)) for row in range(7))
    puzzle = Puzzle("tapa-islands", 7, 7, clues)
    grader = Grader(kind_named(puzzle.kind).parts.techniques, puzzle)
    ends = [
        describe(grader) and grader.state.ladder.consequences.count
        for technique in grader.steps()
        if technique.name == "suppose"
    ]
    assert ends and all(ends)
    for grids, step in told(puzzle):
        check_claim(grids, step)
