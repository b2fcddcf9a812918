"""What each kind is taught with: a worked example, and a small, clear case of every technique.

`python -m tests.make_lessons` writes both files.
"""

from collections.abc import Iterator
from functools import cache

from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.moments import Moment, moments, outline
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Answer, Deduction, Level, Puzzle, Record
from nuripress.resources import TEMPLATES
from nuripress.wording.lines import Wording

EXAMPLES = TEMPLATES / "examples.jsonl"
LESSONS = TEMPLATES / "lessons.jsonl"
"""Records, each with the technique that it `teaches`, and any `progress` to be solved from."""


@cache
def example(kind: str) -> tuple[Puzzle, Answer]:
    """The worked example of a kind, and its answer."""
    examples = {r.puzzle.kind: (r.puzzle, r.answer) for r in read_records(EXAMPLES) if r.answer}
    return examples[kind]


@cache
def lesson(kind: str, technique: str) -> Moment | None:
    """The case that teaches a technique: a puzzle, the position before the step, and the step.

    None if no stored puzzle uses it, as when the technique is newer than the file.
    """
    records = [record for record in _lesson_records() if record.puzzle.kind == kind]
    for record in sorted(records, key=lambda record: record.extra["teaches"] != technique):
        if found := min(uses_of(technique, record), key=obscurity, default=None):
            return found
    return None


def lessons(kind: str, level: Level) -> list[Moment]:
    """The lesson of each technique of one level, easiest first."""
    return [found for name in techniques_of(kind, level) if (found := lesson(kind, name))]


def walk_through(kind: str) -> tuple[list[Moment], list[Moment]]:
    """The example's first use of each easy technique, and lessons for those that it lacks."""
    easy = techniques_of(kind, Level.EASY)
    record = Record(*example(kind))
    firsts = {turn.technique.name: turn.number for turn in reversed(outline(record))}
    shown = list(moments(record, {firsts[name] for name in easy if name in firsts}))
    return shown, [found for name in easy if name not in firsts and (found := lesson(kind, name))]


def techniques_of(kind: str, level: Level) -> list[str]:
    ladder = kind_named(kind).ladder
    return list(dict.fromkeys(each.name for each in ladder if each.level is level))


def technique_title(wording: Wording, technique: str) -> str:
    """Its printed name. One that the wording lacks goes by its own, in English."""
    if technique in wording.part("technique_titles"):
        return wording.say(f"technique_titles.{technique}")
    return technique.replace("-", " ").capitalize()


def uses_of(technique: str, record: Record) -> Iterator[Moment]:
    start = record.progress
    numbers = {turn.number for turn in outline(record, start) if turn.technique.name == technique}
    return moments(record, numbers, start)


def obscurity(moment: Moment) -> int:
    """How hard a case is to take in: a large grid, much to look at, a long story."""
    step = moment.step
    # A supposition that fails at once does not show how one is followed.
    trivial = 40 * (step.contradiction is not None and len(step.chain) < 2)
    return moment.puzzle.width * moment.puzzle.height + _size(step) + trivial


def _size(step: Deduction) -> int:
    cells = len(step.because) + len(step.paint) + len(step.white)
    return cells + sum(4 + _size(link) for link in step.chain)


@cache
def _lesson_records() -> list[Record]:
    return list(read_records(LESSONS))
