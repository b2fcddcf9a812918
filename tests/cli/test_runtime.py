import errno
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from nuripress.errors import InputError, WorkError
from tests.cli.calls import call
from tests.samples import FIXTURES

PROGRAM = [sys.executable, "-m", "nuripress"]
HEAVY = {
    "numba",
    "llvmlite",
    "numpy",
    "typst",
    "yaml",
    "jinja2",
    "pysat",
    "pydantic",
}


def loaded_by(*arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True, check=True
    )
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize(
    "arguments",
    [
        ["-m", "nuripress", "--help"],
        ["-m", "nuripress", "export", "nurikabe/1/1/1", "--to", "text"],
        ["-c", "import nuripress"],
    ],
)
def test_light_calls_load_nothing_heavy(arguments):
    modules = loaded_by(*arguments)
    assert "nuripress.puzzle" in modules
    assert not modules & HEAVY


def test_version(capsys):
    assert call(capsys, "--version") == (0, f"nuripress {version('nuripress')}\n", "")


@pytest.mark.parametrize(
    "arguments",
    [[], ["slove"], ["solve"], ["solve", "-", "--max-steps", "0"], ["solve", "-", "--kind", "x"]],
)
def test_a_bad_call_is_status_2(capsys, arguments):
    status, out, err = call(capsys, *arguments)
    assert (status, out) == (2, "")
    assert err


@pytest.mark.parametrize(
    ("failure", "status", "message"),
    [
        (InputError("mend it"), 2, "error: mend it\n"),
        (WorkError("it ran out"), 1, "error: it ran out\n"),
        (OSError(errno.ENOSPC, "No space left", "out.json"), 1, "error: out.json: No space left\n"),
        (MemoryError(), 1, "ran out of memory"),
        (KeyError("slip"), 1, "nuripress has a fault (KeyError: 'slip')"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_a_failure_is_one_message_and_a_status(capsys, monkeypatch, failure, status, message):
    def fail(*_):
        raise failure

    monkeypatch.setattr("nuripress.cli.export.read_inputs", fail)
    outcome = call(capsys, "export", "-", "--to", "text")
    assert outcome.status == status
    assert message in outcome.err
    assert outcome.err.count("\n") == bool(message)
    detailed = call(capsys, "--verbose", "export", "-", "--to", "text")
    assert ("Traceback" in detailed.err) == bool(message)


def test_quiet_keeps_warnings_only(capsys, tmp_path):
    export = ["export", "nurikabe/2/1/1", "--to", "text", "--out", tmp_path / "one.txt"]
    assert "Wrote 1 file" in call(capsys, *export).err
    (line,) = call(capsys, "--quiet", *export).err.splitlines()
    assert line.startswith("warning: nurikabe/2/1/1: the link ends early")


@pytest.mark.parametrize("copies", [1, 100])
def test_a_closed_pipe_ends_it_quietly(copies):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*PROGRAM, "export", *[FIXTURES] * copies, "--to", "json"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_a_failure():
    with Path("/dev/full").open("wb") as full:
        command = [*PROGRAM, "export", FIXTURES, "--to", "json"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"error: No space left on device\n")


def test_pipes_carry_utf_8_in_any_locale():
    done = subprocess.run(
        [*PROGRAM, "solve", "-"],
        input="Füße\n9 .\n".encode("utf-16"),
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert "standard input line 1 (Füße)" in done.stdout.decode()


@pytest.mark.parametrize(
    ("command", "spared"),
    [
        (["solve"], {"numba", "yaml", "multiprocessing", "nuripress.engine.grade"}),
        (["export", "--to", "url"], {"llvmlite", "yaml", "nuripress.engine"}),
    ],
)
def test_a_warm_start_imports_only_what_it_uses(capsys, command, spared):
    arguments = [*command, "nurikabe/4/3/o3g2"]
    assert call(capsys, *arguments).status == 0
    python = [sys.executable, "-X", "importtime", "-m", "nuripress"]
    log = subprocess.run([*python, *arguments], capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in imported and not imported & spared
