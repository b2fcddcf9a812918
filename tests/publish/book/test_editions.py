"""One store, printed in several ways, and each way read back."""

import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import nuripress
from nuripress import InputError, WorkError, read
from nuripress.publish.book import build
from nuripress.publish.book.booklet import sides_of
from nuripress.publish.book.editions import load_editions
from nuripress.publish.book.inputs import book_changed
from tests.publish.book.books import EASY, MEDIUM, built, references, write_config
from tests.publish.pdfs import Pdf, squeezed

EDITIONS = {
    "large": {"trim": "8.5x11", "large_print": True},
    "brasil": {"language": "pt-BR", "wording": "pt.yaml", "sections": [{"title": "Ilhas"}]},
    "class": {"binding": "booklet", "trim": "a5"},
    "tablet": {"binding": "tablet", "trim": "reMarkable 2", "shop": True},
}
A5 = 148 / 25.4, 210 / 25.4


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    (folder / "pt.yaml").write_text("book: {contents: Sumário}", encoding="utf-8")
    return built(folder, EASY | {"per_page": 1}, editions=EDITIONS).store.parent


@pytest.mark.parametrize(
    ("file", "inches"),
    [
        ("interior.pdf", (6, 9)),
        ("large/interior.pdf", (8.5, 11)),
        ("brasil/interior.pdf", (6, 9)),
        ("class/screen.pdf", A5),
        ("tablet/screen.pdf", (1404 / 226, 1872 / 226)),
    ],
)
def test_each_edition_has_its_size_and_the_same_numbered_puzzles(out, file, inches):
    pdf = Pdf(out / file)
    assert all(pdf.inches(page) == pytest.approx(inches, abs=1e-3) for page in pdf.numbers)
    puzzles, answers = references(pdf)
    assert puzzles == {number: pages[::-1] for number, pages in answers.items()}
    for number, record in enumerate(read(out / "puzzles.json"), 1):
        clues = "".join(str(clue) for _, clue in record.puzzle.given())
        assert f"{number}Easy{clues}Answer" in squeezed(pdf.text(puzzles[number][0]))


def test_an_edition_has_its_own_language_and_titles(out):
    assert re.match("Sumário Ilhas", Pdf(out / "brasil/interior.pdf").text(3).removeprefix("3 "))
    with pikepdf.open(out / "brasil/screen.pdf") as pdf:
        assert pdf.Root.Lang == "pt-BR"
    assert "Contents" in Pdf(out / "interior.pdf").text(3)


