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
from nuripress.recipe import Recipe, Theme
from nuripress.resources import WORD_FOLDERS
from tests.kinds.all_kinds import part_solved

EXAMPLES_TRIED = 150
MADE_PER_LEVEL = 20
CASES_COMPARED = 6
SIDES_TRIED = 3
STARTS_TRIED = 100
RIDDLES = {"WORD", "WORT", "MOT", "PALABRA"}  # As in "the word WORD".


def made(kind, language, side, level, count):
    recipe = Recipe(kind.name, side, side, level, Theme(words_in=language))
    with suppress(InputError, WorkError):  # Not every level exists at every size.
        for number in range(count):
            record = make(recipe, f"lesson {number}".encode())
            if RIDDLES.isdisjoint(record.puzzle.words or ()):
                yield Record(record.puzzle, record.answer)


def used(record):
    return {turn.technique.name for turn in outline(record, record.progress)}


def best_example(kind, language):
    """The smallest easy puzzle that shows the most techniques. Of equals, the one in use stays."""
    easy = set(lessons.techniques_of(kind.name, Level.EASY))
    stored = records_in(lessons.in_language(lessons.EXAMPLES, language))
    present = [record for record in stored if record.puzzle.kind == kind.name]
    choices = [*present, *made(kind, language, kind.sides[0], Level.EASY, EXAMPLES_TRIED)]
    return max(choices, key=lambda record: (used(record) <= easy, len(used(record) & easy)))


def cases_of(kind, language):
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
            note(made(kind, language, side, level, MADE_PER_LEVEL))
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


def lessons_of(kind, language):
    for name, records in cases_of(kind, language).items():
        if not records:
            print(f"{kind.name}: no puzzle was found that uses {name}", file=sys.stderr)
            continue
        clearest = min(
            records[:CASES_COMPARED],
            key=lambda record: min(map(lessons.obscurity, lessons.uses_of(name, record))),
        )
        yield replace(clearest, extra={"teaches": name})


def records_in(path):
    return list(read_records(path)) if path.exists() else []


def rewrite(file, language, kinds, records_of):
    path = lessons.in_language(file, language)
    kept = records_in(path)
    records = [
        record
        for kind in KINDS
        for record in (
            records_of(kind, language)
            if kind in kinds
            else (r for r in kept if r.puzzle.kind == kind.name)
        )
    ]
    write_records(path, records)


if __name__ == "__main__":
    chosen = [kind for kind in KINDS if kind.name in sys.argv[1:]] or KINDS
    for language in WORD_FOLDERS:
        if kinds := [kind for kind in chosen if language == "en" or kind.name == "word"]:
            rewrite(lessons.EXAMPLES, language, kinds, lambda *which: [best_example(*which)])
            rewrite(lessons.LESSONS, language, kinds, lessons_of)
