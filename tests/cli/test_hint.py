import json

from tests.cli.calls import call

RECORD = {"kind": "nurikabe", "width": 3, "height": 2, "clues": [[2, None, None], [None] * 3]}


def records(tmp_path, *progresses):
    path = tmp_path / "work.jsonl"
    lines = (json.dumps({**RECORD, "id": n, "progress": p}) for n, p in enumerate(progresses))
    path.write_text("\n".join(lines))
    return path


def test_a_line_for_each_puzzle_in_order(capsys, tmp_path):
    path = records(tmp_path, ["-.-", "---"], ["-#-", "---"], ["--#", "###"])
    outcome = call(capsys, "hint", path, "--json", "--workers", 2)
    step, mistake, solved = outcome.lines
    assert outcome.status == 0 and (step["id"], step["status"]) == ("0", "step")
    assert list(step["step"]) == ["technique", "level", "paint", "white", "because", "text"]
    assert step["step"]["paint"] == [[0, 2], [1, 0], [1, 1]] and [0, 0] in step["step"]["because"]
    assert mistake == {"id": "1", "status": "mistake", "wrong": [[0, 1]]}
    assert solved == {"id": "2", "status": "solved"}


def test_a_faulty_puzzle_fails_and_bad_progress_outranks_it(capsys, tmp_path):
    outcome = call(capsys, "hint", "nurikabe/2/2/2i")
    assert outcome.status == 1 and "more than one answer" in outcome.out
    outcome = call(capsys, "hint", records(tmp_path, ["---"]), "nurikabe/2/2/2i", "--json")
    assert outcome.status == 2 and [line["status"] for line in outcome.lines] == ["invalid"] * 2
    assert "work.jsonl line 1: `progress` has 1 row" in outcome.err


def test_a_finished_pzprv3_file_is_solved(capsys, tmp_path):
    (path := tmp_path / "saved.txt").write_text("pzprv3/nurikabe/2/3/2 . #/# # #")
    outcome = call(capsys, "hint", path)
    assert outcome.out.endswith("Solved!\n") and not outcome.err


def test_the_drawing_needs_no_colour(capsys, tmp_path):
    out = call(capsys, "hint", records(tmp_path, ["-.-", "---"], ["-#-", "#--"])).out
    assert " 1 │[2]" in out and " 2 │▒▒▒▒▒▒ · │" in out and "\x1b" not in out
    assert " 1 │ 2 !█! · │\n 2 │███ ·  · │" in out and out.endswith("r1c2\n")


def test_a_wording_file_gives_the_words(capsys, tmp_path):
    (file := tmp_path / "own.yaml").write_text("hint: {solved: Well done.}")
    outcome = call(capsys, "hint", records(tmp_path, ["--#", "###"]), "--wording", file)
    assert outcome.out.endswith("Well done.\n")