def test_a_booklets_sheets_fold_into_its_pages(out):
    assert sides_of(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    sheets, pages = Pdf(out / "class/interior.pdf"), Pdf(out / "class/screen.pdf")
    assert len(pages) % 4 == 0 and len(pages) == 2 * len(sheets)
    for pdf in (sheets, Pdf(out / "class/cover.pdf")):
        assert pdf.inches() == pytest.approx((297 / 25.4, 210 / 25.4))

    def half(side, left):
        text = sheets.document[side].get_textpage()
        return text.get_text_bounded(left=0 if left else 421, right=421 if left else 842)

    # Going in, a reader meets each sheet's outer right and inner left; coming out, the others.
    inward = [half(side, left=side % 2) for side in range(len(sheets))]
    outward = [half(side, left=not side % 2) for side in reversed(range(len(sheets)))]
    for number, text in enumerate(inward + outward, 1):
        assert sorted(squeezed(text)) == sorted(squeezed(pages.text(number)))


def test_a_tablets_book_opens_on_its_cover_and_has_no_empty_page(out):
    assert {path.name for path in (out / "tablet").iterdir()} == {"screen.pdf", "shop"}
    pdf = Pdf(out / "tablet/screen.pdf")
    assert pdf.pixels(1)[3, -3] == pytest.approx((0x12, 0x30, 0x4A), abs=16)
    assert all(pdf.text(page) for page in pdf.numbers[1:]) and not pdf.pages_with("Notes")
    puzzles, answers = references(pdf)
    for here, there in (*puzzles.values(), *answers.values()):
        assert there in pdf.link_targets(here)


def test_a_tablets_book_is_tagged_and_says_its_grids(out):
    with pikepdf.open(out / "tablet/screen.pdf") as pdf:
        assert pdf.Root.MarkInfo.Marked and pdf.Root.Lang == "en"
        tags = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        assert {"/H1", "/H2", "/P", "/Link"} <= {str(tag.get("/S")) for tag in tags}
        said = [str(tag.Alt) for tag in tags if tag.get("/S") == "/Figure"]
    assert "The cover of Walls" in said
    for record in read(out / "puzzles.json"):
        clues = (f"Row {r + 1}, column {c + 1}: {clue}." for (r, c), clue in record.puzzle.given())
        assert f"Nurikabe. Columns: 7. Rows: 7. {' '.join(clues)}" in said
    assert sum(alt.startswith("A solved grid. In row") for alt in said) == 3


def test_a_shop_gets_the_trimmed_front_and_facing_pages(tmp_path):
    book = built(tmp_path, shop=True)
    front, rules, puzzles = (Image.open(path) for path in book.files if path.suffix == ".jpg")
    assert front.size == pytest.approx((1800, 2700), abs=2)
    assert rules.size == puzzles.size == (1800, 1350)
    interior = Pdf(book.interior)
    page = interior.pages_with("Answer on")[0]
    shown = puzzles.crop((page % 2 * 900, 0, page % 2 * 900 + 900, 1350)).convert("L")
    assert abs(interior.pixels(page, 150 - 1e-6).mean(axis=2) - shown)[9:-9, 9:-9].mean() < 1


@pytest.fixture
def listed(monkeypatch):
    """The files only list their puzzles, which is quicker."""

    def typeset(config, typesetter, sections):
        if config.subtitle == "fails":
            raise config.error("subtitle", "no room")
        names = ["screen.pdf"] if config.binding == "tablet" else ["interior.pdf", "screen.pdf"]
        return dict.fromkeys(names, repr(sections).encode()), 24

    monkeypatch.setattr(build, "typeset", typeset)
    monkeypatch.setattr(build, "check_room", lambda *_: None)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*") if path.suffix != ".jsonl"}


def test_a_failure_in_the_last_edition_changes_no_file(tmp_path, listed):
    out = built(tmp_path, editions={"a": {}, "b": {}}).store.parent
    before = files_in(out)
    with pytest.raises(InputError, match=r"in the edition b: .*line 7: no room"):
        built(tmp_path, MEDIUM, editions={"a": {}, "b": {"subtitle": "fails"}})
    assert files_in(out) == before


def test_a_file_that_cannot_be_removed_changes_no_file(tmp_path, listed, monkeypatch):
    def unlink_all_but_one(path, **options):
        if path == out / "b" / "interior.pdf":
            raise PermissionError(13, "In use")
        unlink(path, **options)

    out = built(tmp_path, editions={"a": {}, "b": {}}).store.parent
    before, unlink = files_in(out), Path.unlink
    tablets = {name: {"binding": "tablet"} for name in "ab"}
    with monkeypatch.context() as patch, pytest.raises(WorkError, match="In use"):
        patch.setattr(Path, "unlink", unlink_all_but_one)
        built(tmp_path, MEDIUM, editions=tablets)
    assert files_in(out) == before
    built(tmp_path, MEDIUM, editions=tablets)
    assert not list(out.glob("*/interior.pdf"))


def test_an_editions_inputs_and_files_are_watched(tmp_path, listed, caplog):
    (wording := tmp_path / "w.yaml").write_text("book: {answers: Keys}")
    out = built(tmp_path, editions={"a": {"wording": "w.yaml"}}).store.parent
    for path in (wording, out / "a" / "interior.pdf"):
        assert not book_changed(tmp_path / "book.yaml", out)
        path.write_bytes((content := path.read_bytes()) + b"\n")
        assert book_changed(tmp_path / "book.yaml", out)
        path.write_bytes(content)
    built(tmp_path)
    assert "a is no longer an edition" in caplog.text


def test_a_dict_gives_the_book_that_its_file_gives(tmp_path, listed):
    keys = {"title": "Año", "code": 7, "year": 2031, "hints": False, "subtitle": None}
    keys |= {"editions": {"a": {"large_print": True}}}
    typed = built(tmp_path, **keys)
    given = nuripress.build_book(keys | {"sections": (EASY,)}, tmp_path / "given")
    assert [path.read_bytes() for path in given.files] == [p.read_bytes() for p in typed.files]
    with pytest.raises(InputError, match=r"^unknown key 'titel'"):
        nuripress.build_book({"titel": "Walls"}, tmp_path / "given")


def test_what_an_edition_takes_from_the_book(tmp_path):
    (tmp_path / "w.yaml").write_text("book: {answers: Keys}")
    keys = {"isbn": "0306406152", "wording": "w.yaml", "subtitle": "Sub"}
    keys |= {"cover": {"accent": "#f00", "back": "Hi"}, "cover_size": {"pages": 30, "spine": 0.1}}
    editions = {
        "same": {"printer": "lulu", "cover": {"back": "Ho"}, "subtitle": None},
        "other": {"language": "de"},
    }
    _, same, other = load_editions(write_config(tmp_path, **keys, editions=editions)).values()
    assert (same.cover.accent, same.cover.back, same.subtitle) == ("#ff0000", "Ho", "")
    assert (same.isbn, same.wording.name, same.cover_size) == ("0306406152", "w.yaml", None)
    assert (other.isbn, other.wording, other.subtitle) == ("", None, "Sub")


@pytest.mark.parametrize(
    ("editions", "message"),
    [
        ({"../up": {}}, "line 5: '../up' cannot name"),
        ({"NUL": {}}, "line 5: 'NUL' cannot name"),
        ({"puzzles.json": {}}, "line 5: .*another use"),
        ({"a": {}, "A": {}}, "line 6: .*another use"),
        ({"a": "8.5x11"}, "line 5: .*should hold keys"),
        ({"a": {"code": "other"}}, "line 6: `code` is the same in every edition"),
        ({"a": {"sections": [{"count": 9}]}}, "line 6: every edition has the same puzzles"),
        ({"a": {"trimm": "a4"}}, "line 6: .*nearest known key is 'trim'"),
        ({"a": {"trim": "12x12"}}, "line 6: KDP does not print"),
        ({"a": {"language": "pt-BR"}}, "edition a: .*line 6: there is no wording in 'pt-BR'"),
        (["a"], "line 4: editions should be keys"),
    ],
)
def test_a_bad_edition_is_named_before_any_work(tmp_path, editions, message):
    with pytest.raises(InputError, match=message):
        built(tmp_path, editions=editions)
    assert not (tmp_path / "out").exists()
