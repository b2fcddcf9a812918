"""Where cards go."""

import itertools
import random

import numpy as np
import pytest
import segno

from nuripress import Record
from nuripress.kinds.operations.files import link
from nuripress.publish.typeset.answer_pages import answer_pages
from nuripress.publish.typeset.cards import QR_MODULE, Numbered, TooLargeError, page_data
from nuripress.publish.typeset.loose_pages import MARGIN, Leaf, LoosePages
from nuripress.publish.typeset.puzzle_pages import PuzzlePages
from nuripress.publish.typeset.style import MM, Frame, style_for
from nuripress.publish.typeset.typesetter import Typesetter
from tests.publish.pdfs import Pdf
from tests.samples import SAMPLES, random_puzzle

SIX_BY_NINE, LETTER = Frame(350, 545), Frame(505, 660)


def puzzle_pages(*arguments, **options):
    return list(PuzzlePages(*arguments, **options))


@pytest.fixture(scope="module")
def typesetter():
    return Typesetter()


def entries_of(width, height, count=6):
    puzzle = random_puzzle(random.Random(0), "nurikabe", width, height)
    return [Numbered(number + 1, Record(puzzle)) for number in range(count)]


@pytest.mark.parametrize(("side", "count"), [(5, 6), (7, 4), (10, 2), (14, 1)])
def test_a_page_takes_as_many_as_keep_cells_of_8_mm(typesetter, side, count):
    page = puzzle_pages(typesetter, entries_of(side, side), SIX_BY_NINE, answer_line=True)[0]
    assert len(page.cards) == count
    assert page.cards[0].plan.cell >= 8 * MM


@pytest.mark.parametrize(("width", "turned"), [(20, False), (24, True)])
def test_a_wide_grid_is_turned_only_when_it_must_be(typesetter, width, turned):
    (page,) = puzzle_pages(typesetter, entries_of(width, 14, 1), SIX_BY_NINE)
    assert page.cards[0].plan.turned == turned


def test_a_grid_that_fits_neither_way_is_refused(typesetter):
    with pytest.raises(TooLargeError, match="36x20"):
        puzzle_pages(typesetter, entries_of(36, 20), SIX_BY_NINE)


@pytest.mark.parametrize("seed", range(8))
def test_any_mixture_keeps_its_order_within_the_frame_and_never_overlaps(typesetter, seed):
    rng = random.Random(seed)
    sorts = [(rng.choice(list(SAMPLES)), rng.randint(2, 10), rng.randint(2, 10)) for _ in range(4)]
    entries = [
        Numbered(
            number, Record(random_puzzle(rng, *rng.choice(sorts)), author="Name " * (number % 5))
        )
        for number in range(1, 30)
    ]
    puzzles = puzzle_pages(typesetter, entries, SIX_BY_NINE, rng.choice([None, 2, 6]), qr=seed % 2)
    answers = answer_pages(typesetter, [("A", entries[:9]), ("B", entries[9:])], SIX_BY_NINE)
    for pages, least in ((puzzles, 6 * MM), (answers, 3.6 * MM)):
        assert [card.entry for page in pages for card in page.cards] == entries
        for page in pages:
            floor = min((y for _, y in page.keys), default=SIX_BY_NINE.height)
            for card in page.cards:
                assert card.plan.cell >= least
                assert -0.01 < card.x < card.x + card.width < SIX_BY_NINE.width + 0.01
                assert -0.01 < card.y < card.y + card.height < floor + 0.01
            for one, two in itertools.combinations(page.cards, 2):
                assert one.x + one.width < two.x or one.y + one.height < two.y


def test_the_printed_qr_code_is_that_of_the_link(typesetter):
    record = SAMPLES["nurimeizu"]
    (page,) = puzzle_pages(typesetter, [Numbered(1, record)], SIX_BY_NINE, qr=True)
    body = page_data(typesetter, page, {})
    head = {"title": "", "subtitle": "", "blanks": None, "lessons": []}
    leaf = Leaf({"head": head, "top": 0, "body": body, "foot": [], "width": 595, "height": 842})
    pixels = Pdf(LoosePages(typesetter, "a4", "").pdf([leaf])).pixels(ppi=288)
    expected = np.array(segno.make_qr(link(record.puzzle), error="l").matrix) == 1
    (card,) = body["cards"]
    middles = MARGIN + (np.arange(len(expected)) + 0.5) * QR_MODULE
    rows, columns = (
        4 * (middles + card["y"] + card["qr"]["y"]),
        4 * (middles + card["x"] + card["qr"]["x"]),
    )
    assert ((pixels[rows.astype(int)][:, columns.astype(int), 0] < 128) == expected).all()


def test_four_grids_stand_about_as_far_apart_sideways_as_down(typesetter):
    (page,) = puzzle_pages(typesetter, entries_of(10, 10, 4), LETTER, answer_line=True)
    first, right, below, _ = page.cards
    across, down = right.x - first.x - first.width, below.y - first.y - first.height
    assert across > 12 * MM and 0.6 < down / across < 1.4


def test_in_large_print_a_small_grid_has_no_smaller_cells_than_a_10x10():
    large = Typesetter(style_for(612, large_print=True))
    *small, usual = (
        puzzle_pages(large, entries_of(side, side), LETTER)[0].cards[0].plan.cell
        for side in range(5, 11)
    )
    assert min(small) >= usual


def test_a_qr_code_has_a_caption_and_leaves_two_10x10s_to_a_page(typesetter):
    page = puzzle_pages(typesetter, entries_of(10, 10), SIX_BY_NINE, answer_line=True, qr=True)[0]
    assert len(page.cards) == 2
    for card in page_data(typesetter, page, {})["cards"]:
        code = card["qr"]
        assert code["caption"] == "Play online" and code["x"] > card["width"]
        assert card["x"] + code["x"] + len(code["rows"]) * QR_MODULE <= SIX_BY_NINE.width


def test_answers_grow_into_spare_room_and_none_is_alone_on_the_last_page(typesetter):
    (page,) = answer_pages(typesetter, [("A", entries_of(10, 10, 4))], SIX_BY_NINE)
    assert page.cards[0].plan.cell > 5.5 * MM
    for count in range(2, 45):
        pages = answer_pages(typesetter, [("A", entries_of(10, 10, count))], SIX_BY_NINE)
        assert len(pages[-1].cards) > 1 and len(pages) == 1 + (count - 1) // 12


def test_a_word_list_grows_with_its_grid(typesetter):
    (page,) = puzzle_pages(typesetter, [Numbered(1, SAMPLES["word"])], LETTER, 1)
    assert page.cards[0].plan.words.size > 1.4 * typesetter.style.smallest + 2
