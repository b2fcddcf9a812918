"""What a page holds, which needs no browser to see."""

import re
from dataclasses import replace

import pytest

from nuripress.errors import InputError
from nuripress.kinds.operations.files import link
from nuripress.publish.export import FORMATS, ExportLook, destination, save
from nuripress.publish.web.pages import Web, to_html
from nuripress.puzzle import Record
from nuripress.wording.files import load_wording
from tests.samples import SAMPLES

every_kind = pytest.mark.parametrize("record", SAMPLES.values(), ids=SAMPLES)


@every_kind
def test_a_page_without_its_answer_does_not_depend_on_it(record):
    bare = replace(record, answer=None, origin=None, extra={})
    assert to_html([record]) == to_html([bare]) != to_html([record], answers=True)


@every_kind
def test_a_page_names_nothing_outside_it_but_puzz_link(record):
    page = to_html([record])
    addresses = re.findall(r'(?:href|src)="(?!data:)([^"]*)"', page)
    assert addresses == [*filter(None, [link(record.puzzle)])]
    assert "built-in method" not in page


def test_the_order_of_words_gives_nothing_away():
    puzzle = SAMPLES["word"].puzzle
    assert to_html([Record(puzzle)]) == to_html([Record(replace(puzzle, words=puzzle.words[::-1]))])


def test_export_writes_several_puzzles_as_one_file(tmp_path):
    out = destination(str(tmp_path), FORMATS["html"])
    assert save(SAMPLES.values(), FORMATS["html"], out, ExportLook()) == [out]
    assert (tmp_path / "puzzles.html").read_text("utf-8").count('<section class="puzzle') == 7


def test_a_users_template_comes_first_and_its_faults_are_named(tmp_path):
    (tmp_path / "styles").mkdir()
    (tmp_path / "styles" / "board.css").write_text(".mine {}")
    (tmp_path / "board.html").write_text("\n{% macro %}")
    web = Web(load_wording(), tmp_path)
    assert ".mine {}" in web.style()
    with pytest.raises(InputError, match=r"board\.html line 2"):
        web.players([SAMPLES["full"]], answers=False)
