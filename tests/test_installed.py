"""An installed copy, run as unlike the checkout as can be, writes the same bytes."""

import os
import re
import subprocess
import sys

import pytest

from tests.publish.preview.running import previewing
from tests.samples import ROOT

# Small, since every section starts its own workers, and this copy compiles all that it runs.
SECTIONS = """sections:
  - {title: Hearts, kind: nurikabe, layout: heart, difficulty: hard, count: 2}
  - {title: Mazes, kind: nurimeizu, size: 7x7, difficulty: hard, count: 2}
"""
SCHEDULE = """schedule: {default: [{kind: nurikabe, size: 7x7, difficulty: easy}]}
stock: 0
"""


def shrink(config, block):
    """Put `block` in place of the indented one that has its first key."""
    key = block.partition(":")[0]
    text, count = re.subn(rf"(?m)^{key}:\n(  .*\n)+", block, config.read_text("utf-8"))
    assert count == 1
    config.write_text(text, "utf-8")


def start(folder, environment, *arguments):
    command = [sys.executable, "-m", "nuripress", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, cwd=folder, env=environment, **pipes)


def finish(process):
    out, err = process.communicate()
    assert process.returncode == 0, err
    return out, err


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.fixture
def installed(tmp_path):
    """The environment of a wheel's install, with no home, no compiled kernels and a plain CPU."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--no-index", "--target", tmp_path / "site", ROOT], check=True)
    (tmp_path / "temporary").mkdir()
    kept = {name: os.environ[name] for name in ("PATH", "LANG", "LC_ALL") if name in os.environ}
    return kept | {
        "PYTHONPATH": str(tmp_path / "site"),
        "HOME": os.devnull,
        "TMPDIR": str(tmp_path / "temporary"),
        "NUMBA_CPU_NAME": "generic",
        "NURIPRESS_START_METHOD": "spawn",
    }


def test_an_installed_copy_builds_the_same_book_publishes_a_day_and_previews(installed, tmp_path):
    shipped, desk = files_in(tmp_path / "site"), tmp_path / "desk"
    desk.mkdir()
    where = [sys.executable, "-c", "import nuripress; print(nuripress.__file__)"]
    assert subprocess.check_output(where, env=installed, text=True).startswith(str(tmp_path))

    for folder, inside in (("templates",) * 2, ("config",) * 2, ("pipeline/nuripress", "")):
        ours = {path for path in files_in(ROOT / folder) if "__pycache__" not in path.parts}
        assert ours <= files_in(tmp_path / "site" / "nuripress" / inside).keys()

    generate = ("generate", "nurikabe", "--code", "first run")
    first_runs = [start(desk, installed, *generate) for _ in range(3)]
    outputs, logs = zip(*map(finish, first_runs), strict=True)
    assert set(outputs) == {finish(start(desk, None, *generate))[0]}
    assert "".join(logs).count("Compiling the search") == 1

    finish(start(desk, installed, "init"))
    config, daily = desk / "config" / "book.yaml", desk / "config" / "daily.yaml"
    shrink(config, SECTIONS)
    shrink(daily, SCHEDULE)
    finish(start(desk, installed, "book", config, "--out", "there", "--workers", "2"))
    finish(start(desk, None, "book", config, "--out", "here", "--workers", "1"))
    for name in ("puzzles.json", "interior.pdf", "cover.pdf", "screen.pdf"):
        assert (desk / "there" / name).read_bytes() == (desk / "here" / name).read_bytes(), name

    finish(start(desk, installed, "daily", daily, "--out", "daily"))
    assert len(list((desk / "daily" / "public").glob("*/puzzles.pdf"))) == 1

    with previewing(config, desk / "there", **installed) as preview:
        assert b"<html" in preview.get("")
        assert preview.get(f"drafts/{preview.view()['key']}/1.png").startswith(b"\x89PNG")
    assert files_in(tmp_path / "site") == shipped
