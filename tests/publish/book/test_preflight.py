"""Each of the printer's rules, broken by a user's template or text."""

import re

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from nuripress import InputError
from nuripress.publish.typeset.typesetter import PRINT_TEMPLATES
from tests.publish.book.books import EASY, built, made, typeset


def with_drawer(folder, extra, **keys):
    (folder / "own" / "kinds").mkdir(parents=True, exist_ok=True)
    (folder / "own" / "kinds" / "nurikabe.typ").write_text(
        '#import "../grid.typ": *\n'
        "#let draw(figure, index, cell, style) = "
        f"board(figure, rows-of(figure, index), cell, style, place({extra}))"
    )
    return typeset(folder, made(2), template="own", **keys)


@pytest.mark.parametrize(
    ("extra", "fault"),
    [
        ("text(6pt)[small]", "type of 6.0 pt"),
        ("scale(50%, text(10pt)[small])", "type of 5.0 pt"),
        ("line(stroke: 0.5pt + style.ink)", "a line of 0.50 pt"),
        ("text(fill: cmyk(100%, 0%, 0%, 0%))[cyan]", "colour"),
        ("rect(fill: gradient.linear(cmyk(0%, 90%, 0%, 0%), style.ink))", "colour\\."),
        ("text(fill: black)[black]", "a colour profile"),
        ("rect(fill: cmyk(0%, 0%, 0%, 4%))", "a grey of under 10%"),
        ("rect(fill: rgb(0, 0, 0, 50%))", "transparency"),
        ('link("https://example.org")[link]', "a link"),
        ("heading[A heading]", "bookmarks"),
        ("line(length: 6in, stroke: style.ink)", "ink in the margin"),
    ],
)
def test_a_fault_is_named_with_the_key_to_change(tmp_path, extra, fault):
    with pytest.raises(InputError, match=f"line 4: the interior fails .*{fault}.*`template`"):
        with_drawer(tmp_path, extra)


def with_picture(folder, name, mode, colour, pixels):
    (folder / "own").mkdir()
    Image.new(mode, (pixels, pixels), colour).save(folder / "own" / name)
    return with_drawer(folder, f'image("/{name}", width: 1in)')


@pytest.mark.parametrize(
    ("picture", "fault"),
    [
        (("red.png", "RGB", "red", 300), "colour\\."),
        (("red.jpg", "CMYK", (0, 255, 255, 0), 20), "colour\\."),
        (("grey.jpg", "CMYK", (0, 0, 0, 150), 20), "a picture of 20 pixels to the inch"),
        (("grey.jpg", "CMYK", (0, 0, 0, 150), 299), "a picture of 299 pixels to the inch"),
    ],
)
def test_a_picture_must_be_grey_and_sharp(tmp_path, picture, fault):
    with pytest.raises(InputError, match=rf"page \d+ has {fault}"):
        with_picture(tmp_path, *picture)


def test_a_sharp_picture_in_black_ink_passes(tmp_path):
    interior, _ = with_picture(tmp_path, "grey.jpg", "CMYK", (0, 0, 0, 150), 300)
    assert b"/BitsPerComponent" in interior.bytes


def test_each_doubtful_picture_on_the_cover_gets_one_warning(tmp_path, caplog):
    caplog.set_level("WARNING")
    (own := tmp_path / "own").mkdir()
    Image.new("RGBA", (20, 20), (255, 0, 0, 99)).save(own / "logo.png")
    ours = (PRINT_TEMPLATES / "cover.typ").read_text(encoding="utf-8")
    (own / "cover.typ").write_text(ours + '#place(image("logo.png", width: 1in))', encoding="utf-8")
    typeset(tmp_path, made(2), template="own", cover={"art": "own/logo.png"})
    art, clear, logo = caplog.messages
    assert "`cover.art`" in art and "transparent" in clear and "20 pixels to the inch" in logo
    assert "book.yaml line 6: " in art and "book.yaml line 4: " in logo


def test_lulu_gets_no_grey_under_20_per_cent_unless_a_template_insists(tmp_path, caplog):
    caplog.set_level("WARNING")
    typeset(tmp_path, made(2), printer="lulu", ink_saving=True)
    assert not caplog.messages
    with_drawer(tmp_path, "rect(fill: cmyk(0%, 0%, 0%, 18%))", printer="lulu")
    advice = "the interior has a grey of under 20%, which Lulu advises against"
    assert caplog.messages == [f"{tmp_path / 'book.yaml'} line 4: {advice}"]


def test_typsts_warning_is_given_once_with_its_place(tmp_path, caplog):
    caplog.set_level("WARNING")
    with_drawer(tmp_path, 'text(font: "Garamond")[a]')
    (message,) = caplog.messages
    assert re.match(r"(?s)Typst: unknown font family: garamond.* kinds.nurikabe.typ:2", message)


def test_with_no_printer_a_template_may_do_as_it_likes(tmp_path):
    interior, _ = with_drawer(tmp_path, "text(6pt, fill: red)[my own]", printer="none")
    assert "my own" in interior.text()


def test_a_broken_template_is_an_input_error_with_its_place(tmp_path):
    with pytest.raises(InputError, match=r"(?s)unknown variable: nonsense.* kinds.nurikabe.typ:2"):
        with_drawer(tmp_path, "nonsense")


@pytest.mark.parametrize("printer", ["kdp", "none"])
def test_a_character_that_no_font_has_is_named(tmp_path, printer):
    with pytest.raises(InputError, match=r"line 10: title: no font has .*'海' \(U\+6D77"):
        built(tmp_path, EASY | {"title": "The 海"}, printer=printer)
    assert not (tmp_path / "out").exists()


def test_own_fonts_supply_missing_characters(tmp_path):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", "sea"])
    font.setupCharacterMap({ord("海"): "sea"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "sea": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "sea": (1000, 100)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Sea", "styleName": "Regular", "psName": "Sea-Regular"})
    font.setupOS2(sCapHeight=700)
    font.setupPost()
    (tmp_path / "fonts").mkdir()
    font.save(tmp_path / "fonts" / "sea.ttf")
    interior, _ = typeset(tmp_path, made(2), title="The 海", fonts="fonts")
    assert "海" in interior.text(1)
    assert b"Sea-Regular" in interior.bytes
    with pytest.raises(InputError, match="no font 'See'; the fonts are Inter, Sea"):
        typeset(tmp_path, made(2), fonts="fonts", font="See")
