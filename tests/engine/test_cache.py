"""Compiled code is reused only while it is whole and its sources are unchanged."""

import importlib
import tempfile

import pytest

from nuripress.engine import cache


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Asks the cache for the code of a module of our own, and returns the build that answered."""
    monkeypatch.setenv("NURIPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.syspath_prepend(tmp_path)
    name = f"kernels_{tmp_path.name}"
    (tmp_path / f"{name}.py").write_text("")
    importlib.import_module(name)
    numbers = iter(range(1, 9))

    def ask():
        cache._scan.cache_clear()
        return cache.cached("entry", [name], lambda: bytes([next(numbers)]))[0]

    return ask


def test_an_edited_helper_is_compiled_again(builds, tmp_path):
    assert [builds(), builds()] == [1, 1]
    (tmp_path / "helper.py").write_text("LIMIT = 2")
    assert [builds(), builds()] == [2, 2]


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
