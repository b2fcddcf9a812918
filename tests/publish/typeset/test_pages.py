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
from nuripress.publish.typeset.puzzle_pages import puzzle_pages
from nuripress.publish.typeset.style import MM, Frame
from nuripress.publish.typeset.typesetter import Typesetter
from tests.publish.pdfs import Pdf
from tests.samples import SAMPLES, random_puzzle

SIX_BY_NINE = Frame(350, 545)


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
    rows, columns = 4 * (middles + card["y"] + card["qr"]["y"]), 4 * (middles + card["x"])
    assert ((pixels[rows.astype(int)][:, columns.astype(int), 0] < 128) == expected).all()
