"""The comparison of releases, with this checkout standing in for both."""

import re
import sys
from pathlib import Path

import pytest

from nuripress.kinds.operations.files import to_link
from tests.benchmarks import installations
from tests.benchmarks.releases import main, table_row
from tests.samples import SAMPLES


def test_a_row_gives_both_times_and_their_ratio():
    assert table_row("solve", (1.2, 0.0004), 3) == "| solve | 1.2 s | 400 µs | 3000.0 | 3 |"


def test_chosen_rows_are_run_and_one_without_puzzles_says_so(tmp_path, capsys):
    (tmp_path / "nurikabe.jsonl").write_text(to_link(SAMPLES["nurikabe"]))
    (tmp_path / "bin").mkdir()
    python = Path(tmp_path, "bin", "python")
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    main(["solve-nurikabe", "solve-nurimeizu", f"--puzzles={tmp_path}", f"--release-1={tmp_path}"])
    _, _, solved, missing = capsys.readouterr().out.strip().splitlines()
    assert re.fullmatch(r"\| .*Nurikabe( \| [\d.]+ .?s){2} \| [\d.]+ \| 3 \|", solved)
    assert "not run" in missing


def test_a_missing_release_is_named(tmp_path, monkeypatch):
    with pytest.raises(SystemExit, match="is not a virtual environment"):
        main([f"--release-1={tmp_path}"])
    monkeypatch.setattr(installations, "RELEASE_1", "no-such-commit")
    with pytest.raises(SystemExit, match="not in this folder's git history"):
        main([])
