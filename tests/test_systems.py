"""What Windows and macOS do otherwise than Linux, as far as any system can imitate it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from nuripress import atomic, shell
from nuripress.errors import WorkError
from tests.cli.calls import call

PROGRAM = [sys.executable, "-m", "nuripress"]
LINK = "https://puzz.link/p?nurikabe/4/3/o3g2"
QUOTED = [
    # The text, then how it is typed in sh and on Windows.
    ("config/book.yaml", "config/book.yaml", "config/book.yaml"),
    (r"C:\books\book.yaml", r"'C:\books\book.yaml'", r"C:\books\book.yaml"),
    (r"My Books\book.yaml", r"'My Books\book.yaml'", r'"My Books\book.yaml"'),
    ("Ann's", "'Ann'\"'\"'s'", '"Ann\'s"'),
    ("a,b", "a,b", '"a,b"'),
    ("R&D", "'R&D'", '"R&D"'),
    ("@home", "@home", '"@home"'),
    ("Ann’s $5", "'Ann’s $5'", "'Ann’’s $5'"),
    ("it's “so”", "'it'\"'\"'s “so”'", "'it''s “so”'"),
]


@pytest.fixture
def windows(monkeypatch, tmp_path):
    monkeypatch.setattr(shell, "WINDOWS", True)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("text", "in_sh", "on_windows"), QUOTED)
def test_a_word_is_quoted_for_the_system(monkeypatch, text, in_sh, on_windows):
    for is_windows, expected in ((False, in_sh), (True, on_windows)):
        monkeypatch.setattr(shell, "WINDOWS", is_windows)
        assert shell.shell_word(text) == expected


def test_init_gives_a_next_command_that_windows_can_run(windows, capsys):
    config = Path("My Books", "config", "book.yaml")
    assert f'Next: nuripress book "{config}"\n' in call(capsys, "init", "My Books").err


def test_on_windows_wildcards_find_inputs(windows, capsys):
    for name in ("b[1].txt", "a.txt", "b1.txt"):
        Path(name).write_text(f"{LINK}\n")
    assert shell.with_wildcards(["*.txt", "b[1].txt", LINK, "-"]) == [
        *("a.txt", "b1.txt", "b[1].txt"),
        *("b[1].txt", LINK, "-"),
    ]
    assert shell.with_wildcards(None) == []
    assert call(capsys, "export", "b*.txt", "--to", "url").out == f"{LINK}\n" * 2
    assert "no such file" in call(capsys, "export", "*.json", "--to", "url").err


def test_on_windows_a_tilde_is_home_only_before_a_slash(windows, monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    path, *others = shell.with_home(["~/books", "~", "~root", "$HOME", "*"])
    assert Path(path) == tmp_path / "books" and others == ["~", "~root", "$HOME", "*"]


def test_an_input_is_not_overwritten_under_another_name(capsys, tmp_path):
    (given := tmp_path / "puzzles.txt").write_text(LINK)
    (other := tmp_path / "other.txt").hardlink_to(given)
    assert "is also an input" in call(capsys, "export", given, "--to", "text", "--out", other).err


@pytest.mark.parametrize("refusals", [2, 3])
def test_a_file_that_is_briefly_in_use_is_waited_for(monkeypatch, tmp_path, refusals):
    (path := tmp_path / "index.html").write_text("old")
    left, replace = [PermissionError()] * refusals, Path.replace

    def busy(draft, target):
        if left:
            raise left.pop()
        return replace(draft, target)

    monkeypatch.setattr(atomic, "_RETRIES", 2)
    monkeypatch.setattr(Path, "replace", busy)
    if refusals == 2:
        atomic.write_whole(path, "new")
    else:
        with pytest.raises(WorkError, match="close any program"):
            atomic.write_whole(path, "new")
    assert path.read_text() == ("new" if refusals == 2 else "old")


def test_a_log_file_gets_utf_8():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*PROGRAM, "solve", "Łódź.txt"], capture_output=True, env=environment)
    assert done.stderr.startswith("error: Łódź.txt: ".encode())


def test_a_command_runs_without_streams_as_under_pythonw(capsys, monkeypatch, tmp_path):
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", None)
        patched.setattr(sys, "stderr", None)
        assert call(capsys, "export", LINK, "--to", "url").status == 0
        sys.stdout.close()
        sys.stderr.close()
