"""How many published 10x10s, each spoilt by one changed clue, are repaired, and how soon.

One process, warm. Times are of the processor. The referee must accept each puzzle's first repair.
"""

import argparse
import runpy
import sys
import time
from pathlib import Path
from statistics import median

from nuripress.errors import WorkError
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.interfaces.edits import CLUES
from nuripress.kinds.operations.editing import edits_of
from nuripress.kinds.operations.files import read_records, record_to_json
from nuripress.kinds.operations.repairing import CHANGES, repair
from nuripress.kinds.operations.solving import solve
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Record, Verdict
from tests.samples import SHARED

LIMIT = 10


def spoilt(puzzle, dice):
    """With one clue changed, moved or taken away, so that it has no answer or several."""
    edits = [
        edit
        for edit in edits_of(kind_named(puzzle.kind), puzzle, None)
        for (row, column), _ in edit.cells[:1]
        if edit.field == CLUES and puzzle.clues[row][column] and edit.strangeness < 8
    ]
    size = 1 if dice.chance(75) else 2
    changed = (edit.made_to(puzzle) for edit in dice.shuffled(edits) if len(edit.cells) == size)
    faulty = (Verdict.NONE, Verdict.MULTIPLE)
    return next((each for each in changed if solve(each, 20_000).verdict in faulty), None)


def measure(path, count, judge):
    dice = Dice(b"spoil")
    puzzles = [record.puzzle for record in read_records(path)]
    sample = dice.shuffled(each for each in puzzles if (each.width, each.height) == (10, 10))
    times, changes = [], []
    for puzzle in filter(None, (spoilt(each, dice) for each in sample[:count])):
        started = time.process_time()
        try:
            best = repair(Record(puzzle))[0]
        except WorkError:
            best = None
        times.append(time.process_time() - started)
        if best and times[-1] <= LIMIT:
            changes.append(len(best.extra[CHANGES]))
        if best and (verdict := judge(record_to_json(best), 600)) != "ok":
            sys.exit(f"the referee says {verdict!r} of {record_to_json(best)}")
    print(
        f"{path.name}: {len(changes)} of {len(times)} repaired within {LIMIT} s,"
        f" {changes.count(1)} by one change; median {median(times):.2f} s, most {max(times):.2f} s"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=SHARED)
    parser.add_argument("--count", type=int, default=100, help="puzzles of each kind")
    arguments = parser.parse_args()
    judge = runpy.run_path(str(arguments.shared / "referee.py"))["judge"]
    for kind in ("nurikabe", "nurimeizu"):
        measure(arguments.shared / "puzzles" / f"{kind}.jsonl", arguments.count, judge)
