"""Hints on people's half-solved grids: are they new and true, and is a changed mark named?"""

import argparse
import random
import time
from collections import Counter
from pathlib import Path
from statistics import median

import nuripress
from tests.samples import SHARED


def judged(record, hint):
    """What holds of the hint for a record of one grid, with its answer and right progress."""
    yield hint.status
    if step := hint.step:
        cells, marks = step.paint + step.white, marks_of(record)
        if cells and marks.keys().isdisjoint(cells):
            yield "new"
        if all((record.answer[r][c] == "#") == ((r, c) in step.paint) for r, c in cells):
            yield "true"
        if any(abs(r - y) <= 1 and abs(c - x) <= 1 for r, c in cells for y, x in marks):
            yield "beside the marks"
        yield step.level


def marks_of(record):
    rows = enumerate(record.progress)
    return {(r, c): sign for r, row in rows for c, sign in enumerate(row) if sign != "-"}


def names_a_changed_mark(record, draw):
    (row, column), sign = draw.choice(list(marks_of(record).items()))
    rows = list(record.progress)
    rows[row] = rows[row][:column] + ("." if sign == "#" else "#") + rows[row][column + 1 :]
    return nuripress.hint(record, rows).wrong == ((row, column),)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=SHARED / "puzzles/half-solved.jsonl")
    tally, seconds, draw = Counter(), [], random.Random(0)
    for record in nuripress.read(parser.parse_args().file):
        started = time.process_time()
        hint = nuripress.hint(record)
        seconds.append(time.process_time() - started)
        tally.update(judged(record, hint))
        tally["a changed mark is named"] += names_a_changed_mark(record, draw)
    print(f"{len(seconds)} grids; a hint takes {median(seconds) * 1000:.1f} ms (median)")
    for name, count in tally.most_common():
        print(f"  {name}: {count} ({count / len(seconds):.1%})")


if __name__ == "__main__":
    main()
