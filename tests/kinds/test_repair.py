"""Repairs: proved, as small as can be, and honest about what they changed."""

import json
from dataclasses import replace

import pytest

from nuripress import InputError, Puzzle, WorkError, explain, generate, repair, solve
from nuripress.kinds.interfaces.edits import Edit
from nuripress.kinds.operations.editing import edits_of
from nuripress.kinds.operations.files import record_to_json
from nuripress.kinds.registry import kind_named
from tests.cli.calls import call
from tests.kinds.all_kinds import every_kind

TWO_ANSWERS = "https://puzz.link/p?nurikabe/6/6/m8n8i9u"


def spoilt(puzzle, verdicts=("none", "multiple"), field="clues"):
    edits = (
        edit for edit in edits_of(kind_named(puzzle.kind), puzzle, None) if edit.field == field
    )
    changed = (edit.made_to(puzzle) for edit in edits if len(edit.cells) == 1)
    return next(each for each in changed if solve(each).verdict in verdicts)


def with_changes(puzzle, changes):
    data = json.loads(json.dumps({"clues": puzzle.clues, "rooms": puzzle.rooms}))
    for change in changes:
        row, column = change["cell"]
        line = data[change.get("field", "clues")][row]
        assert line[column] == change["from"] != change["to"]
        line[column] = change["to"]
    return data


def check(puzzle, repairs):
    assert len({each.id for each in repairs}) == len(repairs) > 0
    for each in repairs:
        solution, explained = solve(each), explain(each)
        assert (solution.verdict, solution.answer) == ("unique", each.answer)
        assert (explained.difficulty, explained.score) == (each.difficulty, each.score)
        assert with_changes(puzzle, each.extra["changes"]) == with_changes(each.puzzle, [])
        assert record_to_json(each)["changes"] == each.extra["changes"]


@every_kind
def test_one_wrong_clue_is_mended_by_one_change(kind):
    puzzle = spoilt(generate(kind.name, 6, code="a", style="plain")[0].puzzle)
    repairs = repair(puzzle, count=2)
    check(puzzle, repairs)
    assert len(repairs) <= 2 and len(repairs[0].extra["changes"]) == 1


def test_a_wall_in_the_wrong_place_is_mended():
    puzzle = spoilt(generate("nurimeizu", 7, code="a")[0].puzzle, ["none"], "rooms")
    repairs = repair(puzzle, count=20)
    check(puzzle, repairs)
    assert any("field" in change for each in repairs for change in each.extra["changes"])


def test_symmetry_is_kept_and_a_slip_in_it_is_mended():
    puzzle = generate("nurikabe", 8, code="a", symmetry="point")[0].puzzle
    cell, _ = next(puzzle.given())
    for wrong in (spoilt(puzzle), Edit(((cell, None),)).made_to(puzzle)):
        cells = {cell for cell, _ in repair(wrong, count=1)[0].puzzle.given()}
        assert cells == {(7 - row, 7 - column) for row, column in cells}


def test_faults_in_several_places_take_several_changes():
    ones = tuple(
        tuple(1 if row % 2 == column % 2 == 1 else None for column in range(7)) for row in range(7)
    )
    two_wrong = Edit((((1, 1), 2), ((5, 5), 2))).made_to(Puzzle("nurikabe", 7, 7, ones))
    assert solve(two_wrong).verdict == "multiple"
    repairs = repair(two_wrong, count=1)
    check(two_wrong, repairs)
    assert len(repairs[0].extra["changes"]) == 2


def test_a_level_is_kept_to_and_credits_stay():
    (record,) = generate("nurikabe", 7, code="a")
    record = replace(record, puzzle=spoilt(record.puzzle), author="A. Setter")
    repairs = repair(record, "medium", count=2)
    assert {(each.difficulty, each.author, each.origin) for each in repairs} == {
        ("medium", "A. Setter", None)
    }


def test_a_sound_puzzle_needs_no_change():
    (record,) = generate("nurikabe", 6, code="a")
    assert repair(record) == [replace(record, extra={"changes": []})]


def test_what_cannot_be_had_is_said():
    with pytest.raises(WorkError, match=r"no change was found .* level expert"):
        repair("nurikabe/2/2/2i", "expert")
    with pytest.raises(InputError, match="from 1 to 100"):
        repair("nurikabe/2/2/2i", count=0)


def test_the_command(capsys):
    outcome = call(capsys, "repair", TWO_ANSWERS, "--json", "--count", 2)
    assert outcome.status == 0 and len(outcome.lines) == 2
    assert all(list(line["changes"][0]) == ["cell", "from", "to"] for line in outcome.lines)
    drawn = call(capsys, "repair", TWO_ANSWERS, "--count", 2).out
    assert drawn.count("One answer") == 2 and outcome.lines[0]["url"] in drawn
    assert call(capsys, "repair", "nurikabe/2/2/2i", "--difficulty", "expert").status == 1
    assert call(capsys, "repair", "nurikabe/2/2/2i", "--difficulty", "tough").status == 2
