"""Margins, page counts, and grids that need more room."""

import random
import re

import pytest

from nuripress import InputError
from nuripress.publish.book import build
from nuripress.publish.book.chapters import Chapter
from nuripress.publish.book.layout import check_room, lay_out
from nuripress.publish.book.printers import KDP_TRIMS, PRINTERS, parse_trim
from nuripress.publish.book.typesetting import typesetter_for
from nuripress.publish.typeset.cards import Numbered
from tests.publish.book.books import EASY, built, config_of, made, of_size, typeset


@pytest.mark.parametrize(("more", "gutter"), [(0, 0.375), (1, 0.5)])
def test_ink_keeps_inside_the_margins_on_both_sides_of_a_gutter_step(tmp_path, more, gutter):
    # So wide a grid is pressed right against the margins.
    wide = of_size(random.Random(1), 17, 17)
    config = config_of(tmp_path, EASY | {"per_page": 1}, trim="5x8")
    typesetter = typesetter_for(config)

    def length(count):
        entries = [Numbered(number + 1, wide) for number in range(count)]
        return lay_out(config, typesetter, [Chapter(config.sections[0], "A", entries)], {}).pages

    count = next(count for count in range(95, 0, -1) if length(count) <= 150) + more
    interior, cover = typeset(tmp_path, [wide] * count, {"per_page": 1}, trim="5x8")
    pages = len(interior)
    assert pages in ((152, 154) if more else (148, 150))
    inside = []
    for page in interior.numbers:
        if margins := interior.margins(page):
            assert min(margins) >= 0.25
            inside.append(margins[0 if page % 2 else 1])
    assert gutter <= min(inside) < gutter + 0.06
    assert cover.inches() == pytest.approx((10.25 + pages * 0.002252, 8.25), abs=1e-4)


@pytest.mark.parametrize(("printer", "pages"), [("kdp", 24), ("lulu", 32), ("none", 10)])
def test_a_short_book_is_made_up_with_pages_for_notes(tmp_path, printer, pages):
    interior, _ = typeset(tmp_path, made(), printer=printer, leave_out=["rules"])
    assert len(interior) == pages
    last_answer = interior.pages_with("Answers ·")[-1]
    assert all((interior.pixels(page) < 250).any() for page in interior.numbers[last_answer:])


@pytest.mark.parametrize(
    ("printer", "why"),
    [("kdp", "KDP needs 24 pages"), ("ingramspark", "The last sheet must be full")],
)
def test_pages_for_notes_are_given_their_true_reason(tmp_path, caplog, printer, why):
    leave_out = ["title", "copyright", "contents", "dividers", "rules"]
    config = config_of(tmp_path, printer=printer, leave_out=leave_out)
    with caplog.at_level("INFO", "nuripress"):
        build.typeset(config, build.typesetter_for(config), [made(2)])
    assert any(message.startswith(f"{why}, so the book ends") for message in caplog.messages)


def test_lulu_gets_its_wider_margins(tmp_path):
    interior, _ = typeset(tmp_path, made(), printer="Lulu", trim="a5")
    for page in interior.numbers:
        if margins := interior.margins(page):
            assert min(margins) >= 0.5
            assert margins[0 if page % 2 else 1] >= 0.7


@pytest.mark.parametrize("trim", [trim.name for trim in KDP_TRIMS] + ["letter", "170 × 240 mm"])
def test_every_trim_passes_preflight(tmp_path, trim):
    interior, _ = typeset(tmp_path, made(2), trim=trim, qr=True)
    size = parse_trim(trim)
    assert interior.inches() == pytest.approx((size.width / 72, size.height / 72), abs=1e-4)


def test_too_many_to_a_page_gives_fewer_and_says_so(tmp_path, caplog):
    interior, _ = typeset(tmp_path, [of_size(random.Random(1), 12, 12)] * 6, {"per_page": 6})
    assert len(interior.pages_with("Answer on page")) == 3
    assert "2 to a page, not 6" in caplog.text


def test_a_grid_too_large_names_a_trim_that_does_hold_it(tmp_path):
    with pytest.raises(InputError, match=r"line 4: a 30x30 nurikabe does not fit 5x8") as refusal:
        built(tmp_path, EASY | {"size": 30}, trim="5x8")
    assert not (tmp_path / "out").exists()
    trim = re.search("`trim: (.*?)`", str(refusal.value))[1]
    interior, _ = typeset(tmp_path, [of_size(random.Random(1), 30, 30)], trim=trim)
    assert interior.pages_with("Answer on page")


def test_the_trim_that_is_advised_is_one_that_the_printer_offers(tmp_path):
    with pytest.raises(InputError, match=r"`trim: 8.5x11` would do"):
        built(tmp_path, EASY | {"size": 30}, printer="lulu")


@pytest.mark.parametrize(
    ("printer", "offered", "refused"),
    [
        ("kdp", "4x6 8.5x11.69 216x279mm a4 170x240mm", "11x14 8.6x11 8.5x12 6x5 11x8.5"),
        ("lulu", "a5 5.83x8.27 4.25x6.87 152x229mm letter 11.69x8.27", "11x14 8x10 170x240mm"),
        ("none", "11x14 17x4", ""),
    ],
)
def test_a_trim_that_the_printer_does_not_offer_is_refused(tmp_path, printer, offered, refused):
    for trim in offered.split():
        assert config_of(tmp_path, trim=trim, printer=printer).trim.name == trim
    for trim in refused.split():
        with pytest.raises(InputError, match=f"line 4: .*not print {trim}.*`printer: none`"):
            config_of(tmp_path, trim=trim, printer=printer)


def test_too_many_pages_are_refused_before_any_puzzle_is_made(tmp_path):
    config = config_of(tmp_path, EASY | {"count": 600, "per_page": 1}, trim="8.5x11")
    with pytest.raises(InputError, match=r"at most 590.*`per_page`"):
        check_room(config, typesetter_for(config))


def test_the_printers_figures():
    kdp, lulu = PRINTERS["kdp"], PRINTERS["lulu"]
    steps = {150: 0.375, 152: 0.5, 300: 0.5, 302: 0.625, 500: 0.625, 502: 0.75, 702: 0.875}
    assert {pages: kdp.gutter(pages) / 72 for pages in steps} == steps
    steps = {150: 0.7, 152: 1, 400: 1, 402: 1.125, 600: 1.125, 602: 1.25}
    assert {pages: lulu.gutter(pages) / 72 for pages in steps} == pytest.approx(steps)
    limits = {"6x9": (828, 776), "8.5x8.5": (590, 550), "letter": (590, 550), "a4": (780, 730)}
    limits |= {"8.25x6": (800, 750), "8.25x8.25": (800, 750), "8x10": (828, 776)}
    for trim, most in limits.items():
        assert (
            tuple(kdp.most_pages(parse_trim(trim), stock) for stock in ("white", "cream")) == most
        )
    assert kdp.spine(200, "cream") / 72 == pytest.approx(0.5)
    assert lulu.spine(444, "white") / 72 == pytest.approx(1.06)
