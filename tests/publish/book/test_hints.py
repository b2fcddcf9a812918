"""Which steps a book gives as hints."""

from collections import Counter

import pytest

from nuripress import Level, explain, generate
from nuripress.kinds.operations import moments
from nuripress.publish.book.hints import _moment, choose_hints
from nuripress.publish.book.printers import PRINTERS
from nuripress.publish.typeset.cards import Numbered
from nuripress.wording.lines import english
from tests.publish.book.books import made, typeset

main_kinds = pytest.mark.parametrize("kind", ["nurikabe", "nurimeizu"])


def hinted(records):
    hints = choose_hints(english(), [Numbered(*each) for each in enumerate(records)])
    return [[hint.step for hint in hints[number]] for number in range(len(records))]


@main_kinds
def test_easy_hints_vary_and_none_is_said_twice(kind):
    records = generate(kind, 7, "easy", count=12, code="hints")
    steps = [step for (step,) in hinted([*records, *records])]
    assert len({step.text for step in steps}) == 24
    uses = Counter(step.technique for step in steps)
    assert len(uses) >= 3 and max(uses.values()) <= 12


@main_kinds
@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
def test_hard_puzzles_get_up_to_three_in_order_where_easy_steps_run_out(kind, level):
    records = generate(kind, 8, level, count=4, code="hints")
    hints = hinted(records)
    assert max(map(len, hints)) == 3
    for record, steps in zip(records, hints, strict=True):
        solution = explain(record).deductions
        assert next(step for step in solution if step.level is level) in steps
        assert steps == sorted(steps, key=solution.index)
        assert Level.EASY not in {step.level for step in steps}


def test_only_the_printed_steps_are_described(monkeypatch):
    _moment.cache_clear()
    described, describe = [], moments.describe
    monkeypatch.setattr(moments, "describe", lambda grader: described.append(1) or describe(grader))
    (steps,) = hinted(generate("nurikabe", 8, "hard", code="hints"))
    assert len(described) == len(steps)


def test_a_book_that_would_be_too_long_gives_up_hints_and_then_their_pictures(
    tmp_path, monkeypatch, caplog
):
    records = generate("nurikabe", 8, "hard", count=24, code="hints")
    interior, _ = typeset(tmp_path, records, hints=True)
    assert "Hint 3 of 3" in interior.text()
    for warning in ("one hint, to keep", "one hint, with no picture"):
        most = len(interior) - 2
        monkeypatch.setattr(type(PRINTERS["kdp"]), "most_pages", lambda *_, most=most: most)
        interior, _ = typeset(tmp_path, records, hints=True)
        assert len(interior) <= most and warning in caplog.text
        assert interior.text().count("Hint on page") == 24


@pytest.mark.parametrize("leave_out", [[], ["dividers"]])
def test_hints_say_once_how_to_read_them(tmp_path, leave_out):
    interior, _ = typeset(tmp_path, made(2), hints=True, leave_out=leave_out, printer="none")
    assert len(interior.pages_with("a place where you may be")) == 1
