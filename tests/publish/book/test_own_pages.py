"""The user's own pages and pictures, and built-in pages left out."""

import re

import pytest
from PIL import Image
from pypdfium2 import raw

from nuripress import InputError
from nuripress.publish.book.inputs import book_changed
from tests.publish.book.books import EASY, built, made, references, typeset
from tests.publish.pdfs import Pdf, squeezed

MARKUP = '#panic("x") $a^2$ <b>tag</b> @ref <label> // no comment /* nor */ ] \\u{41} = -- 3x3 ->'
PAGES = {
    "dedication.md": "*For Ada*",
    "foreword.md": "# Foreword\n\n" + "Many words fill several pages. " * 300 + "\n\nThe end.",
    "about.md": f"""About *us*
===
{MARKUP}

## Lists

3. **third**
4. fourth
   - within `#code`

> See [our site](https://example.org/{"x" * 120}).

![An isle](<art/an isle.png> "At dawn")

| Level | Minutes |
| --- | --: |
| Easy | 5 |
""",
}
OWN = {"front": ["dedication.md", "foreword.md"], "back": "about.md"}


def write_pages(folder):
    for name, text in PAGES.items():
        (folder / name).write_text(text, encoding="utf-8")
    (folder / "art").mkdir()
    Image.new("RGBA", (600, 300), (200, 0, 0, 200)).save(folder / "art" / "an isle.png")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    write_pages(folder := tmp_path_factory.mktemp("own"))
    series = {"series": "Harbour", "volume": 2, "publisher": "Tern Press"}
    return built(folder, EASY | {"title": "One", "picture": "art/an isle.png"}, **OWN, **series)


@pytest.fixture(scope="module")
def interior(book):
    return Pdf(book.interior)


def test_contents_and_references_count_own_pages(book, interior):
    assert squeezed(interior.text(3)) == "ForAda"
    lines = re.findall(r"([A-Z][A-Za-z ]+?)(?: ?\.){3,} ?(\d+)", interior.text(5))
    pages = {title.removeprefix("Contents "): int(page) for title, page in lines}
    assert list(pages) == ["Foreword", "One", "How to play Nurikabe", "Answers", "About us"]
    assert all(title in interior.text(page) for title, page in pages.items())
    assert pages["Foreword"] < interior.pages_with("The end")[0] < pages["One"]
    puzzles, answers = references(interior)
    assert len(puzzles) == 3
    assert puzzles == {number: both[::-1] for number, both in answers.items()}
    marks = dict(reversed(Pdf(book.screen).bookmarks()))
    assert {title: marks[title] for title in pages} == pages


def test_markup_in_a_page_stays_text(interior):
    text = squeezed(interior.text())
    assert squeezed(MARKUP) in text
    assert f"3.third4.fourth•within#codeSeeoursite(https://example.org/{'x' * 120})" in text
    assert "AtdawnLevelMinutesEasy5" in text


def test_pictures_are_grey_and_no_larger_than_stays_sharp(interior):
    for pattern in ("The rules are on", "At dawn"):
        (page,) = interior.pages_with(pattern)
        (picture,) = interior.document[page - 1].get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE])
        left, bottom, right, top = picture.get_bounds()
        assert (right - left, top - bottom) == pytest.approx((144, 72), abs=0.01)
        middle = interior.pixels(page)[648 - int(bottom) - 36, int(left) + 72]
        assert middle == pytest.approx([120] * 3, abs=20)


def test_the_series_is_on_the_title_page_and_the_cover(book, interior):
    for text in (interior.text(1), Pdf(book.cover).text()):
        assert "Harbour, Volume 2" in text and "Tern Press" in text


def test_a_changed_picture_makes_the_book_out_of_date(tmp_path):
    write_pages(tmp_path)
    built(tmp_path, back="about.md", printer="none")
    assert not book_changed(tmp_path / "book.yaml", tmp_path / "out")
    Image.new("L", (9, 9)).save(tmp_path / "art" / "an isle.png")
    assert book_changed(tmp_path / "book.yaml", tmp_path / "out")


def test_own_pages_pass_preflight_in_large_print(tmp_path):
    write_pages(tmp_path)
    interior, _ = typeset(tmp_path, made(1), back="about.md", large_print=True, trim="5x8")
    assert min(interior.type_sizes()) >= 16


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, r"book.yaml line 4: cannot read .*page.md"),
        (" \n", "page.md is empty"),
        ("Fine.\n\nThe 海", "page.md line 3: no font has"),
        ("Fine.\n\n![a](lost.png)", "page.md line 3: cannot read .*lost.png"),
        ("![a](page.md)", "page.md line 1: .*Give a PNG or JPEG"),
        ("![a](https://example.org/a.png)", "page.md line 1: a picture must be a file"),
    ],
)
def test_a_bad_page_is_named_before_any_work(tmp_path, text, message):
    if text:
        (tmp_path / "page.md").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        built(tmp_path, front=["page.md"])
    assert not (tmp_path / "out").exists()


SIGNS = {
    "title": "An Island Book",
    "copyright": "All rights reserved",
    "contents": "Contents",
    "dividers": "Beside each answer",
    "rules": "How to play|The rules are",
    "answers": "Answer on|Answers ·",
    "notes": "Notes",
}


@pytest.mark.parametrize("page", list(SIGNS)[:-1])
def test_each_built_in_page_can_be_left_out_alone(tmp_path, page):
    interior, _ = typeset(tmp_path, made(2), subtitle="An Island Book", leave_out=page)
    missing = {name for name, sign in SIGNS.items() if not interior.pages_with(sign)}
    assert missing == ({"answers", "dividers"} if page == "answers" else {page})


def test_a_book_may_be_nothing_but_its_puzzles(tmp_path):
    interior, _ = typeset(tmp_path, made(), {"per_page": 1}, leave_out=[*SIGNS], printer="none")
    assert interior.pages_with(r"\d ?Easy") == [*interior.numbers] == [1, 2, 3, 4, 5, 6]


def test_a_short_book_is_not_made_up_with_blank_pages(tmp_path):
    with pytest.raises(InputError, match=r"line 4: the book has \d+ pages, and KDP needs 24"):
        typeset(tmp_path, made(2), leave_out="notes")
