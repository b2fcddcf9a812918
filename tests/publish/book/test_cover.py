import pytest
from PIL import Image

from nuripress import InputError
from nuripress.publish.book.cover import cover_pdf
from nuripress.publish.book.typesetting import typesetter_for
from tests.publish.book.books import config_of, made, typeset
from tests.publish.pdfs import Pdf, squeezed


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


def test_the_spine_names_the_series_and_the_publisher(tmp_path):
    cover = cover_of(tmp_path, 200, series="Harbour", volume=2, publisher="Tern")
    spine = cover.document[0].get_textpage().get_text_bounded(left=441, right=474)
    assert squeezed(spine) == "WallsHarbour,Volume2APressTern"


def test_the_back_shows_other_puzzles_than_the_front_and_centres_them(tmp_path):
    config = config_of(tmp_path, trim="8.5x11")
    cover = Pdf(cover_pdf(config, typesetter_for(config), made(3), 200))
    for record in made(3):
        clues = "".join(str(clue) for _, clue in record.puzzle.given())
        assert squeezed(cover.text()).count(clues) == 1
    white = (cover.pixels()[300:640, 9:621].min(axis=2) > 250).any(axis=0)
    assert white.argmax() == pytest.approx(white[::-1].argmax(), abs=1)


def test_the_back_may_have_no_text(tmp_path):
    assert "pencil" not in cover_of(tmp_path, 24, cover={"back": ""}).text()


def with_art(folder, rows, **keys):
    picture = Image.new("L", (1, len(rows)))
    picture.putdata(rows)
    picture.resize((600, 900), Image.Resampling.NEAREST).save(folder / "art.png")
    return cover_of(folder, 200, cover={"art": "art.png", **keys}).pixels()


def test_lettering_takes_an_ink_that_shows_on_its_part_of_the_art(tmp_path):
    front = with_art(tmp_path, [245, 10])[:, 480:].max(axis=2)
    assert (front[:200] < 40).sum() > 1500 and (front[600:] > 240).sum() > 30
    assert (front[:200] == 245).mean() > 0.9


def test_lettering_on_busy_art_gets_a_panel(tmp_path):
    head = with_art(tmp_path, [0, 255] * 30)[:200, 480:]
    assert (head == (0x12, 0x30, 0x4A)).all(axis=2).sum() > 5000


def test_art_may_wrap_the_whole_cover(tmp_path):
    pixels = with_art(tmp_path, [230], wrap=True)
    assert (pixels[:20] == 230).all()
    assert pixels[40:150, :430].min() < 40 and pixels[:, 445:470].min() < 60
