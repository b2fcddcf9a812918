"""A terminal obeys control characters, so none from a user's file may be printed."""

import json
import re

import pytest

from tests.cli.calls import call

TITLE = "a\x1b[2Jb\x07c\x9b31md\x7f\re\u202e"
RECORD = {"kind": "nurikabe", "width": 3, "height": 2, "clues": [[2, None, None], [None] * 3]}


def obeyed(outcome):
    return re.findall("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", outcome.out + outcome.err)


@pytest.fixture
def titled(tmp_path):
    credits = dict.fromkeys(("id", "title", "author", "source"), TITLE)
    path = tmp_path / "a\x1b[1m.jsonl"
    path.write_text(f"{json.dumps(RECORD | credits)}\n" * 2 + json.dumps(credits))
    return path


@pytest.mark.parametrize(
    "command",
    [
        "solve",
        "solve --json",
        "verify",
        *(f"export --to {form}" for form in ("text", "json", "html", "text --answer")),
    ],
)
def test_commands_that_read_puzzles(capsys, titled, command):
    outcome = call(capsys, *command.split(), titled)
    assert outcome.status == 2
    assert "[2Jb" in outcome.out + outcome.err
    assert not obeyed(outcome)


def test_a_record_keeps_them_as_escapes(capsys, titled):
    assert call(capsys, "export", titled, "--to", "json").lines[0]["title"] == TITLE


def test_a_message_about_a_config(capsys, tmp_path):
    (tmp_path / "book.yaml").write_text(
        'title: "a"\nauthor: "b"\nsections:\n- from: "x\\e[2Jb.txt"\n'
    )
    outcome = call(capsys, "book", tmp_path / "book.yaml", "--out", tmp_path / "out")
    assert "[2Jb" in outcome.err
    assert not obeyed(outcome)
