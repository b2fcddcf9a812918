"""What each kind is taught with: a worked example, and a small, clear case of every technique.

`python -m tests.make_lessons` writes both files.
Word Nurikabe has another pair of them in each translated language.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.moments import Moment, moments, outline
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Answer, Deduction, Level, Puzzle, Record
from nuripress.resources import TEMPLATES
from nuripress.wording.lines import LANGUAGES, Wording

EXAMPLES = TEMPLATES / "examples.jsonl"
LESSONS = TEMPLATES / "lessons.jsonl"
"""Records, each with the technique that it `teaches`, and any `progress` to be solved from."""


def in_language(file: Path, language: str) -> Path:
    """Where a language keeps the examples or lessons that it has in place of the English ones."""
    return file if language == "en" else LANGUAGES / language / file.name


def example(kind: str, language: str = "en") -> tuple[Puzzle, Answer]:
    """The worked example of a kind, and its answer."""
    return next((r.puzzle, r.answer) for r in _records(EXAMPLES, kind, language) if r.answer)


@cache
def lesson(kind: str, technique: str, language: str = "en") -> Moment | None:
    """The case that teaches a technique: a puzzle, the position before the step, and the step.

    None if no stored puzzle uses it, as when the technique is newer than the file.
    """
    records = _records(LESSONS, kind, language)
    for record in sorted(records, key=lambda record: record.extra["teaches"] != technique):
        if found := min(uses_of(technique, record), key=obscurity, default=None):
            return found
    return None


def lessons(kind: str, level: Level, language: str = "en") -> list[Moment]:
    """The lesson of each technique of one level, easiest first."""
    names = techniques_of(kind, level)
    return [found for name in names if (found := lesson(kind, name, language))]


def walk_through(kind: str, language: str = "en") -> tuple[list[Moment], list[Moment]]:
    """The example's first use of each easy technique, and lessons for those that it lacks."""
    easy = techniques_of(kind, Level.EASY)
    record = Record(*example(kind, language))
    firsts = {turn.technique.name: turn.number for turn in reversed(outline(record))}
    shown = list(moments(record, {firsts[name] for name in easy if name in firsts}))
    others = (lesson(kind, name, language) for name in easy if name not in firsts)
    return shown, [found for found in others if found]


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


def _records(file: Path, kind: str, language: str) -> list[Record]:
    own = [each for each in _read(in_language(file, language)) if each.puzzle.kind == kind]
    return own or [each for each in _read(file) if each.puzzle.kind == kind]


@cache
def _read(file: Path) -> list[Record]:
    return list(read_records(file)) if file.exists() else []
