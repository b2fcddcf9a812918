"""`explain --out`, and the rules that go with a puzzle."""

import html
import re

import pytest

from nuripress import Record, explain, write
from nuripress.publish.shared.lessons import lesson
from nuripress.publish.web.pages import to_html
from tests.cli.calls import call
from tests.publish.pdfs import Pdf, day_pdf, squeezed
from tests.samples import every_kind, one

EASY = "nurikabe/4/3/o3g2"


@every_kind
def test_every_step_is_told_and_drawn(tmp_path, capsys, kind):
    puzzle = lesson(kind, "suppose").puzzle
    write([Record(puzzle, title="<b>*Mine*")], tmp_path / "in.jsonl")
    for name in ("a.pdf", "a.html"):
        outcome = call(capsys, "explain", tmp_path / "in.jsonl", "--out", tmp_path / name)
        assert (outcome.status, outcome.out) == (0, "")
    page, steps = (tmp_path / "a.html").read_text("utf-8"), explain(puzzle).deductions
    assert len(re.findall('<img src="data:', page)) == page.count("src=") == len(steps) + 2
    assert "<b>*Mine*" not in page and "<script" not in page
    for text in map(
        squeezed, (Pdf(tmp_path / "a.pdf").text(), html.unescape(re.sub("<[^>]*>", "", page)))
    ):
        assert "<b>*Mine*" in text
        assert all(squeezed(told.text) in text for step in steps for told in step.chain or [step])
        note = {"nurimeizu": "The grey line is the route so far.", "word": "Matched so far:"}
        assert squeezed(note.get(kind, "")) in text


@pytest.mark.parametrize("faulty", ["nurikabe/2/2/2i", "nurikabe/2/2/11h"])
def test_a_faulty_puzzle_says_why_it_stops(tmp_path, capsys, faulty):
    assert call(capsys, "explain", faulty, EASY, "--out", tmp_path / "a.pdf").status == 1
    assert re.search("Ungraded: the puzzle has .*Solved in", Pdf(tmp_path / "a.pdf").text())


def test_another_ending_is_refused(tmp_path, capsys):
    outcome = call(capsys, "explain", EASY, "--out", tmp_path / "a.png")
    assert outcome.status == 2 and ".pdf or .html" in outcome.err
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize("clue", ["?", "1"])
def test_rules_speak_of_a_question_mark_only_where_there_is_one(clue):
    records = [one(f"2 . .\n. . .\n. . {clue}")]
    for text in (day_pdf(records).text(), to_html(records)):
        assert ("A question mark stands" in text) == (clue == "?")
