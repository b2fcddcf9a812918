"""A built book, read back."""

import itertools
import re

import pytest

from nuripress import explain, read
from nuripress.publish.book import build
from nuripress.publish.book.build import build_book
from tests.publish.book.books import (
    EASY,
    MEDIUM,
    built,
    config_of,
    made,
    references,
    typeset,
    write_config,
)
from tests.publish.pdfs import Pdf, squeezed

SECTIONS = (
    EASY | {"title": "First Steps", "count": 9, "per_page": 2},
    MEDIUM | {"count": 5, "per_page": 1},
    MEDIUM | {"title": "Last", "size": "10x8", "count": 7},
)
KEYS = {"subtitle": "And islands", "introduction": "One.\n\nTwo.", "hints": True, "year": 2031}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return built(tmp_path_factory.mktemp("book"), *SECTIONS, **KEYS)


@pytest.fixture(scope="module")
def interior(book):
    return Pdf(book.interior)


def test_pages_are_even_in_number_and_all_of_the_trim(book, interior):
    assert len(interior) == book.pages >= 24
    assert len(interior) % 2 == 0
    assert {interior.inches(page) for page in interior.numbers} == {(6, 9)}


def test_every_font_is_embedded(interior):
    fonts = interior.bytes.count(b"/Type/FontDescriptor")
    assert fonts == interior.bytes.count(b"/FontFile") > 0


def test_the_interior_is_plain_ink_with_no_annotations(interior):
    for forbidden in (b"/Annots", b"/Outlines", b"/ICCBased", b"/SMask"):
        assert forbidden not in interior.bytes
    for page in interior.numbers:
        pixels = interior.pixels(page, 36)
        assert (pixels.max(axis=2) - pixels.min(axis=2)).max() <= 8
    assert min(interior.type_sizes()) >= 7


def test_puzzles_and_answers_point_to_each_other(interior):
    puzzles, answers = references(interior)
    assert list(puzzles) == list(answers) == list(range(1, 22))
    assert puzzles == {number: pages[::-1] for number, pages in answers.items()}


def test_each_page_shows_its_own_number(interior):
    for page in interior.numbers[2:]:
        assert not interior.text(page) or str(page) in interior.text(page).split()


def test_the_contents_lead_to_right_hand_openings(interior):
    lines = re.findall(r"([A-Z][A-Za-z: ]+?)(?: ?\.){3,} ?(\d+)", interior.text(3))
    pages = {title.removeprefix("Contents "): int(page) for title, page in lines}
    lesson = pages.pop("How to play Nurikabe")
    del pages["Nurikabe: medium techniques"]
    assert "How to play Nurikabe" in interior.text(lesson)
    assert list(pages) == [
        "Introduction",
        "First Steps",
        "Medium Nurikabe",
        "Last",
        "Hints",
        "Answers",
    ]
    for title, page in pages.items():
        assert page % 2 == 1
        assert title in interior.text(page)
    assert f"The rules are on page {lesson}." in interior.text(pages["Last"])


@pytest.mark.parametrize(("sections", "pages"), [(14, 1), (20, 2)])
def test_contents_that_nearly_fit_a_page_close_up(tmp_path, sections, pages):
    config = config_of(tmp_path, *[EASY] * sections, leave_out=["dividers", "rules"])
    pdfs, _ = build.typeset(config, build.typesetter_for(config), [made()[:1]] * sections)
    listed = [Pdf(pdfs["interior.pdf"]).text(page).count("Nurikabe · 7") for page in (3, 4)]
    assert sum(listed) == sections and len([*filter(None, listed)]) == pages
    assert "Answers" in Pdf(pdfs["interior.pdf"]).text(2 + pages)


def test_no_more_than_two_blank_pages_run_together(interior):
    runs = itertools.groupby(not interior.text(page) for page in interior.numbers)
    assert max(len(list(run)) for blank, run in runs if blank) <= 2


def test_the_printed_clues_are_those_stored_in_that_order(book, interior):
    puzzles, _ = references(interior)
    records = list(read(book.store))
    for number, record in enumerate(records, 1):
        clues = "".join(str(clue) for _, clue in record.puzzle.given())
        level = record.difficulty.title()
        assert f"{number}{level}{clues}Hint" in squeezed(interior.text(puzzles[number][0]))
    for section in (records[:9], records[9:14], records[14:]):
        assert [each.score for each in section] == sorted(each.score for each in section)


def test_a_puzzle_points_to_its_hint_which_is_a_step_of_its_level(book, interior):
    puzzles, _ = references(interior)
    pages = [int(page) for page in re.findall(r"Hint on page (\d+)", interior.text())]
    for number, (record, page) in enumerate(zip(read(book.store), pages, strict=True), 1):
        text = squeezed(interior.text(page))
        assert f"{number}page{puzzles[number][0]}" in text
        steps = [step for step in explain(record).deductions if step.level == record.difficulty]
        assert any(squeezed(step.text) in text for step in steps)


def test_a_level_is_taught_once_where_it_begins(interior):
    contents, lesson = interior.pages_with("Nurikabe: medium techniques")
    assert contents == 3 and "Medium Nurikabe" in interior.text(lesson - 1)
    assert re.search(rf"medium techniques[ .]+{lesson}\b", interior.text(3))
    assert not interior.pages_with("hard techniques") and not interior.pages_with("question mark")


def test_the_screen_edition_has_the_same_pages_with_links_and_bookmarks(book, interior):
    screen = Pdf(book.screen)
    puzzles, answers = references(screen)
    assert (puzzles, answers) == references(interior)
    for here, there in (*puzzles.values(), *answers.values()):
        assert there in screen.link_targets(here)
    marks = dict(screen.bookmarks())
    assert {number: marks[f"Puzzle {number}"] for number in puzzles} == {
        number: pages[0] for number, pages in puzzles.items()
    }
    assert marks["Answers"] in screen.link_targets(3)


def test_the_bytes_do_not_depend_on_folder_workers_or_store(book, tmp_path):
    config = write_config(tmp_path, *SECTIONS, **KEYS)
    for _ in ("fresh", "rebuilt"):
        again = build_book(config, tmp_path / "elsewhere", workers=2)
        for name in ("interior", "cover", "screen", "store"):
            assert getattr(again, name).read_bytes() == getattr(book, name).read_bytes()


@pytest.mark.parametrize(
    "title",
    [
        "#1 $5 @home *x* <b>",
        "Füße & Ñandú",
        'Ωμέγα -> "Жук" -- 3x3 \\ _a_ // `b` {title}',
        "A very long title that goes on and on " * 8 + "W" * 70,
    ],
    ids=["markup", "accents", "signs", "long"],
)
def test_titles_print_as_typed(tmp_path, title):
    interior, cover = typeset(tmp_path, made(), {"title": title}, title=title)
    assert squeezed(title) in squeezed(interior.text(1))
    assert squeezed(title) in squeezed(interior.text(3))
    assert squeezed(cover.text()).count(squeezed(title)) == 2


def test_large_print_is_large_everywhere(tmp_path):
    interior, _ = typeset(tmp_path, made(), large_print=True, hints=True, trim="5x8")
    assert min(interior.type_sizes()) >= 16


def test_ink_saving_halves_the_ink_of_the_answers(tmp_path):
    def ink(**keys):
        interior, _ = typeset(tmp_path, made(), **keys)
        return (255 - interior.pixels(interior.pages_with("Answers ·")[0])).sum()

    assert ink(ink_saving=True) < 0.6 * ink()
