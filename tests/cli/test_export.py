import json
from dataclasses import replace

import pytest
from fontTools.ttLib import TTFont

import nuripress
from nuripress.kinds.operations.files import link, read_records, read_text, write_records
from nuripress.publish import export
from nuripress.publish.typeset.fonts import FONTS
from tests.cli.calls import call
from tests.publish.pdfs import Pdf
from tests.samples import FIXTURES, SAMPLES

SAMPLE = SAMPLES["nurikabe"]
LINK = link(SAMPLE.puzzle)


def records_in(text):
    return [entry.record for entry in read_text(text)]


def test_json_loses_nothing(capsys, tmp_path):
    assert call(capsys, "export", FIXTURES, "--to", "json") == (0, FIXTURES.read_text("utf-8"), "")
    call(capsys, "export", FIXTURES, "--to", "JSON", "--out", tmp_path / "all.json")
    assert len(json.loads((tmp_path / "all.json").read_bytes())) == len(SAMPLES)


def test_text_gives_away_no_answer(capsys):
    records = records_in(call(capsys, "export", FIXTURES, "--to", "text").out)
    assert [(r.puzzle, r.answer) for r in records] == [(r.puzzle, None) for r in SAMPLES.values()]


@pytest.mark.parametrize("form", ["json", "text", "pzprv3"])
def test_the_answer_is_found_when_asked_for(capsys, form):
    (record,) = records_in(call(capsys, "export", LINK, "--to", form, "--answer").out)
    assert (record.puzzle, record.answer) == (SAMPLE.puzzle, SAMPLE.answer)


def test_only_proved_answers_are_exported(capsys, tmp_path):
    stored, out = tmp_path / "wrong.json", tmp_path / "out.txt"
    write_records(stored, [replace(SAMPLE, answer=(".....",) * 4)])
    given = ["nurikabe/2/2/2i", stored]
    outcome = call(capsys, "export", *given, "--to", "text", "--answer", "--out", out)
    assert (outcome.status, outcome.err.count("is left out"), out.exists()) == (1, 2, False)
    assert (
        call(capsys, "export", *given, LINK, "--to", "text", "--answer", "--out", out).status == 1
    )
    assert [record.answer for record in read_records(out)] == [SAMPLE.answer]


@pytest.mark.parametrize("form", ["url", "pzprv3"])
def test_kinds_that_the_site_lacks_are_refused_and_the_rest_written(capsys, form):
    status, out, err = call(capsys, "export", FIXTURES, "--to", form)
    assert status == 2
    assert [record.puzzle.kind for record in records_in(out)] == ["nurikabe", "nurimeizu"]
    assert "line 3: puzz.link has no Nurikabe Pento" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--to", "docx"], "the formats are json, url"),
        (["--to", "url", "--answer"], "cannot hold an answer"),
        (["--to", "text", "--out", "INPUT"], "is also an input"),
        (["--to", "text", "--out", "."], "is also an input"),
        (["--to", "text", "--out", "run.json"], "named for another format; end it in .txt"),
        (["--to", "png", "--out", "day.svg"], "named for another format; end it in .png"),
        ([LINK, "--to", "svg"], "one puzzle a file"),
    ],
)
def test_bad_calls(capsys, monkeypatch, tmp_path, arguments, cause):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "puzzles.txt"
    path.write_text(LINK)
    arguments = [path if argument == "INPUT" else argument for argument in arguments]
    status, out, err = call(capsys, "export", path, *arguments)
    assert (status, out, path.read_text()) == (2, "", LINK)
    assert cause in err


@pytest.mark.parametrize(
    ("count", "out", "names"),
    [
        (1, "day.txt", ["day.txt"]),
        (2, "day.txt", ["day-1.txt", "day-2.txt"]),
        (2, "new", ["new/puzzle-1.txt", "new/puzzle-2.txt"]),
        (1, "new/", ["new/puzzle.txt"]),
        (1, ".", ["puzzle.txt"]),
    ],
)
def test_a_file_for_each_puzzle(capsys, monkeypatch, tmp_path, count, out, names):
    monkeypatch.setitem(export.FORMATS, "text", replace(export.FORMATS["text"], one_a_file=True))
    monkeypatch.chdir(tmp_path)
    assert call(capsys, "export", *[LINK] * count, "--to", "text", "--out", out).status == 0
    assert sorted(tmp_path.rglob("*.txt")) == [tmp_path / name for name in names]


@pytest.mark.parametrize(
    ("out", "name"),
    [("new/", "new/puzzles.url.txt"), ("v1.0/", "v1.0/puzzles.url.txt"), ("a.txt", "a.txt")],
)
def test_a_closing_slash_names_a_folder(capsys, tmp_path, out, name):
    assert call(capsys, "export", LINK, "--to", "url", "--out", f"{tmp_path}/{out}").status == 0
    assert (tmp_path / name).read_text() == f"{LINK}\n"


def test_wording_and_fonts_are_taken_as_in_a_book(capsys, tmp_path):
    file, puzzle = tmp_path / "words.yaml", tmp_path / "double.json"
    write_records(puzzle, [SAMPLES["double"]])
    file.write_text("puzzle: {clue_grid: Dicas}\nweb: {undo: Desfazer}")
    words = ("--wording", file, "--language", "pt-BR")
    page = call(capsys, "export", puzzle, "--to", "html", *words).out
    assert 'lang="pt-BR"' in page and "Desfazer" in page
    call(capsys, "export", puzzle, "--to", "pdf", "--out", tmp_path / "a.pdf", *words)
    assert "Dicas" in Pdf(tmp_path / "a.pdf").text()

    with TTFont(FONTS / "Inter-Regular.otf") as font:
        for name in font["name"].names:
            name.string = name.toUnicode().replace("Inter", "House")
        font.save(tmp_path / "house.otf")
    out = tmp_path / "b.pdf"
    nuripress.write(SAMPLES["double"], out, wording=file, fonts=tmp_path, font="House")
    assert "Dicas" in Pdf(out).text() and b"House" in out.read_bytes()
    assert call(capsys, "export", puzzle, "--to", "svg", "--font", "House").status == 2
