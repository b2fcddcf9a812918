"""`sheet`, `book` and `init`, as they are typed."""

import re

import pytest

from nuripress import generate, write
from nuripress.cli import main
from nuripress.formats.config import load_config
from nuripress.publish.book.config import BookConfig
from tests.publish.pdfs import Pdf, squeezed


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as end:
            main(line.split())
        return end.value.code, capsys.readouterr().err

    return run


def test_a_sheet_holds_what_generate_makes_and_the_recipe_for_it(run, tmp_path):
    assert run("sheet nurikabe --size 7 --code #4b --clues 2-5 --paper Letter --out s.pdf")[0] == 0
    sheet = Pdf(tmp_path / "s.pdf")
    (record,) = generate("nurikabe", 7, code="#4b", clues="2-5")
    assert (len(sheet), sheet.inches()) == (2, (8.5, 11))
    for words in (
        "Name",
        "Date",
        "Paint some",
        "nurikabe · 7x7 · medium · code #4b · --clues 2,3,4,5",
    ):
        assert words in sheet.text(1)
    clues = "".join(str(clue) for _, clue in record.puzzle.given())
    assert f"Medium{clues}nurikabe" in squeezed(sheet.text(1))
    assert sheet.pages_with("answers") == [2]


def test_a_sheet_without_a_code_prints_the_one_drawn(run, tmp_path):
    _, log = run("sheet nurikabe --size 5 --difficulty easy --out s.pdf")
    code = log.split("Code: ")[1].split()[0]
    run(f"sheet nurikabe --size 5 --difficulty easy --code {code} --out again.pdf")
    assert (tmp_path / "s.pdf").read_bytes() == (tmp_path / "again.pdf").read_bytes()


@pytest.mark.parametrize(
    ("where", "pages", "answers"),
    [("next", 4, [2, 4]), ("end", 3, [3]), ("separate", 2, []), ("none", 2, [])],
)
def test_answers_go_where_they_are_asked_for(run, tmp_path, where, pages, answers):
    run(f"sheet nurikabe --size 7 --count 3 --per-page 2 --answers {where} --out s.pdf")
    sheet = Pdf(tmp_path / "s.pdf")
    assert (len(sheet), sheet.pages_with("answers")) == (pages, answers)
    assert (tmp_path / "s-answers.pdf").exists() == (where == "separate")


def test_a_sheet_from_a_file_keeps_its_code_private(run, tmp_path):
    write(generate("nurikabe", 7, code="secret", count=2), tmp_path / "in.jsonl")
    assert run("sheet --from in.jsonl --out s.pdf")[0] == 0
    text = Pdf(tmp_path / "s.pdf").text()
    assert text.count("Medium") == 2
    assert "secret" not in text


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("", 2, "give a KIND"),
        ("nurikabe --per-page 3", 2, "1, 2, 4 or 6"),
        ("nurikabe --paper a3", 2, "'a4', 'a5' or 'letter'"),
        ("nurikabe --count 0", 2, "from 1 to"),
        ("nurikabe --code 海", 2, "U+6D77"),
        ("nurikabe --out s.png", 2, "ends in .pdf"),
        ("--from lost.txt", 2, "no such file"),
        ("--from lost.txt --size 7", 2, "leave out --size"),
        ("--from nurikabe/6/6/m8n8i9u", 1, "multiple"),
    ],
)
def test_a_bad_sheet_is_refused_and_writes_nothing(run, tmp_path, flags, status, message):
    found, log = run(f"sheet --out s.pdf {flags}")
    assert (found, message in log) == (status, True), log
    assert not list(tmp_path.iterdir())


def test_init_gives_files_whose_edits_reach_the_book_and_replaces_none(run, tmp_path):
    assert run("init mine")[0] == 0
    mine = tmp_path / "mine"
    assert len(load_config(mine / "config" / "seven-kinds.yaml", BookConfig).sections) == 7
    for name, *edit in [
        ("config/book.yaml", r"(size: \w+, difficulty): \w+", r"\1: easy"),
        ("config/book.yaml", r"count: \d+", "count: 1"),
        ("config/book.yaml", "ramp: yes", "ramp: no"),
        ("templates/wording.yaml", "contents: Contents", "contents: Inhalt"),
        ("templates/print/matter.typ", r"v\(2.2fr\)", "[My imprint]; v(2fr)"),
    ]:
        edited, places = re.subn(*edit, (mine / name).read_text("utf-8"))
        assert places, edit
        (mine / name).write_text(edited, "utf-8")
    assert "left alone" in run("init mine")[1]
    assert run("book mine/config/book.yaml --workers 1")[0] == 0
    interior = Pdf(tmp_path / "output" / "book" / "interior.pdf")
    assert "My imprint" in interior.text(1)
    assert "Inhalt" in interior.text(3)
