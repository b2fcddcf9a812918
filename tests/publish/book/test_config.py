import pytest

from nuripress import InputError
from nuripress.formats.config import load_config
from nuripress.publish.book.build import build_book
from nuripress.publish.book.config import BookConfig
from nuripress.resources import CONFIG
from tests.publish.book.books import config_of
from tests.samples import SHARED, needs_shared

SECTIONS = "sections:\n  - {kind: nurikabe, count: 1}\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("trim: big\n" + SECTIONS, "line 2: trim: 'big' is not a trim"),
        ("trim: 148x210\n" + SECTIONS, "line 2: .*Add mm"),
        ("printer: ingram\n" + SECTIONS, "line 2: .*'kdp', 'lulu', 'ingramspark' or 'none'"),
        ("isbn: 978-0-306-40615\n" + SECTIONS, "line 2: isbn: .*13 digits"),
        ("isbn: 4006381333931\n" + SECTIONS, "line 2: isbn: .*978 or 979"),
        ("isbn: 978-0-306-40615-8\n" + SECTIONS, "line 2: isbn: the check digit"),
        ("isbn: 0-306-46015-2\n" + SECTIONS, "line 2: isbn: the check digit"),
        ("per_page: 3\n" + SECTIONS, "line 2: .*1, 2, 4 or 6"),
        ("template: nowhere\n" + SECTIONS, "line 2: template: there is no folder"),
        ("template: .\n" + SECTIONS, "line 2: .*holds no .typ file"),
        ("cover:\n  accent: #ff0000\n" + SECTIONS, "line 3: # starts a comment"),
        ("cover:\n  accent: red\n" + SECTIONS, "line 3: .*not a colour"),
        ("sections: []", "line 2: sections"),
        ("sections:\n  - count: 1", "line 3: .*needs a `kind`"),
        ("sections:\n  - kind: nurikabe", "line 3: .*needs a `count`"),
        ("sections:\n  - kind: nurikabe\n    cuont: 1", "line 4: .*nearest known key is 'count'"),
        ("sections:\n  - from: a.txt\n    size: 7", "line 4: .*remove size"),
        ("sections:\n  - from: a.txt", "line 3: .*a.txt: there is no such file"),
        ("sections:\n  - {kind: nurikabe, count: 1, size: 3}", "line 3: .*3x3"),
        ("sections:\n  - {kind: nurikabe, count: 1, size: 999}", "line 3: .*999x999"),
    ],
)
def test_a_bad_config_names_its_line_and_cause(tmp_path, text, message):
    (tmp_path / "book.yaml").write_text(f"title: Walls\n{text}")
    with pytest.raises(InputError, match=message):
        build_book(tmp_path / "book.yaml", tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("label", ["", "ISBN ", "isbn-13: ", "ISBN-10 "])
@pytest.mark.parametrize(
    "isbn", ["978-0-306-40615-7", "979 10 90636 07 1 (paperback)", "0306406152", "0–8044–2957–x"]
)
def test_a_sound_isbn_is_kept_as_typed_without_its_label(tmp_path, label, isbn):
    assert config_of(tmp_path, isbn=label + isbn).isbn == isbn


def test_the_default_book_needs_two_kinds_at_one_kernel_width():
    sections = load_config(CONFIG / "book.yaml", BookConfig).sections
    assert sum(section.count for section in sections) >= 60
    assert {section.kind for section in sections} == {"nurikabe", "nurimeizu"}
    recipes = [section.recipe() for section in sections]
    assert max(max(recipe.width, recipe.height) for recipe in recipes) <= 16


@needs_shared
def test_the_reference_config_builds_as_it_stands(tmp_path):
    assert build_book(SHARED / "examples" / "book.yaml", tmp_path, workers=1).puzzles == 36
