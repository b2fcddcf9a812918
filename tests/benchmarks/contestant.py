"""Times calls of the public API, a line of JSON each. Either release's Python runs this file."""

import json
import sys
import time
from functools import cache
from statistics import geometric_mean

import nuripress

# Enough to load every kernel that a puzzle will need.
WARM_UP_STEPS = 30_000


def cpu_seconds(function, *arguments, **keywords):
    started = time.process_time()
    result = function(*arguments, **keywords)
    return result, time.process_time() - started


def generate(**options):
    return cpu_seconds(nuripress.generate, **options)[1]


@cache
def published(path, most):
    records = list(nuripress.read(path))
    records = records[:: -(-len(records) // most)]
    for record in records:
        nuripress.solve(record, max_steps=WARM_UP_STEPS)
    return records


def solve(path, most):
    times = []
    for record in published(path, most):
        solution, seconds = cpu_seconds(nuripress.solve, record)
        if solution.verdict != "unique" or record.answer not in (None, solution.answer):
            sys.exit(f"{record.id}: not as published ({solution.verdict})")
        times.append(seconds)
    return geometric_mean(times)


if __name__ == "__main__":
    for line in sys.stdin:
        name, options = json.loads(line)
        print({"generate": generate, "solve": solve}[name](**options), flush=True)
