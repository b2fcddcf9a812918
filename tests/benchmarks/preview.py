"""The time from a saved change to its page in `nuripress preview`, and to the finished files.

Each save gives the book another title, which heads its left-hand pages. The client asks for what
the browser would: the layout, and both pages of the spread that holds the middle puzzle.
"""

import argparse
import json
import re
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import psutil
import yaml

from nuripress.resources import CONFIG
from tests.publish.preview.running import previewing, save


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:4]) for process in processes)


def fetch_spread(preview, view):
    draft = f"drafts/{view['key']}"
    cards = json.loads(preview.get(f"{draft}/layout"))["cards"]
    page = cards[len(view["puzzles"]) // 2]["page"]
    for number in (page - page % 2, page - page % 2 + 1):
        preview.get(f"{draft}/{number}.png?pixels=800")


def one_save(preview, config, title):
    """Wall and CPU seconds to the pages, then to the files."""
    server = psutil.Process(preview.process.pid)
    # The newest process is the one that builds the files, for which the pages do not wait.
    *drawing, building = sorted([server, *server.children()], key=psutil.Process.create_time)
    started, drawn, built = time.perf_counter(), cpu_seconds(drawing), cpu_seconds([building])
    save(config, re.sub(r"(?m)^title: .*", f"title: {title}", config.read_text("utf-8")))
    status = preview.until(lambda now: now["view"]["title"] == title, busy=True)
    fetch_spread(preview, status["view"])
    pages = time.perf_counter() - started, cpu_seconds(drawing) - drawn
    preview.view()
    return *pages, time.perf_counter() - started, cpu_seconds([*drawing, building]) - drawn - built


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, help="so many Nurikabe, in place of the sample book")
    parser.add_argument("--saves", type=int, default=5, help="the median of so many is shown")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        config = Path(shutil.copy(CONFIG / "book.yaml", folder))
        if asked.count:
            section = {"kind": "nurikabe", "count": asked.count, "per_page": 2}
            config.write_text(yaml.safe_dump({"title": "A", "code": "a", "sections": [section]}))
        with previewing(config, Path(folder, "out")) as preview:
            fetch_spread(preview, preview.view())
            times = [one_save(preview, config, f"Save {n}") for n in range(asked.saves)]
    wall, cpu, whole_wall, whole_cpu = map(statistics.median, zip(*times, strict=True))
    print(f"to the pages in sight: {wall:5.1f} s, {cpu:5.1f} s of CPU")
    print(f"to the finished files: {whole_wall:5.1f} s, {whole_cpu:5.1f} s of CPU")


if __name__ == "__main__":
    main()
