"""The tests' simulated year at full strength: real PDFs, and a process of its own for each run."""

import argparse
import tempfile
from pathlib import Path

import pytest

from tests.publish.daily.desk import Desk
from tests.publish.daily.year import live_a_year


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--skipped", type=float, default=0.15, help="the share of nights missed")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as monkeypatch:
        desk = Desk(Path(name), monkeypatch, typeset=True)
        events = live_a_year(desk, seed=asked.seed, skipped=asked.skipped, apart=True)
        print(f"{len(desk.days())} days, each there once and unchanged")
    print("nights:", ", ".join(f"{count} {fate}" for fate, count in events.most_common()))


if __name__ == "__main__":
    main()
