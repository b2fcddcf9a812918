"""Release 1's promises, held through the command line and `import nuripress` alone.

These tests are never edited to suit a change: one that fails has found a break. So they assert
nothing that a release may change, such as the puzzle that a code gives or one of our sentences.
The two archives were written by release 1, and are never made again.
"""

import json
import runpy
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"


class Printed(NamedTuple):
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """`python -m nuripress`, in the test's folder. The words of `command` come before `more`."""
    monkeypatch.chdir(tmp_path)

    def run(command, *more, status=0):
        monkeypatch.setattr(sys, "argv", ["nuripress", *command.split(), *map(str, more)])
        with pytest.raises(SystemExit) as end:
            runpy.run_module("nuripress", run_name="__main__")
        printed = Printed(*capsys.readouterr())
        assert end.value.code == status, printed.err
        return printed

    return run


def unpacked(archive, folder):
    with tarfile.open(FIXTURES / archive) as files:
        files.extractall(folder, filter="data")
    return folder


@pytest.fixture
def stored(tmp_path):
    """`book/` and `daily/`, each with its config and its `out/`, and the files of `runs/`."""
    return unpacked("release-1-stores.tar.xz", tmp_path)


@pytest.fixture
def starter(tmp_path):
    """`config/` and `templates/`, as `init` wrote them."""
    return unpacked("release-1-init.tar.xz", tmp_path)
