"""A book that teaches every kind."""

import pytest

from nuripress import Level, Record
from nuripress.kinds.registry import KINDS
from nuripress.publish.book.typesetting import typeset, typesetter_for
from nuripress.publish.shared.lessons import example, lesson, walk_through
from nuripress.wording.files import load_wording
from tests.publish.book.books import config_of
from tests.publish.pdfs import Pdf, squeezed


@pytest.mark.parametrize("keys", [{"trim": "5x8"}, {"trim": "8.5x11", "large_print": True}])
def test_a_book_of_all_kinds_teaches_each_and_passes_preflight(tmp_path, keys):
    sections = [{"kind": kind.name, "count": 1} for kind in KINDS]
    config = config_of(tmp_path, *sections, hints=True, qr=True, **keys)
    records = [[Record(*example(kind.name), difficulty=Level.EXPERT)] for kind in KINDS]
    typesetter = typesetter_for(config)
    pdfs, _ = typeset(config, typesetter, records)
    text = squeezed(Pdf(pdfs["interior.pdf"]).text())
    for kind in KINDS:
        words = load_wording().part(f"kinds.{kind.name}")
        for line in (words["credit"], *words["rules"], *words["mistakes"], *words["tips"]):
            assert squeezed(line) in text
        shown = {each.step.technique: each.step for each in walk_through(kind.name)[0]}
        for technique in kind.ladder:
            step = shown.get(technique.name, lesson(kind.name, technique.name).step)
            for told in step.chain or [step]:
                assert squeezed(told.text) in text, (kind.name, technique.name)
