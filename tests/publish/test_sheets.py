"""A class set, read back as the teacher and each pupil get it."""

import re

import pytest

from nuripress import InputError, Level, build_sheet, generate
from nuripress.formats.words import normal_words
from nuripress.kinds.operations.making import check_recipe
from nuripress.publish.sheet.spelling import SpellingList
from nuripress.publish.typeset.fonts import Fonts
from nuripress.recipe import Recipe, Theme
from nuripress.wording.lines import english
from tests.publish.pdfs import Pdf, squeezed

EASY = {"size": 7, "difficulty": "easy", "code": "class"}
WEEK = (
    "because beautiful different important February necessary separate favourite question remember"
)
SHORT = normal_words(english().say("sheet.short_words").split(","))


def clues(record):
    return "".join(str(clue) for _, clue in record.puzzle.given())


def test_each_pupil_has_a_page_and_a_puzzle_and_the_key_is_one_page(tmp_path):
    names = [
        "Chloé O'Neil",
        "#emph[Bo] *x*",
        *(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ]
    (path,) = build_sheet("nurikabe", tmp_path / "s.pdf", names=names, **EASY)
    pdf, records = Pdf(path), generate("nurikabe", count=28, **EASY)
    assert len(pdf) == 29
    for number, (name, record) in enumerate(zip(names, records, strict=True), 1):
        assert pdf.pages_with(re.escape(name)) == [number, 29]
        assert f"{number}Easy{clues(record)}" in squeezed(pdf.text(number))
        assert squeezed(f"{number}{name}{clues(record)}") in squeezed(pdf.text(29))


def test_pupils_may_have_several_puzzles_on_a5_and_the_key_a_file(tmp_path):
    options = {"names": ["Ada", "Ben"], "per_page": 2, "paper": "A5", "answers": "separate"}
    sheets, key = map(Pdf, build_sheet("nurikabe", tmp_path / "s.pdf", **options, **EASY))
    assert sheets.inches() == pytest.approx((148 / 25.4, 210 / 25.4))
    assert [sheets.text(page).count("Easy") for page in sheets.numbers] == [2, 2]
    assert re.findall("Ada|Ben", key.text()) == ["Ada", "Ada", "Ben", "Ben"]


def test_given_puzzles_are_dealt_out_if_there_are_enough(tmp_path):
    records = generate("nurikabe", count=2, **EASY)
    with pytest.raises(InputError, match="3 puzzles are needed for 3 pupils, not 2"):
        build_sheet(records, tmp_path / "s.pdf", names=["A", "B", "C"])
    pdf = Pdf(*build_sheet(records, tmp_path / "s.pdf", names=["Ada", "Ben"]))
    assert "Ben" in pdf.text(2) and clues(records[1]) in squeezed(pdf.text(2))


@pytest.mark.parametrize("all_words", [True, False])
def test_every_word_of_a_week_is_in_a_puzzle(tmp_path, all_words):
    options = {"words": WEEK.split(), "all_words": all_words, "difficulty": "easy", "code": "w3"}
    pdf = Pdf(*build_sheet("word", tmp_path / "s.pdf", answers="none", **options))
    lists = " ".join(pdf.text(page).partition("word · easy")[0] for page in pdf.numbers)
    assert [word for word in WEEK.upper().split() if lists.count(word) != 1] == []


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
@pytest.mark.parametrize(
    ("typed", "adds"),
    [
        (WEEK, True),
        ("misunderstanding pronunciation accommodate", True),
        ("owl", True),
        ("cat hat mat bat rat sat can man pan ran", False),
        ("light night right sight might fight bright flight tight slight", False),
    ],
)
def test_any_list_splits_into_recipes_that_hold_each_word_once(typed, adds, level):
    words = normal_words(typed.split())
    recipe = Recipe("word", 10, 10, level, Theme(words=words, all_words=True))
    parts = next(SpellingList(recipe, False, SHORT).splits())
    held = [word for part in parts for word in part.theme.words]
    assert sorted(word for word in held if word in words) == list(words)
    assert (len(held) > len(words)) == adds
    for part in parts:
        check_recipe(part)


def test_a_word_that_no_grid_holds_is_named(tmp_path):
    words = [*WEEK.split(), "antidisestablishment"]
    with pytest.raises(InputError, match="leave out ANTIDISESTABLISHMENT"):
        build_sheet("word", tmp_path / "s.pdf", words=words, all_words=True)


def test_the_foot_breaks_a_list_between_its_words():
    words = WEEK.upper().split()
    lines = Fonts().wrapped(f"--words {','.join(words)}", 9, 150)
    assert len(lines) > 2
    assert [word for line in lines for word in re.findall("[A-Z]+", line)] == words
