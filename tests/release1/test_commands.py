import json
import re

import pytest

from tests.publish.pdfs import Pdf
from tests.release1.files import AMBIGUOUS, LINK, records

MAKING = (
    "--size --difficulty --count --code --workers --scheduler --out"
    " --symmetry --clues --hidden --rooms --marks --corners --words --all-words"
)
FLAGS = {
    "": "--version --quiet -q --verbose -v --help -h",
    "generate": f"{MAKING} --force --answer",
    "solve": "--kind --json --max-steps --workers",
    "verify": "--workers",
    "explain": "--kind --json --workers",
    "export": "--to --answer --out --kind",
    "sheet": f"{MAKING} --from --per-page --paper --answers --title"
    " --large-print --wording --fonts",
    "book": "--out --workers",
    "daily": "--out --date --rebuild",
    "nightly": "--out --date --book --books-out",
    "stock list": "--out",
    "stock show": "--out --answer",
    "stock reject": "--out --slot",
    "stock pin": "--out --slot --kind",
    "init": "--help",
}
SMALL = "nurikabe --size 6 --difficulty easy --code kept --workers 1"


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(run, command):
    offered = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", run(f"{command} --help").out)
    assert set(FLAGS[command].split()) <= set(offered)


def test_the_flags_before_a_command(run):
    assert run("--version").out.startswith("nuripress ")
    assert run(f"--quiet generate {SMALL} --out a.jsonl").err == ""
    assert "Traceback" in run("--verbose book missing.yaml", status=2).err
    assert "Traceback" not in run("book missing.yaml", status=2).err


def test_generate_writes_records_of_format_1(run, tmp_path):
    first, second = run(f"generate {SMALL} --count 2").lines
    fields = "format id kind width height clues answer difficulty score url origin"
    assert set(fields.split()) <= first.keys() and first["format"] == 1
    assert {"code", "index", "options", "generator", "grader"} <= first["origin"].keys()
    assert first["origin"]["options"] == {"size": "6x6", "difficulty": "easy"}
    run(f"generate {SMALL} --count 2 --out a.json")
    assert records(tmp_path / "a.json") == [first, second]
    run(f"generate {SMALL} --code other --out a.json", status=2)
    run(f"generate {SMALL} --code other --out a.json --force")
    assert [record["origin"]["code"] for record in records(tmp_path / "a.json")] == ["other"]


def test_solve_gives_each_verdict_and_its_status(run, tmp_path):
    (unique,) = run("solve --json --workers 1", LINK).lines
    assert {"verdict", "answer", "other_answer", "steps", "seconds"} <= unique.keys()
    (tmp_path / "touching.txt").write_text("1 1\n. .\n")
    lines = run("solve --json --kind nurikabe touching.txt", AMBIGUOUS, LINK, status=1).lines
    assert [line["verdict"] for line in lines] == ["none", "multiple", "unique"]
    assert lines[0]["cause"] and lines[1]["other_answer"]
    (tmp_path / "bad.txt").write_text("1 x\n. .\n")
    (invalid,) = run("solve --json bad.txt", status=2).lines
    assert invalid["verdict"] == "invalid" and "bad.txt line 1" in invalid["error"]
    (undecided,) = run("solve --json --max-steps 1", AMBIGUOUS, status=1).lines
    assert undecided["verdict"] == "undecided"


def test_verify_checks_the_answer_and_not_the_level(run, stored):
    record = records(stored / "runs/finished.jsonl")[0] | {"difficulty": "expert"}
    (stored / "a.jsonl").write_text(json.dumps(record))
    run("verify a.jsonl book/out/puzzles.json --workers 1")
    (stored / "a.jsonl").write_text(json.dumps(record | {"answer": ["#" * 6] * 6}))
    run("verify a.jsonl", status=1)


def test_explain_lists_deductions(run):
    (line,) = run("explain --json --workers 1", LINK).lines
    assert line["difficulty"] in ("easy", "medium", "hard", "expert") and line["score"] > 0
    assert {"technique", "level", "paint", "white", "text"} <= line["deductions"][0].keys()


@pytest.mark.parametrize("form", ["json", "url", "pzprv3", "text"])
def test_an_export_as_text_is_read_back(run, form):
    run(f"export --to {form} --out a.txt", LINK)
    assert run("export a.txt --to url").out == f"{LINK}\n"


@pytest.mark.parametrize(
    ("form", "start"), [("svg", b"<svg"), ("png", b"PNG"), ("pdf", b"%PDF"), ("html", b"html")]
)
def test_an_export_as_a_picture_or_a_page(run, tmp_path, form, start):
    run(f"export --to {form} --answer --out a.{form}", LINK)
    assert start in (tmp_path / f"a.{form}").read_bytes()[:100]


def test_a_sheet(run, stored):
    (stored / "fonts").mkdir()
    (stored / "wording.yaml").write_text("sheet: {name: Pupil}")
    run(f"sheet {SMALL} --count 2 --per-page 2 --paper letter --answers separate --out a.pdf")
    assert Pdf(stored / "a.pdf").inches() == Pdf(stored / "a-answers.pdf").inches() == (8.5, 11)
    own = "--title Monday --large-print --wording wording.yaml --fonts fonts --paper a4"
    for answers in ("next", "end", "none"):
        run(f"sheet --from runs/nurikabe.jsonl {own} --answers {answers} --out b.pdf --force")
        assert {"Monday", "Pupil"} <= set(Pdf(stored / "b.pdf").text().split())


def test_init_writes_its_files_and_replaces_none(run, tmp_path):
    run("init")
    book = tmp_path / "config/book.yaml"
    book.write_text("mine")
    run("init .")
    assert book.read_text() == "mine"
    for name in ("wording.yaml", "print/style.typ", "print/cover.typ", "web/page.html"):
        assert (tmp_path / "templates" / name).is_file()
    for name in ("templates/web/styles/page.css", "config/daily.yaml", "config/words/ocean.txt"):
        assert (tmp_path / name).is_file()
