import json
from dataclasses import replace

import pytest

from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.files import record_from_json
from nuripress.publish.daily import editor
from nuripress.puzzle import Level, Puzzle, Record
from tests.publish.daily.desk import OTHER, SMALL, day
from tests.samples import SAMPLES

GUEST = Record(SAMPLES["nurikabe"].puzzle, author="<b>Guest</b>", extra={"solution": "secret"})


@pytest.fixture
def ask(desk):
    desk.run(1)
    return lambda command, number, *more: command(desk.config, desk.out, day(number), *more)


def mirrored(record):
    clues = tuple(row[::-1] for row in record.puzzle.clues)
    return Record(replace(record.puzzle, clues=clues))


def test_a_rejected_puzzle_is_replaced_and_never_comes_back(desk, ask):
    (first,) = desk.stocked(2)
    second = ask(editor.reject, 2).record
    third = ask(editor.reject, 2).record
    assert len({first["id"], second.id, third.id}) == 3
    with pytest.raises(InputError, match="was rejected"):
        ask(editor.pin, 3, record_from_json(first))
    (desk.store / f"stock/{day(2)}.json").unlink()
    desk.run(2)
    assert desk.puzzles(2)[0]["id"] == third.id


def test_a_rejection_that_cannot_be_made_good_changes_nothing(desk, ask, break_generator):
    before = desk.stocked(2)
    break_generator()
    with pytest.raises(WorkError):
        ask(editor.reject, 2)
    with pytest.raises(WorkError):
        desk.run(2)
    assert desk.puzzles(2)[0]["id"] == before[0]["id"]


def test_a_day_of_several_puzzles_needs_a_slot(desk, ask):
    desk.edit(schedule=f"{{default: [{SMALL}, {OTHER}]}}")
    desk.run(1)
    before = desk.stocked(2)
    with pytest.raises(InputError, match=r"--slot: 1 \(nurikabe\), 2"):
        ask(editor.reject, 2)
    assert ask(editor.reject, 2, 2).number == 2
    assert desk.stocked(2)[0] == before[0] and desk.stocked(2)[1] != before[1]


def test_a_pin_outlasts_a_new_schedule_and_goes_out_with_its_credit(desk, ask):
    slot = ask(editor.pin, 9, GUEST)
    assert slot.number == 1 and slot.record.answer == SAMPLES["nurikabe"].answer
    desk.edit(schedule=f"{{default: [{OTHER}, {SMALL}]}}", code="another")
    desk.run(10)
    assert [record["width"] for record in desk.puzzles(9)] == [5, 6]
    assert "by &lt;b&gt;Guest&lt;/b&gt;" in desk.text(f"{day(9)}/index.html")
    items = json.loads(desk.text("feed.json"))["items"]
    assert "by &lt;b&gt;Guest&lt;/b&gt;" in items[1]["content_html"]
    assert not any(b"secret" in content for content in desk.contents().values())


def test_a_pin_can_be_added_to_a_day_taken_off_and_moved(desk, ask):
    (made,) = desk.stocked(2)
    ask(editor.pin, 2, GUEST, 2)
    assert [slot.pinned for slot in ask(editor.look_at_stock, 2)[day(2)]] == [False, True]
    assert ask(editor.reject, 2, 2) is None
    assert desk.stocked(2) == [made]
    assert ask(editor.pin, 3, GUEST).pinned


def test_a_pin_is_graded_whatever_it_claims(desk, ask):
    ask(editor.pin, 2, replace(GUEST, difficulty=Level.EXPERT, score=9999))
    desk.run(2)
    ours, (published,) = explain(GUEST.puzzle), desk.puzzles(2)
    assert (published["difficulty"], published["score"]) == (ours.difficulty, ours.score)


def test_the_editor_sees_no_altered_puzzle_and_loses_no_pin_beside_it(desk, ask):
    pin = ask(editor.pin, 2, GUEST, 2)
    path = desk.store / f"stock/{day(2)}.json"
    path.write_text(path.read_text().replace('"difficulty":"easy"', '"difficulty":"hard"', 1))
    assert ask(editor.look_at_stock, 2) == {day(2): [pin]}


def test_no_puzzle_is_pinned_twice_in_any_turn(desk, ask):
    ask(editor.pin, 2, GUEST)
    with pytest.raises(InputError, match="in stock already: 2027-01-02"):
        ask(editor.pin, 3, mirrored(GUEST))
    desk.run(2)
    with pytest.raises(InputError, match="published on 2027-01-02"):
        ask(editor.pin, 3, mirrored(GUEST))


@pytest.mark.parametrize(
    ("number", "record", "slot", "message"),
    [
        (1, GUEST, None, "is published, and cannot change"),
        (0, GUEST, None, "too early"),
        (2, GUEST, 3, "slots 1 to 2"),
        (2, Record(Puzzle("nurikabe", 2, 2, ((2, None), (None, None)))), None, "multiple"),
        (2, replace(GUEST, answer=("#####",) * 4), None, "is wrong"),
        (2, replace(GUEST, author="\U00013000"), None, "no font has"),
    ],
)
def test_a_bad_pin_is_refused_and_the_stock_stays(desk, ask, number, record, slot, message):
    before = desk.stocked(2)
    with pytest.raises((InputError, WorkError), match=message):
        ask(editor.pin, number, record, slot)
    assert desk.stocked(2) == before


def test_a_mistyped_folder_starts_no_series(desk):
    with pytest.raises(InputError, match="there is no series"):
        editor.look_at_stock(desk.config, desk.out)
    assert not desk.out.exists()
