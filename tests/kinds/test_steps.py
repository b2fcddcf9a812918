"""A step as data, and solutions that start from a solver's own marks."""

import random

from nuripress.kinds.operations.explaining import explain
from nuripress.puzzle import Half
from tests.kinds.all_kinds import every_kind, part_solved
from tests.kinds.test_every_kind import is_painted, made, recipes


def mark_at(progress, cell):
    rows = progress[cell[2]].answer if isinstance(progress[0], Half) else progress
    return rows[cell[0]][cell[1]]


@every_kind
def test_from_any_right_marks_the_steps_are_new_and_true_and_finish(kind):
    draw = random.Random(5)
    for record in (record for recipe in recipes(kind) for record in made(recipe)):
        progress = part_solved(draw, record.answer)
        rest = explain(record.puzzle, progress)
        assert rest.difficulty is not None, (record, progress)
        for step in rest.deductions:
            assert all(mark_at(progress, cell) == "-" for cell in step.paint + step.white)
            assert all(is_painted(record.answer, cell) for cell in step.paint)
            assert not any(is_painted(record.answer, cell) for cell in step.white)


@every_kind
def test_a_supposition_and_no_other_step_has_a_contradiction(kind):
    steps = [
        step for record in made(recipes(kind)[-1]) for step in explain(record.puzzle).deductions
    ]
    flaws = {flaw.line.rpartition(".")[2] for flaw in kind.parts.techniques.flaws}
    for step in steps:
        assert (step.technique == "suppose") == (step.contradiction is not None)
        if step.contradiction:
            assert step.contradiction.flaw in flaws and step.contradiction.cells
            assert all(link.technique != "suppose" for link in step.chain)
    assert any(step.chain for step in steps)
