"""Damage to a published day, in the store or on the site, never reaches a reader."""

import json
import shutil
from dataclasses import replace

import pytest

from nuripress.errors import WorkError
from nuripress.kinds.operations.files import record_from_json, record_to_json
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.solving import verify
from nuripress.publish.daily import editor
from tests.publish.daily.desk import OTHER, SMALL, day

# Pinned on day 2, so that what a change does to it does not depend on the generator.
CLUES = [[2, None, None, 1], [None] * 4, [None, None, None, 3]]
PIN = {"kind": "nurikabe", "width": 4, "height": 3, "clues": CLUES}


def with_clues(record, change):
    clues = [[clue and change(clue) for clue in row] for row in record["clues"]]
    return record | {"clues": clues}


def with_its_id(record):
    return record | {"id": fingerprint(record_from_json(record).puzzle)}


def still_unique(record):
    changed = with_clues(record, lambda clue: "?" if clue == 2 else clue)
    assert verify(record_from_json(changed)) is None
    return changed


def ambiguous(record):
    """The stored answer keeps every rule, and the id fits. Only a solver can tell."""
    changed = with_its_id(with_clues(record, lambda clue: "?"))
    assert "more than one" in verify(record_from_json(changed))
    return changed


def mirrored(record):
    known = record_from_json(record)
    puzzle = replace(known.puzzle, clues=tuple(row[::-1] for row in known.puzzle.clues))
    answer = tuple(row[::-1] for row in known.answer)
    return record_to_json(replace(known, puzzle=puzzle, answer=answer))


FLAWS = {
    "clue": lambda record: with_clues(record, lambda clue: clue + 1),
    "still unique": still_unique,
    "ambiguous": ambiguous,
    "answer": lambda record: record | {"answer": record["answer"][::-1]},
    "no answer": lambda record: record | {"answer": None},
}
SOUND_CHANGES = {
    "mirrored": mirrored,
    "level": lambda record: record | {"difficulty": "expert"},
    "another puzzle": lambda record: with_its_id(still_unique(record)),
}


@pytest.fixture
def site(desk):
    """What three days look like, after two of them have been published."""
    desk.edit(schedule=f"{{default: [{SMALL}, {OTHER}]}}", stock=1)
    for last in (3, 2):
        shutil.rmtree(desk.out, ignore_errors=True)
        desk.run(1)
        editor.pin(desk.config, desk.out, day(2), record_from_json(PIN))
        desk.run(last)
        if last == 3:
            contents = desk.contents()
    return contents


def stored(desk, number):
    return desk.store / f"days/{day(number)}.json"


def alter(desk, change, *, checksum=False):
    """Change the first puzzle of day 2, by default in a file such as release 1 wrote."""
    data = json.loads(stored(desk, 2).read_bytes())
    data["puzzles"][0] = change(data["puzzles"][0])
    if not checksum:
        del data["checksum"]
    stored(desk, 2).write_text(text := json.dumps(data))
    return text


@pytest.mark.parametrize(
    ("change", "checksum"), [(name, False) for name in FLAWS] + [(n, True) for n in SOUND_CHANGES]
)
def test_a_changed_day_is_restored_before_its_answers_are_due(desk, site, caplog, change, checksum):
    altered = alter(desk, (FLAWS | SOUND_CHANGES)[change], checksum=checksum)
    desk.run(3)
    assert desk.contents() == site and "is restored from the site" in caplog.text
    assert [path.read_text() for path in desk.store.glob("damaged/*")] == [altered]
    caplog.clear()
    desk.run(3, rebuild=True)
    assert desk.contents() == site and "WARNING" not in caplog.text


def test_what_was_drawn_from_a_changed_day_is_drawn_again(desk, site):
    desk.run(3)
    wrong = json.loads(alter(desk, FLAWS["clue"]))["puzzles"]
    (desk.public / f"{day(2)}/answers.json").write_text(json.dumps(wrong))
    (desk.public / f"{day(2)}/answers.pdf").write_text("wrong %%EOF")
    desk.run(3)
    assert desk.contents() == site


@pytest.mark.parametrize("part", ["files", "puzzles", "numbers"])
def test_swapped_days_are_restored(desk, site, part):
    first, second = (json.loads(stored(desk, number).read_bytes()) for number in (1, 2))
    for number, own, other in ((1, first, second), (2, second, first)):
        swapped = {
            "files": other,
            "puzzles": own | {"puzzles": other["puzzles"], "checksum": None},
            "numbers": own | {"number": other["number"]},
        }
        stored(desk, number).write_text(json.dumps(swapped[part]))
    desk.run(3, rebuild=True)
    assert desk.contents() == site


def test_a_day_comes_back_from_its_answers_if_need_be(desk, site):
    stored(desk, 1).write_text("")
    (desk.public / f"{day(1)}/puzzles.json").write_text("[]")
    desk.run(3)
    assert desk.contents() == site


@pytest.mark.parametrize("rebuild", [False, True])
@pytest.mark.parametrize("change", FLAWS)
def test_a_day_with_no_sound_copy_is_refused_and_holds_up_no_other(desk, site, change, rebuild):
    altered = alter(desk, FLAWS[change])
    shutil.rmtree(desk.public)
    with pytest.raises(WorkError, match=r"(?s)2027-01-02 is not drawn.*backup.*Published No\. 3"):
        desk.run(3, rebuild=rebuild)
    assert desk.days() == [day(1), day(3)] and stored(desk, 2).read_text() == altered
    assert desk.dead_links("archive/2027-01/index.html") == []


@pytest.mark.parametrize("change", SOUND_CHANGES)
def test_two_sound_copies_that_differ_are_both_left_alone(desk, site, change):
    altered = alter(desk, SOUND_CHANGES[change])
    with pytest.raises(WorkError, match="differ, and both are sound"):
        desk.run(3, rebuild=True)
    assert stored(desk, 2).read_text() == altered
    assert not (desk.public / f"{day(2)}/answers.json").exists()
    stored(desk, 2).unlink()
    desk.run(3)
    assert desk.contents() == site


@pytest.mark.parametrize("change", FLAWS)
def test_flawed_stock_of_release_1_never_becomes_a_day(desk, change):
    desk.run(1)
    (made,), path = desk.stocked(2), desk.store / f"stock/{day(2)}.json"
    editor.pin(desk.config, desk.out, day(2), record_from_json(PIN))
    slot = {"number": 1, "record": FLAWS[change](desk.stocked(2)[0]), "pinned": True}
    path.write_text(json.dumps({"format": 1, "slots": [slot]}))
    desk.run(2)
    assert [record["clues"] for record in desk.puzzles(2)] == [made["clues"]]


@pytest.mark.parametrize("kept", [0, 0.5])
def test_every_public_file_that_is_cut_short_is_drawn_again(desk, site, kept):
    desk.run(3)
    for name, content in site.items():
        (desk.public / name).write_bytes(content[: int(kept * len(content))])
    desk.run(3)
    assert desk.contents() == site


@pytest.mark.parametrize("name", ["puzzles.json", "answers.json"])
@pytest.mark.parametrize("change", ["clue", "still unique", "another day's"])
def test_changed_public_puzzles_are_written_again(desk, site, name, change):
    desk.run(3)
    records = desk.puzzles(2, name)
    changed = [FLAWS[change](records[0]), records[1]] if change in FLAWS else desk.puzzles(1, name)
    (desk.public / str(day(2)) / name).write_text(text := json.dumps(changed))
    desk.run(3)
    assert desk.contents() == site
    assert [path.read_text() for path in desk.store.glob("damaged/*")] == [text]
