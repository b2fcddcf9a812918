"""The reading commands, on the format 1 fixture of each kind."""

import re

import pytest

from nuripress.cli.drawing import draw
from nuripress.kinds.operations.files import record_to_json, to_text, write_records
from nuripress.kinds.registry import KINDS
from nuripress.puzzle import Record
from tests.cli.calls import call
from tests.samples import SAMPLES, one

pytestmark = pytest.mark.parametrize("kind", [kind.name for kind in KINDS])


def typed_file(folder, kind):
    path = folder / "puzzle.txt"
    path.write_text(to_text(Record(SAMPLES[kind].puzzle)), encoding="utf-8")
    return path


def test_the_stored_record_verifies(capsys, tmp_path, kind):
    write_records(tmp_path / "stored.json", [SAMPLES[kind]])
    assert call(capsys, "verify", tmp_path / "stored.json")[:2] == (0, "1 puzzle: 1 sound\n")


def test_the_typed_grid_is_solved_drawn_and_exported(capsys, tmp_path, kind):
    path, sample = typed_file(tmp_path, kind), SAMPLES[kind]
    (line,) = call(capsys, "solve", path, "--json").lines
    assert (line["verdict"], line["answer"]) == ("unique", record_to_json(sample)["answer"])
    assert draw(sample.puzzle, sample.answer) in call(capsys, "solve", path).out
    assert one(call(capsys, "export", path, "--to", "text", "--answer").out).answer == sample.answer


def test_each_step_is_listed(capsys, tmp_path, kind):
    path = typed_file(tmp_path, kind)
    (line,) = call(capsys, "explain", path, "--json").lines
    status, out, _ = call(capsys, "explain", path)
    # Each step within a supposition is printed after a dash.
    words = " ".join(re.sub(r"(?m)^ +- ", "", out).split())
    assert status == 0
    assert line["deductions"]
    assert all(step["text"] in words for step in line["deductions"])
