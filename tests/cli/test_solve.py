import json

import pytest

from nuripress.batch import workers
from nuripress.kinds.operations.files import link, record_to_json
from tests.cli.calls import call
from tests.samples import SAMPLES

SAMPLE = SAMPLES["nurikabe"]
UNIQUE = link(SAMPLE.puzzle)
MULTIPLE = "nurikabe/6/6/m8n8i9u"
TOUCHING = "nurikabe/3/1/11g"
HARD = "nurikabe/10/10/p2q8j7m2h7zh4h8m4j2q6p"


def test_a_line_of_json_for_each_entry_in_order(capsys, tmp_path):
    path = tmp_path / "puzzles.txt"
    entries = [json.dumps(record_to_json(SAMPLE)), MULTIPLE, '{"id": "bad"}', TOUCHING]
    path.write_text("\n".join(entries))
    outcome = call(capsys, "solve", path, "--json")
    unique, multiple, invalid, none = outcome.lines
    assert outcome.status == 2
    assert list(unique) == ["id", "verdict", "answer", "other_answer", "steps", "seconds"]
    assert (unique["id"], unique["verdict"]) == (SAMPLE.id, "unique")
    assert (unique["answer"], unique["other_answer"]) == (list(SAMPLE.answer), None)
    assert multiple["verdict"] == "multiple"
    assert None is not multiple["answer"] != multiple["other_answer"] is not None
    assert (invalid["id"], invalid["verdict"]) == ("bad", "invalid")
    assert invalid["error"].startswith(f"{path} line 3: ")
    assert (none["verdict"], none["answer"]) == ("none", None)
    assert "touch" in none["cause"]
    assert "4 puzzles: 1 unique, 1 multiple, 1 none, 1 invalid" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "status", "phrases"),
    [
        ([UNIQUE], 0, ["Nurikabe 5x4", "██", "unique: exactly one answer, with 3 islands"]),
        ([MULTIPLE], 1, ["One answer", "Another", "▒▒", "These two differ in"]),
        ([TOUCHING], 1, ["because the clues at row 1, column 1 and row 1, column 2 touch"]),
        ([HARD, "--max-steps", 1], 1, ["undecided after"]),
        (["missing.txt", UNIQUE], 2, ["unique"]),
    ],
)
def test_what_a_person_sees(capsys, arguments, status, phrases):
    outcome = call(capsys, "solve", *arguments)
    assert outcome.status == status
    assert [phrase for phrase in phrases if phrase not in outcome.out] == []


def test_a_title_cannot_drive_the_terminal(capsys, tmp_path):
    path = tmp_path / "one.json"
    path.write_text(json.dumps({**record_to_json(SAMPLE), "title": "a\x1b[2J\nb"}))
    assert "(a [2J b)" in call(capsys, "solve", path).out


def test_workers_keep_the_order(capsys, tmp_path):
    path = tmp_path / "many.txt"
    path.write_text("\n".join([UNIQUE, TOUCHING, "no link here", MULTIPLE] * 100))
    outcome = call(capsys, "solve", path, "--json", "--workers", 2)
    verdicts = [line["verdict"] for line in outcome.lines]
    assert verdicts == ["unique", "none", "invalid", "multiple"] * 100


def test_a_small_input_starts_no_workers(capsys, monkeypatch):
    monkeypatch.delattr(workers, "_in_pool")
    assert call(capsys, "solve", UNIQUE, UNIQUE, UNIQUE).status == 0
