import json
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from typer.main import get_command

from nuripress.batch.options import PuzzleOptions
from nuripress.batch.run import make_records
from nuripress.batch.store import as_line
from nuripress.cli import main
from nuripress.cli.app import app_for
from nuripress.cli.drawing import draw
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Level
from nuripress.recipe import Recipe
from nuripress.wording.lines import english

RECIPE = Recipe("nurikabe", 7, 7, Level.EASY)
CALL = ["generate", "Nurikabe", "--size", "7 × 7", "--difficulty", "Easy"]


@pytest.fixture
def call(capsys):
    def call(*arguments):
        with pytest.raises(SystemExit) as end:
            main([*CALL, *map(str, arguments)])
        return end.value.code, *capsys.readouterr()

    return call


def lines(code, count):
    return b"".join(map(as_line, make_records(RECIPE, code, count, workers=1))).decode()


def test_a_pipe_gets_json_lines(call):
    expected = lines("gärten", 3)
    assert call("--count", 3, "--code", " ga\u0308rten ") == (0, expected, "")


def test_a_drawn_code_is_reported_and_recorded(call):
    status, printed, said = call()
    code = json.loads(printed)["origin"]["code"]
    assert (status, printed) == (0, lines(code, 1))
    assert f"Code: {code}\n" in said


def test_a_file_is_written_left_be_and_replaced_only_by_force(call, tmp_path):
    out = tmp_path / "p.jsonl"
    assert call("--count", 2, "--code", "a", "--out", out)[:2] == (0, "")
    assert "left as it is" in call("--count", 2, "--code", "a", "--out", out)[2]
    assert call("--code", "b", "--out", out)[0] == 2
    assert "another code (--code a goes" in call("--count", 3, "--out", out)[2]
    assert "--force has no effect" in call("--force")[2]
    assert out.read_text() == lines("a", 2)
    assert call("--code", "b", "--out", out, "--force")[0] == 0
    assert out.read_text() == lines("b", 1)


def test_a_device_is_written_to_like_a_pipe(call):
    assert call("--code", "a", "--out", os.devnull) == (0, "", "")


@pytest.mark.parametrize("command", ["generate", "sheet"])
def test_every_option_has_a_flag(command):
    flags = {flag for each in get_command(app_for()).commands[command].params for flag in each.opts}
    assert {"--" + key.replace("_", "-") for key in PuzzleOptions.model_fields} - flags == {
        "--kind"
    }


def test_a_theme_reaches_the_puzzle(call):
    record = json.loads(call("--clues", "2 to 4", "--code", "a")[1])
    assert record["origin"]["options"]["clues"] == [2, 3, 4]
    assert {clue for row in record["clues"] for clue in row} <= {None, 2, 3, 4}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--count", "0"], "from 1 to 10,000,000"),
        (["--count", "10000001"], "from 1 to 10,000,000"),
        (["--workers", "0"], "number of workers"),
        (["--code", " "], "a code needs"),
        (["--size", "big"], "is not a size"),
        (["--size", "31"], "30"),
        (["--size", "4"], "5"),
        (["--corners"], "a theme of nurimeizu"),
    ],
)
def test_a_bad_call_gets_one_message_and_leaves_nothing(call, tmp_path, flags, message):
    status, printed, said = call(*flags, "--out", tmp_path / "p.json")
    assert (status, printed, said.count("\n")) == (2, "", 1)
    assert message in said
    assert not list(tmp_path.iterdir())


def on_a_terminal(*arguments, stdout=None):
    """What a terminal is sent, without its control sequences."""
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "nuripress", *CALL, *arguments],
        stdout=stdout or terminal,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "COLUMNS": "100", "PYTHONUTF8": "1"},
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while piece := os.read(screen, 65536):
                shown += piece
        os.close(screen)
    assert process.returncode == 0
    return re.sub(r"\x1b\[[\d;?]*[a-zA-Z]|\r", "", shown.decode())


def test_a_terminal_gets_drawings_with_code_and_summary():
    shown = on_a_terminal("--count=2", "--code=[b]a")
    for record in make_records(RECIPE, "[b]a", 2, workers=1):
        summary = english().render(
            kind_named("nurikabe").rules.summary(record.puzzle, record.answer)
        )
        assert f"{draw(record.puzzle)}\n{summary}\nCode: [b]a\n" in shown
        assert draw(record.puzzle, record.answer) not in shown


def test_the_progress_bar_stays_out_of_the_results(tmp_path):
    with (tmp_path / "p.jsonl").open("w") as file:
        shown = on_a_terminal("--count=30", "--code=a", "--workers=2", stdout=file)
    assert "30 of 30" in shown
    assert (tmp_path / "p.jsonl").read_text() == lines("a", 30)
