import pytest
from PIL import Image

from nuripress import InputError
from nuripress.publish.book.cover import cover_pdf
from nuripress.publish.book.typesetting import typesetter_for
from tests.publish.book.books import config_of, made, typeset
from tests.publish.pdfs import Pdf


def cover_of(folder, pages, **keys):
    config = config_of(folder, **keys)
    typesetter = typesetter_for(config)
    return Pdf(cover_pdf(config, typesetter, made(), pages))


@pytest.mark.parametrize(
    ("keys", "width"),
    [({}, 12.7004), ({"paper": "Cream"}, 12.75), ({"printer": "lulu"}, 12.31 + 200 / 444)],
)
def test_the_size_follows_the_pages_and_the_paper(tmp_path, keys, width):
    cover = cover_of(tmp_path, 200, **keys)
    assert len(cover) == 1
    assert cover.inches() == pytest.approx((width, 9.25), abs=1e-4)


def test_the_barcode_area_is_clear_under_a_long_text(tmp_path):
    pixels = cover_of(tmp_path, 200, cover={"back": "Many words. " * 300}).pixels(ppi=100)
    right, bottom = 612 - 25, 912 - 25
    assert (pixels[bottom - 119 : bottom, right - 199 : right] == 255).all()
    assert (pixels[bottom - 140 : bottom - 122, 70:right] == (0x12, 0x30, 0x4A)).all()


def test_a_text_too_long_for_the_back_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"line 5: .*shorten `cover.back`"):
        cover_of(tmp_path, 200, cover={"back": "Many words. " * 900})


@pytest.mark.parametrize(("pages", "lettered"), [(78, False), (110, True), (400, True)])
def test_the_spine_has_text_only_with_room_and_clear_of_its_folds(tmp_path, pages, lettered):
    cover = cover_of(tmp_path, pages, title="Ñandú jog", cover={"background": "#000"})
    spine = pages * 0.002252
    inked = cover.pixels(ppi=200)[:, 1226 : int(1225 + 200 * spine) - 1].max(axis=(0, 2)) > 100
    assert inked.any() == lettered
    assert not inked[:11].any() and not inked[-11:].any()


def test_colours_and_back_text_are_the_users(tmp_path):
    cover = cover_of(tmp_path, 24, cover={"background": "#FE8", "accent": "0000ff", "back": "#Hi"})
    pixels = cover.pixels()
    assert tuple(pixels[2, 2]) == (0xFF, 0xEE, 0x88)
    assert (pixels == (0, 0, 255)).all(axis=2).sum() > 2000
    assert "#Hi" in cover.text()


def test_own_art_fills_the_front_and_loses_its_transparency(tmp_path, caplog):
    Image.new("RGBA", (60, 90), (255, 0, 0, 128)).save(tmp_path / "art.png")
    keys = {"art": "art.png", "lettering": False, "background": "#000"}
    _, cover = typeset(tmp_path, made(), cover=keys)
    assert b"/SMask" not in cover.bytes
    assert (abs(cover.pixels()[2:-2, 450:-2] - (128, 0, 0)) <= 2).all()
    assert "1838x2775 pixels" in caplog.text


@pytest.mark.parametrize("name", ["missing.png", "book.yaml"])
def test_art_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(InputError, match=f"line 5: cannot read .*{name}"):
        cover_of(tmp_path, 24, cover={"art": name})
