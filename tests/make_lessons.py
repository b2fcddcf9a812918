"""Writes the worked examples and the lessons afresh: `python -m tests.make_lessons [KIND...]`.

Run it when a technique is added, or changes its level. The same code gives the same files.
"""

import random
import sys
from contextlib import suppress
from dataclasses import replace

from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations.files import read_records, write_records
from nuripress.kinds.operations.making import make
from nuripress.kinds.operations.moments import outline
from nuripress.kinds.registry import KINDS
from nuripress.publish.shared import lessons
from nuripress.puzzle import Level, Record
from nuripress.recipe import Recipe
from tests.kinds.all_kinds import part_solved

EXAMPLES_TRIED = 150
MADE_PER_LEVEL = 20
CASES_COMPARED = 6
SIDES_TRIED = 3
STARTS_TRIED = 100


def made(kind, side, level, count):
    recipe = Recipe(kind.name, side, side, level)
    with suppress(InputError, WorkError):  # Not every level exists at every size.
        for number in range(count):
            record = make(recipe, f"lesson {number}".encode())
            if "WORD" not in (record.puzzle.words or ()):  # "The word WORD" would be a riddle.
                yield Record(record.puzzle, record.answer)


def used(record):
    return {turn.technique.name for turn in outline(record, record.progress)}


def best_example(kind):
    """The smallest easy puzzle that shows the most techniques. Of equals, the one in use stays."""
    easy = set(lessons.techniques_of(kind.name, Level.EASY))
    present = [
        record for record in read_records(lessons.EXAMPLES) if record.puzzle.kind == kind.name
    ]
    choices = [*present, *made(kind, kind.sides[0], Level.EASY, EXAMPLES_TRIED)]
    return max(choices, key=lambda record: (used(record) <= easy, len(used(record) & easy)))


def cases_of(kind):
    """For each technique, small puzzles that use it."""
    cases = {technique.name: [] for technique in kind.ladder}

    seen = []

    def note(records):
        for record in records:
            seen.append(record)
            for name in used(record):
                cases[name].append(record)

    sides = [side for side in kind.sides if side >= 6][:SIDES_TRIED]
    for side in sides:
        for level in Level:
            note(made(kind, side, level, MADE_PER_LEVEL))
        if all(cases.values()):
            return cases
    # Some techniques are needed only after a solver's own marks.
    draw = random.Random(0)
    for record in seen * STARTS_TRIED:
        begun = replace(record, progress=part_solved(draw, record.answer, draw.uniform(0.1, 0.5)))
        for name in used(begun):
            cases[name] = cases[name] or [begun]
        if all(cases.values()):
            break
    return cases


def lessons_of(kind):
    for name, records in cases_of(kind).items():
        if not records:
            print(f"{kind.name}: no puzzle was found that uses {name}", file=sys.stderr)
            continue
        clearest = min(
            records[:CASES_COMPARED],
            key=lambda record: min(map(lessons.obscurity, lessons.uses_of(name, record))),
        )
        yield replace(clearest, extra={"teaches": name})


def rewrite(path, kinds, records_of):
    kept = list(read_records(path)) if path.exists() else []
    records = [
        record
        for kind in KINDS
        for record in (
            records_of(kind) if kind in kinds else (r for r in kept if r.puzzle.kind == kind.name)
        )
    ]
    write_records(path, records)


if __name__ == "__main__":
    chosen = [kind for kind in KINDS if kind.name in sys.argv[1:]] or KINDS
    rewrite(lessons.EXAMPLES, chosen, lambda kind: [best_example(kind)])
    rewrite(lessons.LESSONS, chosen, lessons_of)
