"""A run: the first so many different puzzles of a plan."""

import itertools
from collections.abc import Container, Iterator
from dataclasses import replace
from importlib import import_module

from nuripress.batch.plan import Plan, normal_code
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Origin, Record
from nuripress.recipe import Recipe


def make_records(
    recipe: Recipe,
    code: str,
    count: int,
    *,
    stream: str = "",
    exclude: Container[str] = (),
    start: int = 0,
    workers: int | None = None,
) -> Iterator[Record]:
    """Exactly `count` different puzzles, in draw order, each with its origin.

    `stream` names an independent sequence under the same code, such as one section of a book.
    Puzzles whose fingerprint is in `exclude` are passed over. To add to an earlier run, exclude
    its puzzles and `start` one past its last `origin.index`. `workers` (all usable cores if
    None) has no say in the result. If the puzzles run out, WorkError follows the last of them.
    """
    making = import_module("nuripress.kinds.making")
    grader = import_module("nuripress.kinds.explaining").GRADER
    plan = Plan(recipe, normal_code(code), stream)
    making.check_recipe(recipe)
    seen: set[str] = set()
    for index in itertools.count(start):
        if len(seen) == count:
            return
        record = making.make(recipe, plan.seed(index))
        if record.id not in seen and record.id not in exclude:
            seen.add(record.id)
            generator = kind_named(recipe.kind).generator
            yield replace(record, origin=Origin(plan.code, index, plan.options, generator, grader))
