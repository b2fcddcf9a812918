"""How our levels and scores fall on published puzzles, and how far people agree with them."""

import argparse
from collections import Counter
from itertools import permutations
from math import inf
from pathlib import Path
from statistics import correlation

from nuripress.kinds.operations.files import read_records
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Level
from tests.samples import SHARED


class Graded:
    """A puzzle that the techniques do not finish counts as expert, and scores above all others."""

    def __init__(self, record):
        grader = Grader(kind_named(record.puzzle.kind).parts.techniques, record.puzzle)
        self.supposes = "suppose" in {technique.name for technique in grader.steps()}
        self.level, self.score, _ = grader.grade() or (None, inf, 0)
        self.rank = (self.level or Level.EXPERT).rank
        self.size, self.extra = (record.puzzle.width, record.puzzle.height), record.extra


def ranks(values):
    """Equal values share the mean of their places."""
    order = sorted(values)
    return [order.index(value) + (order.count(value) - 1) / 2 for value in values]


def share(truths):
    truths = list(truths)
    return f"{sum(truths) / len(truths):.0%}"


def against_ratings(graded):
    ratings = [each.extra["rating"] for each in graded]
    order = correlation(ranks([each.score for each in graded]), ranks(ratings))
    gaps = [each.rank - min(each.extra["rating"] - 1, Level.EXPERT.rank) for each in graded]
    return (
        f"rank correlation {order:.2f}; the same level {share(gap == 0 for gap in gaps)},"
        f" ours higher {share(gap > 0 for gap in gaps)}, lower {share(gap < 0 for gap in gaps)};"
        f" not finished {share(each.level is None for each in graded)}"
    )


def against_setter(graded, same_size):
    """The share of pairs from different setter's levels that our score puts in the same order."""
    return share(
        one.score < other.score
        for one, other in permutations(graded, 2)
        if one.extra["setter_level"] < other.extra["setter_level"]
        and (not same_size or one.size == other.size)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    usual = [SHARED / "puzzles" / f"{name}.jsonl" for name in ("rated", "nurikabe", "nurimeizu")]
    parser.add_argument("files", nargs="*", type=Path, default=usual)
    for path in parser.parse_args().files:
        kinds = {}
        for record in read_records(path):
            kinds.setdefault(record.puzzle.kind, []).append(Graded(record))
        for kind, graded in kinds.items():
            tally = Counter(each.level for each in graded)
            counts = ", ".join(
                f"{tally[level]} {level or 'not finished'}" for level in (*Level, None)
            )
            print(f"{path.name}, {len(graded)} {kind}: {counts}")
            blind = share(each.supposes or each.level is None for each in graded)
            print(f"  need a supposition or are not finished: {blind}")
            if rated := [each for each in graded if "rating" in each.extra]:
                print(f"  against people's ratings: {against_ratings(rated)}")
            if rated := [each for each in graded if "setter_level" in each.extra]:
                orders = against_setter(rated, False), against_setter(rated, True)
                print("  pairs in the setter's order: {}; of one size: {}".format(*orders))


if __name__ == "__main__":
    main()
