import base64
import copy
import datetime
import pickle
import re
from dataclasses import replace
from html import escape

import pytest

import nuripress
from nuripress import InputError, Puzzle, Record, Verdict, WorkError
from nuripress.kinds.operations.files import link, record_to_json, to_text
from tests.cli.calls import call
from tests.samples import FIXTURES, ROOT, SAMPLES

SAMPLE = SAMPLES["nurikabe"]
DAILY = """
title: Daily
base_url: https://example.org/
start: 2024-01-01
code: a private code for the tests
schedule:
  default: [{kind: nurikabe, size: 6x6, difficulty: easy}]
"""


def examples(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


def test_the_examples_in_the_manual_run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for code in examples("api.md", "python"):
        exec(code, {})
    assert len(list(nuripress.read("garden.jsonl"))) == 3


def test_the_manual_shows_a_typed_grid_of_every_kind():
    records = [record for text in examples("formats.md", "grid") for record in nuripress.read(text)]
    assert [record.puzzle for record in records] == [sample.puzzle for sample in SAMPLES.values()]
    assert all(record.answer in (None, SAMPLES[record.puzzle.kind].answer) for record in records)
    for text in examples("formats.md", "json") + examples("formats.md", "pzprv3"):
        (record,) = nuripress.read(text)
        assert nuripress.solve(record).answer == record.answer


def test_generate_agrees_with_the_command(capsys):
    records = nuripress.generate("Nurikabe", (7, 6), "easy", count=2, code="api", clues="1-5")
    flags = [
        "--size",
        "7x6",
        "--difficulty",
        "easy",
        "--count",
        2,
        "--code",
        "api",
        "--clues",
        "1-5",
    ]
    assert list(map(record_to_json, records)) == call(capsys, "generate", "nurikabe", *flags).lines


def test_generate_records_the_code_that_it_drew():
    (record,) = nuripress.generate("nurikabe", 6, "easy")
    assert nuripress.generate("nurikabe", 6, "easy", code=record.origin.code) == [record]


@pytest.mark.parametrize("options", [{"size": 3}, {"count": 0}, {"colour": "red"}, {"code": 7}])
def test_generate_refuses_bad_options(options):
    with pytest.raises(InputError):
        nuripress.generate("nurikabe", **options)


def test_a_puzzle_may_be_given_in_any_form():
    by_hand = Puzzle("Nurikabe", 5, 4, [list(row) for row in SAMPLE.puzzle.clues])
    for given in (SAMPLE, SAMPLE.puzzle, by_hand, link(SAMPLE.puzzle), to_text(SAMPLE)):
        solution = nuripress.solve(given)
        assert (solution.verdict, solution.answer) == (Verdict.UNIQUE, SAMPLE.answer)
        assert nuripress.explain(given) == nuripress.explain(SAMPLE)


@pytest.mark.parametrize(
    "given",
    [
        Puzzle("nurikabe", 9, 9, ((1,),)),
        Record(Puzzle("nurikabe", 1, 1, ((-1,),))),
        "nurikabe/1/1/1 nurikabe/1/1/1",
        "",
    ],
)
def test_a_bad_puzzle_reaches_no_kernel(given):
    for function in (nuripress.solve, nuripress.explain):
        with pytest.raises(InputError):
            function(given)


def test_read_takes_paths_links_and_text():
    assert (
        list(nuripress.read(FIXTURES)) == list(nuripress.read(str(FIXTURES))) == [*SAMPLES.values()]
    )
    assert next(nuripress.read(link(SAMPLE.puzzle))).puzzle == SAMPLE.puzzle
    assert next(nuripress.read("1 .\n. 1", kind="double")).puzzle.kind == "double"
    with pytest.raises(InputError, match="no such file"):
        list(nuripress.read("missing.jsonl"))


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.txt", "a.pzprv3"])
def test_write_chooses_the_format_by_the_ending(tmp_path, name):
    nuripress.write(SAMPLE.puzzle, tmp_path / name, answer=True)
    assert list(nuripress.read(tmp_path / name)) == [Record(SAMPLE.puzzle, SAMPLE.answer)]


@pytest.mark.parametrize(
    ("puzzles", "name", "options", "error"),
    [
        ([SAMPLE], "a.docx", {}, InputError),
        ([], "a.json", {}, InputError),
        ([SAMPLE, SAMPLES["pento"]], "a.txt", {"to": "url"}, InputError),
        ([SAMPLE, SAMPLE, Record(SAMPLE.puzzle, ("#",))], "a.json", {}, InputError),
        ([SAMPLE, SAMPLE, "nurikabe/2/2/2i"], "a.json", {"answer": True}, WorkError),
    ],
)
def test_a_refused_write_leaves_no_file(tmp_path, puzzles, name, options, error):
    with pytest.raises(error):
        nuripress.write(puzzles, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_build_book(tmp_path):
    config = tmp_path / "book.yaml"
    config.write_text(
        "title: Small\ncode: api\nprinter: none\n"
        "sections:\n  - {kind: nurikabe, size: 6, difficulty: easy, count: 2}\n"
    )
    book = nuripress.build_book(str(config), tmp_path / "out")
    assert book.puzzles == len(list(nuripress.read(book.store))) == 2
    for pdf in (book.interior, book.cover, book.screen):
        assert pdf.read_bytes().startswith(b"%PDF")


def test_a_puzzle_may_be_a_dict_or_rows():
    lines = [" ".join(str(clue or ".") for clue in row) for row in SAMPLE.puzzle.clues]
    for given in (record_to_json(SAMPLE), SAMPLE.puzzle.clues, lines):
        assert nuripress.solve(given).answer == SAMPLE.answer
    for bad in ([], {}, [[1, None], [None]], [[object()]], {"kind": "nurikabe"}):
        with pytest.raises(InputError):
            nuripress.solve(bad)


def test_records_hash_and_are_as_equal_as_their_fields():
    (made,) = nuripress.generate("nurikabe", 6, "easy", code="hash")
    (again,) = nuripress.read(nuripress.export(made, "json"))
    other_origin = replace(made, origin=replace(made.origin, options={}))
    assert len({made, again, replace(made, extra={"a": [1]}), other_origin}) == 3
    assert len({*SAMPLES.values(), *nuripress.read(FIXTURES)}) == len(SAMPLES)
    assert len({nuripress.explain(made), nuripress.explain(again)}) == 1


def test_a_record_has_its_link():
    assert SAMPLE.url == nuripress.export(SAMPLE, "url").strip()
    assert SAMPLES["word"].url is None


@pytest.mark.parametrize("to", ["json", "url", "pzprv3", "text", "svg", "png", "pdf", "html"])
def test_an_export_is_what_write_puts_in_a_file(tmp_path, to):
    nuripress.write(SAMPLE, tmp_path / "a.out", to=to)
    saved = (tmp_path / "a.out").read_bytes()
    assert nuripress.export(SAMPLE, to) == (saved if to in ("png", "pdf") else saved.decode())


def test_puzzles_print_as_grids_and_draw_themselves():
    small = Puzzle("nurikabe", 3, 1, ((2, None, None),))
    assert str(small) == str(Record(small, ("..#",))) == "┌───────┐\n│ 2 · · │\n└───────┘"
    svg = base64.b64encode(nuripress.export(SAMPLE, "svg").encode()).decode()
    assert svg in SAMPLE._repr_html_() and svg in SAMPLE.puzzle._repr_html_()
    explanation = nuripress.explain(SAMPLE)
    page, text = explanation._repr_html_(), str(explanation)
    assert page.count("<img") == 1 + len(explanation.deductions)
    assert all(step.text in text and escape(step.text) in page for step in explanation.deductions)
    broken = Puzzle("nurikabe", 9, 9, ((1,),))
    assert (str(broken), broken._repr_html_()) == (repr(broken), None)


def test_the_daily_site_has_a_function(tmp_path):
    config = tmp_path / "daily.yaml"
    config.write_text(DAILY, encoding="utf-8")
    site = nuripress.build_daily(config, tmp_path / "out", date=datetime.date(2024, 1, 1))
    assert (site / "2024-01-01" / "puzzles.json").is_file()
    assert not (site / "2024-01-02").exists()


def test_what_is_noted_on_a_puzzle_is_no_part_of_it():
    (record,) = nuripress.read("https://puzz.link/p?nurikabe/4/3/o3g2")
    puzzle = record.puzzle
    assert nuripress.solve(puzzle).verdict == "unique"
    assert nuripress.Puzzle(**vars(puzzle)) == pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert copy.deepcopy(puzzle) == puzzle
    with pytest.raises(nuripress.InputError, match="but the width is 5"):
        nuripress.solve(replace(puzzle, width=5))


def test_a_puzzle_of_lists_may_be_edited_between_calls():
    puzzle = nuripress.Puzzle("nurikabe", 3, 1, [[1, None, None]])
    assert nuripress.solve(puzzle).answer == (".##",)
    puzzle.clues[0][0] = 2
    assert nuripress.solve(puzzle).answer == ("..#",)
