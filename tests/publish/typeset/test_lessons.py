"""Every kind's example and walk-through, and a book that teaches them all."""

import pytest

from nuripress import Level, Record, explain
from nuripress.kinds.operations.solving import verify
from nuripress.kinds.registry import KINDS
from nuripress.publish.book.build import typeset, typesetter_for
from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.lessons import walk_through
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import answer_grids
from nuripress.wording.files import load_wording
from tests.publish.book.books import config_of
from tests.publish.pdfs import Pdf, squeezed
from tests.samples import every_kind


@every_kind
def test_the_example_is_sound_and_its_walk_through_leads_to_its_answer(kind):
    puzzle, answer = example(kind)
    explanation = explain(puzzle)
    assert verify(Record(puzzle, answer)) is None
    assert explanation.difficulty in (Level.EASY, Level.MEDIUM)
    frames = walk_through(Typesetter(), kind, explanation.deductions, 5, Frame(350, 545))["frames"]
    assert len(frames) == 6
    truth = "".join("".join(grid.rows) for grid in answer_grids(puzzle, answer))
    for frame in frames[:-1]:
        marks = "".join(map("".join, frame["figure"]["marks"]))
        for mark, cell in zip(marks, truth, strict=True):
            assert mark == "." or (mark in "*%") == (cell == "#")


@pytest.mark.parametrize("keys", [{"trim": "5x8"}, {"trim": "8.5x11", "large_print": True}])
def test_a_book_of_all_kinds_teaches_each_and_passes_preflight(tmp_path, keys):
    sections = [{"kind": kind.name, "count": 1} for kind in KINDS]
    config = config_of(tmp_path, *sections, hints=True, qr=True, **keys)
    records = [[Record(*example(kind.name), difficulty=Level.EASY)] for kind in KINDS]
    typesetter = typesetter_for(config)
    pdfs, _ = typeset(config, typesetter, records)
    text = squeezed(Pdf(pdfs["interior.pdf"]).text())
    for kind in KINDS:
        words = load_wording().part(f"kinds.{kind.name}")
        for line in (words["credit"], *words["rules"], *words["mistakes"], *words["tips"]):
            assert squeezed(line) in text
