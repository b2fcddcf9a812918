"""What a machine needs before nuripress runs, and what it says when that is lacking."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

from tests.samples import ROOT

# Stands in for Python 3.MINOR. It runs `-c` for real, copies itself for `-m venv`, and skips pip.
PYTHON = """#!/bin/sh
case "$1 $2" in
"-m venv") rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python ;;
-c*) exec "{real}" -c "import sys; sys.version_info = (3, {minor}); sys.modules['pip'] = sys; $2" ;;
esac
"""


@pytest.fixture
def make(tmp_path):
    if os.name != "posix" or not shutil.which("make"):
        pytest.skip("needs make and sh")
    for name in ("Makefile", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, tmp_path)
    for name, minor in {"old": 9, "python3": 11, "new": 13}.items():
        (tmp_path / name).write_text(PYTHON.format(real=sys.executable, minor=minor))
        (tmp_path / name).chmod(0o755)
    options = {"env": {"PATH": f"{tmp_path}:{os.environ['PATH']}"}, "cwd": tmp_path, "text": True}
    return lambda *more: subprocess.run(["make", "setup", *more], capture_output=True, **options)


@pytest.mark.parametrize("python", ["old", "absent"])
def test_make_refuses_an_old_python_before_it_touches_the_venv(make, tmp_path, python):
    assert "needs Python 3.11 or later" in make(f"PYTHON={python}").stderr
    assert not (tmp_path / ".venv").exists()
    make()
    assert make(f"PYTHON={python}").returncode == 2
    assert (tmp_path / ".venv" / ".main").exists()


def test_make_replaces_a_venv_of_the_wrong_python_and_no_other(make, tmp_path):
    python = tmp_path / ".venv" / "bin" / "python"
    make()
    for spoil in (lambda: shutil.copy(tmp_path / "old", python), python.unlink):
        spoil()
        assert "pip install" in make().stdout
        assert "(3, 11)" in python.read_text()
    make("PYTHON=new")
    assert "(3, 13)" in python.read_text()
    assert "venv" not in make().stdout + make("PYTHON=new").stdout


def test_every_library_that_is_imported_is_declared():
    def plain(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lists = [project["dependencies"], *project["optional-dependencies"].values()]
    declared = {plain(requirement) for each in lists for requirement in each}
    modules = {
        (getattr(node, "module", None) or alias.name).partition(".")[0]
        for path in (ROOT / "pipeline").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    } - {*sys.stdlib_module_names, "nuripress"}
    owners = packages_distributions()
    assert {plain(owners.get(module, [module])[0]) for module in modules} - declared == set()


def test_with_numba_turned_off_the_message_names_the_variable(tmp_path):
    settings = {"NUMBA_DISABLE_JIT": "1", "NURIPRESS_CACHE": str(tmp_path)}
    command = [sys.executable, "-c", "import sys, nuripress.cli as cli; sys.exit(cli.main())"]
    link = "https://puzz.link/p?nurikabe/4/3/o3g2"
    result = subprocess.run(
        [*command, "solve", link], env=os.environ | settings, capture_output=True, text=True
    )
    assert result.returncode == 2
    assert result.stderr.startswith("error: NUMBA_DISABLE_JIT is set")
