"""Compiled code is reused only while it is whole and its program is unchanged."""

import runpy
import tempfile

import pytest

from nuripress.engine import cache
from nuripress.engine.board import SHAPES
from nuripress.engine.memory import layout_of
from nuripress.engine.program import Program

SOURCE = """
from functools import singledispatch
from nuripress.engine import ladder
from nuripress.engine.kernel import inline, kernel, switch
from nuripress.engine.memory import Struct

LIMIT = 2
SENTENCE = "Paint it."

class Tally(Struct):
    count: int
    spare: int

@kernel
@singledispatch
def hook(tally):
    return 0

@hook.register
def _hook(tally: Tally):
    "Counts."
    return tally.count + LIMIT + ladder.EASY

@inline
def one(tally, other):
    tally.count = 1

@inline
def two(tally, other):
    tally.count = 22

choose = switch([one, two])

def entry(tally):
    choose(0, tally, tally)
    return hook(tally)
"""


def text_of(source, path):
    path.write_text(source)
    module = runpy.run_path(path, run_name="kernels")
    return Program(module["entry"], layout_of(module["Tally"], SHAPES[0])).text


@pytest.mark.parametrize(
    ("old", "new", "recompiles"),
    [
        ("LIMIT = 2", "LIMIT = 3", True),
        ("ladder.EASY", "ladder.HARD", True),
        ("tally.count + LIMIT", "tally.count - LIMIT", True),
        ("= 22", "= 23", True),
        ("[one, two]", "[two, one]", True),
        ("@inline\ndef one", "@kernel\ndef one", True),
        ("count: int\n    spare: int", "spare: int\n    count: int", True),
        ("Paint it.", "Shade it.", False),
        ("Counts.", "Adds up.", False),
        ("def entry", "# A remark.\ndef entry", False),
    ],
)
def test_only_an_edit_to_what_is_compiled_changes_a_program(tmp_path, old, new, recompiles):
    before = text_of(SOURCE, tmp_path / "kernels.py")
    assert (text_of(SOURCE.replace(old, new), tmp_path / "kernels.py") != before) == recompiles


def test_a_program_is_what_was_imported_and_not_what_the_file_holds_now(tmp_path):
    path = tmp_path / "kernels.py"
    before, module = text_of(SOURCE, path), runpy.run_path(path, run_name="kernels")
    path.write_text(SOURCE.replace("LIMIT = 2", "LIMIT = 3"))
    assert Program(module["entry"], layout_of(module["Tally"], SHAPES[0])).text == before


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Asks the cache for a program's code, and returns the number of the build that answered."""
    monkeypatch.setenv("NURIPRESS_CACHE", str(tmp_path / "cache"))
    numbers = iter(range(1, 9))
    return lambda text="program": cache.cached(text, lambda: bytes([next(numbers)]))[0]


def test_each_program_is_built_once(builds):
    assert [builds(), builds("another"), builds()] == [1, 2, 1]


def test_code_from_a_compiler_that_changed_meanwhile_is_not_kept(builds, monkeypatch):
    monkeypatch.setattr(cache, "_compiler_sources", lambda: b"upgraded")
    assert [builds(), builds()] == [1, 2]


def test_a_damaged_file_is_never_run(builds, tmp_path):
    builds()
    (stored,) = (tmp_path / "cache").glob("*.kernel")
    stored.write_bytes(stored.read_bytes()[:-1] + b"\x07")
    assert [builds(), builds()] == [2, 2]


@pytest.mark.parametrize(("mode", "expected"), [(0o700, [1, 1]), (0o777, [2, 3])])
def test_without_a_home_only_a_private_temporary_folder_is_used(
    builds, tmp_path, monkeypatch, mode, expected
):
    (tmp_path / "cache").write_text("a file is in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    builds()
    (folder,) = tmp_path.glob("nuripress-*")
    folder.chmod(mode)
    assert [builds(), builds()] == expected
