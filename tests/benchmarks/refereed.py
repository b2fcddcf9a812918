"""Makes puzzles across sizes and levels, and has the referee check each of them.

A loosened copy of each, which often has several answers or none, must get the referee's verdict.
"""

import argparse
import random
import time
from collections import Counter
from itertools import cycle, islice

from nuripress.errors import InputError
from nuripress.kinds.operations.files import record_to_json
from nuripress.kinds.operations.making import check_recipe, make, prepare
from nuripress.kinds.operations.solving import solve
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.puzzle import Level, Record, Verdict
from nuripress.recipe import Recipe
from tests.samples import referee, reference

VERDICTS = {"ok": Verdict.UNIQUE, "several answers": Verdict.MULTIPLE, "no answer": Verdict.NONE}


def recipes(kind):
    """The corners of the range of sizes and two sizes inside it, at each level that is offered."""
    least, most = kind.sides[0], kind.sides[-1]
    for size in ((least, least), (8, 8), (least, most), (most, least), (9, 7), (most, most)):
        for level in Level:
            try:
                check_recipe(recipe := Recipe(kind.name, *size, level))
            except InputError:
                continue
            yield recipe


def check(kind, count):
    draw, judged, loosened, slowest = random.Random(0), Counter(), Counter(), (0, "")
    for number, recipe in enumerate(islice(cycle(recipes(kind)), count)):
        prepare(recipe)
        started = time.process_time()
        record = make(recipe, b"refereed %d" % number)
        seconds = time.process_time() - started
        slowest = max(slowest, (seconds, f"{recipe.level} {recipe.width}x{recipe.height}"))
        judged[referee().judge(record_to_json(record))] += 1
        puzzle = reference(kind).loosened(draw, record)
        theirs = VERDICTS.get(referee().judge(record_to_json(Record(puzzle))))
        loosened[str(theirs) if solve(puzzle).verdict is theirs else "DIFFERENT"] += 1
    print(f"{kind.name}: made {dict(judged)}, loosened {dict(loosened)}")
    print(f"  slowest to make: {slowest[1]}, {slowest[0]:.2f} s of CPU", flush=True)
    return judged["ok"] == count and not loosened["DIFFERENT"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=[kind.name for kind in KINDS])
    parser.add_argument("--count", type=int, default=100, help="puzzles of each kind")
    options = parser.parse_args()
    passed = [check(kind_named(name), options.count) for name in options.kinds]
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
