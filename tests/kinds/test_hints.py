"""Hints from a solver's own marks, through the API."""

import random
from dataclasses import replace

import pytest

import nuripress
from nuripress import Half, InputError
from nuripress.kinds.operations import solving
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Solution, Verdict
from tests.kinds.all_kinds import every_kind, part_solved
from tests.kinds.test_every_kind import is_painted, made, recipes
from tests.kinds.test_steps import mark_at
from tests.samples import SAMPLES, one


def put(grid, cell, value):
    line = grid[cell[0]]
    line = line[: cell[1]] + (value if isinstance(line, str) else (value,)) + line[cell[1] + 1 :]
    return (*grid[: cell[0]], line, *grid[cell[0] + 1 :])


def marked(progress, cell, sign):
    if len(cell) == 2:
        return put(progress, cell, sign)
    half = progress[cell[2]]
    half = replace(half, answer=put(half.answer, cell, sign))
    return (progress[0], half) if cell[2] else (half, progress[1])


def blank(puzzle):
    return kind_named(puzzle.kind).notation.answer_form.blank(puzzle)


def follow(record, progress, answer):
    """Mark what each hint says and no more, so never a dealt clue. Gives the hints."""
    hints = []
    while (hint := nuripress.hint(record, progress)).status == "step":
        step = hint.step
        hints.append(hint)
        assert step.paint + step.white and step.because
        for cell in step.paint + step.white:
            letter = step.written.get(cell) if record.puzzle.words else None
            sign = "#" if cell in step.paint else letter or "."
            assert mark_at(progress, cell) == "-" or (letter and mark_at(progress, cell) == ".")
            assert is_painted(answer, cell) == (sign == "#")
            assert letter in (None, mark_at(answer, cell))
            progress = marked(progress, cell, sign)
    assert hint.status == "solved", (record, progress, hint)
    return hints


@every_kind
def test_hints_lead_from_the_clues_to_the_end(kind):
    for recipe in recipes(kind):
        record = made(recipe)[0]
        assert follow(record, blank(record.puzzle), record.answer)


@every_kind
def test_hints_lead_on_from_any_right_marks_and_name_a_changed_one(kind):
    draw = random.Random(7)
    for record in (made(recipe)[0] for recipe in recipes(kind)):
        progress = part_solved(draw, record.answer)
        follow(record, progress, record.answer)
        for _ in range(10):
            sides = record.puzzle.height, record.puzzle.width, *[2] * (kind.name == "double")
            cell = tuple(map(draw.randrange, sides))
            changed = marked(progress, cell, "." if is_painted(record.answer, cell) else "#")
            hint = nuripress.hint(record, changed)
            assert (hint.status, hint.wrong, hint.step) == ("mistake", (cell,), None)


@pytest.mark.parametrize("kind", [kind for kind in SAMPLES if kind != "double"])
def test_a_finished_grid_needs_no_dots(kind):
    record = SAMPLES[kind]
    assert (
        nuripress.hint(record, [row.replace(".", "-") for row in record.answer]).status == "solved"
    )
    assert nuripress.hint(record).status == "step", "a stored answer is not progress"


def test_a_step_beside_the_work_is_preferred():
    puzzle = one("1 . 1 . 1\n. . . . .\n" * 2 + "1 . 1 . 1")
    for row, column in ((0, 1), (4, 3)):
        step = nuripress.hint(puzzle, put(blank(puzzle.puzzle), (row, column), "#")).step
        assert any(abs(r - row) <= 1 and abs(c - column) <= 1 for r, c in step.paint)


def test_a_near_step_is_never_harder_than_the_easiest():
    draw = random.Random(3)
    for record in made(recipes(kind_named("nurikabe"))[-1]):
        for _ in range(5):
            progress = part_solved(draw, part_solved(draw, record.answer))
            easiest = explain(record.puzzle, progress).deductions[0]
            assert nuripress.hint(record, progress).step.level is easiest.level


WORD = one("word\n. . . . .\n. . . O .\nA . . . .\n. . . T .\nwords: café, ox, tea")


def test_a_word_is_not_finished_until_its_letters_are_written():
    hint = nuripress.hint(WORD, ["#####", "c#xO#", "-###.", "fé#T."])
    assert hint.step.written == {(2, 4): "A", (3, 4): "E"} and hint.step.white == ((2, 4), (3, 4))
    (naming,) = hint.premises
    assert "TEA" in naming.text and hint.step.text.startswith(naming.text)
    assert nuripress.hint(WORD, ["#####", "C#X-#", "-###A", "FÉ#-E"]).status == "solved"
    assert nuripress.hint(WORD, ["#####", "C#XO#", "A###E", "FÉ#T."]).wrong == ((2, 4),)


def test_either_grid_of_a_double_may_hold_either_half():
    draw = random.Random(2)
    for record in made(recipes(kind_named("double"))[1]):
        swapped, undealt = record.answer[::-1], blank(record.puzzle)[0].clues
        progress = part_solved(draw, swapped)
        assert follow(record, progress, swapped)
        assert follow(record, tuple(Half(undealt, half.answer) for half in progress), swapped)
        assert nuripress.hint(record, [Half(undealt, h.answer) for h in swapped]).status == "solved"


def test_a_clue_dealt_to_the_wrong_grid_is_a_mistake():
    record = SAMPLES["double"]
    first, second = record.answer
    cell, clue = next(replace(record.puzzle, clues=second.clues).given())
    progress = Half(put(first.clues, cell, clue), first.answer), second
    assert nuripress.hint(record, progress).wrong == ((*cell, 0),)


def test_no_mark_is_called_wrong_without_a_proof(monkeypatch):
    for progress in (["-#", ".#"], ["-.", "##"]):
        hint = nuripress.hint("nurikabe/2/2/2i", progress)
        assert (hint.status, hint.verdict, hint.wrong) == ("invalid", "multiple", ())
    assert "touch" in nuripress.hint("nurikabe/2/1/11").error
    record = SAMPLES["nurikabe"]
    monkeypatch.setattr(solving, "solve", lambda puzzle: Solution(Verdict.UNDECIDED))
    assert nuripress.hint(record).status == "step"
    assert nuripress.hint(record.puzzle).verdict == "undecided"
    assert nuripress.hint(record, [r.replace("#", ".") for r in record.answer]).status == "invalid"


@pytest.mark.parametrize("progress", ["half", ["--"], ["x--", "---"], [1, 2]])
def test_progress_of_the_wrong_shape_is_refused(progress):
    with pytest.raises(InputError, match="`progress`"):
        nuripress.hint("nurikabe/3/2/2k", progress)
