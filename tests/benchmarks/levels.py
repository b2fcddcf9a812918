"""How our levels and scores fall on published puzzles, and how far they agree with a setter's."""

import argparse
from collections import Counter
from itertools import permutations
from math import inf
from pathlib import Path

from nuripress.kinds.operations.explaining import grade_of
from nuripress.kinds.operations.files import read_records
from nuripress.puzzle import Level
from tests.samples import SHARED


def agreement(graded, same_size):
    """The share of pairs from different setter's levels that our score puts in the same order.

    A puzzle that the techniques do not finish is hardest, and a tie counts against us.
    """
    rated = [
        (record.extra["setter_level"], grade.score if grade else inf, record.puzzle)
        for record, grade in graded
        if "setter_level" in record.extra
    ]
    agreed = [
        score < other_score
        for (level, score, one), (other_level, other_score, other) in permutations(rated, 2)
        if level < other_level
        and (not same_size or (one.width, one.height) == (other.width, other.height))
    ]
    return f"{sum(agreed) / len(agreed):.1%} of {len(agreed)} pairs" if agreed else "no pairs"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=SHARED / "puzzles")
    files = sorted(parser.parse_args().corpus.glob("*.jsonl"))
    if not files:
        parser.error("the corpus holds no .jsonl file")
    graded = [(record, grade_of(record.puzzle)) for path in files for record in read_records(path)]
    tally = Counter((record.puzzle.kind, grade and grade.level) for record, grade in graded)
    print("| kind |", " | ".join(Level), "| not finished |")
    print("| --- |" + " ---: |" * 5)
    for kind in dict.fromkeys(kind for kind, _ in tally):
        print(f"| {kind} |", " | ".join(str(tally[kind, level]) for level in (*Level, None)), "|")
    print(f"\nOrdered as the setter did: {agreement(graded, False)}")
    print(f"Among puzzles of one size: {agreement(graded, True)}")


if __name__ == "__main__":
    main()
