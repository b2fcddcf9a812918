import re

import nuripress
from nuripress.kinds.operations.files import link
from nuripress.kinds.registry import kind_named
from tests.cli.calls import call
from tests.kinds.test_every_kind import made, recipes

EASY = "nurikabe/4/3/o3g2"
MULTIPLE = "nurikabe/2/2/2i"
BEYOND_THE_TECHNIQUES = "nurikabe/10/10/5ibj4zp7i9j6zz3i8ja"


def test_json_steps_add_up_to_the_answer(capsys):
    outcome = call(capsys, "explain", EASY, "--json")
    (line,) = outcome.lines
    assert outcome.status == 0
    assert list(line) == ["difficulty", "score", "deductions"]
    assert line["difficulty"] is not None and isinstance(line["score"], int)
    assert list(line["deductions"][0]) == [
        "technique",
        "level",
        "paint",
        "white",
        "because",
        "text",
    ]
    painted = sorted(cell for step in line["deductions"] for cell in step["paint"])
    assert painted == [[0, 0], [0, 1], [0, 2], [0, 3], [1, 0], [1, 2], [2, 2]]


def test_steps_are_numbered_and_count_cells_from_one(capsys):
    steps = len(call(capsys, "explain", EASY, "--json").lines[0]["deductions"])
    out = call(capsys, "explain", EASY).out
    assert re.findall(r"^ *(\d+)\. ", out, re.MULTILINE) == [str(n + 1) for n in range(steps)]
    assert "Paint r3c3." in out
    assert out.splitlines()[-1].startswith(f"Solved in {steps} steps: ")


def test_an_ungraded_puzzle_fails_only_if_it_is_faulty(capsys):
    outcome = call(capsys, "explain", BEYOND_THE_TECHNIQUES, "--json")
    assert outcome.status == 0
    assert outcome.lines[0]["difficulty"] is outcome.lines[0]["score"] is None
    status, out, _ = call(capsys, "explain", MULTIPLE, "nurikabe/2/1/11")
    assert status == 1
    assert "more than one answer" in out and "no answer: the clues at" in out


def test_an_invalid_entry_has_its_line_and_outranks(capsys):
    outcome = call(capsys, "explain", "nurikabe/1/1/0", MULTIPLE, "--json")
    assert outcome.status == 2
    assert [line["verdict"] for line in outcome.lines] == ["invalid", "multiple"]


def test_a_wording_file_gives_the_words(capsys, tmp_path):
    file = tmp_path / "nl.yaml"
    file.write_text(
        "techniques: {nurikabe: {between-islands: 'Rij {row} raakt twee eilanden.'}}\n"
        "explain: {paint: 'Kleur {cells}.'}\nplaces: {short: 'r{row}k{column}'}"
    )
    outcome = call(capsys, "explain", EASY, "--wording", file, "--language", "nl")
    assert "Rij 3 raakt twee eilanden.\n" in outcome.out and "Kleur r3k3." in outcome.out
    assert outcome.err.count("untranslated") == 1
    (line,) = call(capsys, "explain", EASY, "--wording", file, "--json").lines
    steps = nuripress.explain(EASY, wording=file).deductions
    assert line["deductions"][0]["text"] == steps[0].text == "Rij 3 raakt twee eilanden."
    refused = call(capsys, "explain", EASY, "--language", "nl")
    assert refused.status == 2 and "no wording in 'nl'" in refused.err


def test_hard_steps_are_drawn_and_a_supposition_is_set_out(capsys):
    record = made(recipes(kind_named("nurikabe"))[-1])[0]
    steps = call(capsys, "explain", link(record.puzzle), "--json").lines[0]["deductions"]
    assert all(("chain" in step) == (step["technique"] == "suppose") for step in steps)
    out = call(capsys, "explain", link(record.puzzle)).out
    assert out.count("┌") == 1 + sum(step["level"] in ("hard", "expert") for step in steps) > 1
    links = sum(len(step["chain"]) + 1 for step in steps if "contradiction" in step)
    assert len(re.findall(r"^ +- ", out, re.MULTILINE)) == links
