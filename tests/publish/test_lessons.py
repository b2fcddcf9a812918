"""Every technique has a title and a true lesson. `make lessons` finds the lesson of a new one."""

import pytest

from nuripress import Level, Record
from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.moments import moments
from nuripress.kinds.operations.solving import verify
from nuripress.kinds.registry import kind_named
from nuripress.publish.shared import lessons
from nuripress.puzzle import UNDECIDED, answer_grids
from nuripress.wording.lines import english
from tests.samples import every_kind


@every_kind
def test_every_technique_has_a_lesson_and_a_title(kind):
    names = [technique.name for technique in kind_named(kind).ladder]
    assert [name for name in names if not lessons.lesson(kind, name)] == [], "run `make lessons`"
    assert [lessons.lesson(kind, name).step.technique for name in names] == names
    assert set(names) <= set(english().part("technique_titles"))


def test_a_technique_without_a_title_goes_by_its_name():
    assert lessons.technique_title(english(), "brand-new") == "Brand new"


@every_kind
def test_the_walk_through_shows_each_easy_technique_once(kind):
    shown, others = lessons.walk_through(kind)
    names = sorted(moment.step.technique for moment in shown + others)
    assert names == sorted(lessons.techniques_of(kind, Level.EASY))
    assert len(shown) > len(others)


@pytest.mark.parametrize("path", [lessons.EXAMPLES, lessons.LESSONS], ids=lambda path: path.stem)
@every_kind
def test_the_puzzles_are_sound_and_no_position_has_a_wrong_mark(path, kind):
    for record in (each for each in read_records(path) if each.puzzle.kind == kind):
        assert verify(Record(record.puzzle, record.answer)) is None
        truth = answer_grids(record.puzzle, record.answer)
        for moment in moments(record, start=record.progress):
            assert moment.before != moment.after or not moment.step.paint + moment.step.white
            for grid, right in zip(answer_grids(record.puzzle, moment.after), truth, strict=True):
                assert set(grid.puzzle.given()) <= set(right.puzzle.given())
                for mark, sign in zip("".join(grid.rows), "".join(right.rows), strict=True):
                    assert mark in (UNDECIDED, sign) or (mark == "." and sign != "#")
