"""A night's work with a short archive and with a long one: it should be the same.

Each night is a whole `nuripress nightly` process, with real PDFs and pictures. The archives are
built with placeholders for those, which no later night opens.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from unittest import mock

from nuripress.publish.daily import site
from nuripress.publish.daily.nightly import run_nightly
from tests.publish.daily.desk import QuickRenderer

LAST_DAY = date(2024, 6, 10)
"""Both archives end on it, so their nights have the same weekdays and the same month's page."""
CONFIG = """\
title: The Archive
base_url: https://example.org/
code: archive
start: {start}
schedule:
  default:
    - {{ kind: nurikabe, size: {size}, difficulty: medium }}
    - {{ kind: nurikabe, size: {size}, difficulty: easy }}
"""
NIGHT = """\
import atexit, sys
from nuripress.cli import main
opened = []
sys.addaudithook(lambda event, about: event == "open" and opened.append(str(about[0])))
atexit.register(lambda: print(sum(sys.argv[-1] in name for name in opened)))
main()
"""


def build(folder, days, size):
    folder.mkdir()
    start = LAST_DAY - timedelta(days=days - 1)
    (folder / "daily.yaml").write_text(CONFIG.format(start=start, size=size))
    with mock.patch.object(site, "DayRenderer", QuickRenderer), mock.patch("os.fsync", int):
        run_nightly(folder / "daily.yaml", folder / "out", today=LAST_DAY)


def night(folder, today):
    """The CPU seconds of one night, and how many times it opened a file of the series."""
    call = ["nightly", folder / "daily.yaml", "--date", today, "--out", folder / "out"]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    said = subprocess.check_output([sys.executable, "-c", NIGHT, *map(str, call)], text=True)
    if not said.startswith("Published No. "):
        sys.exit(f"the night of {today} said: {said}")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, int(said.split()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", type=int, default=30)
    parser.add_argument("--long", type=int, default=3000)
    parser.add_argument("--nights", type=int, default=7)
    parser.add_argument("--size", default="8x8")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folders = {days: Path(name, str(days)) for days in (asked.short, asked.long)}
        for days, folder in folders.items():
            build(folder, days, asked.size)
        # By turns, so that both meet the same noise.
        nights = [
            {
                days: night(folder, LAST_DAY + timedelta(days=step))
                for days, folder in folders.items()
            }
            for step in range(1, asked.nights + 1)
        ]
    seconds = {days: statistics.median(n[days][0] for n in nights) for days in folders}
    for days in folders:
        opened = statistics.median(n[days][1] for n in nights)
        print(f"{days:,} days: {seconds[days]:.2f} s of CPU and {opened:.0f} files opened a night")
    print(f"long over short: {seconds[asked.long] / seconds[asked.short]:.2f}x, by medians")


if __name__ == "__main__":
    main()
