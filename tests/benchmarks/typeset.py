"""Rebuilding a book from its store, against one of a tenth as many puzzles: time and memory.

The whole command is measured: proving each puzzle again, both interiors, the cover and preflight.
A book of one puzzle of each kind shows what start-up and the front matter cost.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml


def build(folder):
    """The wall seconds, CPU seconds and peak megabytes of one `nuripress book`."""
    command = [sys.executable, "-c", "from nuripress.cli import main; main()", "--quiet", "book"]
    # An installed copy has its bytecode, so the first build must be allowed to write it.
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    started = time.perf_counter()
    process = subprocess.Popen(
        [*command, folder / "book.yaml", "--out", folder],
        stdout=subprocess.DEVNULL,
        env=os.environ | bytecode,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the book was not built")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes


def rebuild(asked, count, folder):
    sections = [
        {"kind": kind, "size": asked.size, "count": count // len(asked.kinds), "per_page": 2}
        for kind in asked.kinds
    ]
    book = {"title": "Benchmark", "code": "benchmark", "hints": asked.hints, "sections": sections}
    if asked.count > 1000:
        book["printer"] = "none"  # No printer binds so many pages.
    (folder / "book.yaml").write_text(yaml.safe_dump(book))
    build(folder)
    wall, cpu, megabytes = min(build(folder) for _ in range(asked.repeats))
    print(f"{count:6,} stored puzzles: {wall:5.1f} s, {cpu:5.1f} s of CPU, {megabytes:4.0f} MB")
    return cpu


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="puzzles in the larger book")
    parser.add_argument("--size", default="10x10")
    parser.add_argument("--kinds", nargs="+", default=["nurikabe", "nurimeizu"])
    parser.add_argument("--hints", action="store_true")
    parser.add_argument("--repeats", type=int, default=2, help="the best of so many is shown")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        counts = len(asked.kinds), asked.count // 10, asked.count
        least, tenth, whole = (rebuild(asked, count, Path(folder)) for count in counts)
    print(f"Ten times the puzzles took {whole / tenth:.1f}x the CPU time.")
    if tenth > least:
        print(f"Beyond the smallest book's cost, {(whole - least) / (tenth - least):.1f}x.")


if __name__ == "__main__":
    main()
