"""IngramSpark's PDF/X, and covers whose size comes from a printer's calculator."""

import numpy as np
import pikepdf
import pytest
from PIL import Image

from nuripress import InputError
from nuripress.publish.book.cover import cover_pdf
from nuripress.publish.book.pdf_x import as_pdf_x, pdf_x_faults
from nuripress.publish.book.typesetting import typesetter_for
from nuripress.publish.typeset.typesetter import PRINT_TEMPLATES
from tests.publish.book.books import built, config_of, made
from tests.publish.pdfs import Pdf

HARD = {"pages": 200, "spine": "0.639in", "width": "361mm", "height": 10.417, "hinge": 0.394}


def cover_of(folder, **keys):
    config = config_of(folder, **keys)
    return cover_pdf(config, typesetter_for(config), made(), 200)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ingram")
    Image.new("RGB", (60, 90), (0, 0, 40)).save(folder / "art.png")
    keys = {"printer": "IngramSpark", "cover": {"art": "art.png", "background": "#200000"}}
    pages = built(folder, **keys).pages
    return built(folder, **keys, cover_size={"pages": pages, "spine": "2.54mm"})


@pytest.mark.parametrize(
    ("name", "trim"), [("interior", (0, 0, 432, 648)), ("cover", (9, 9, 880.2, 657))]
)
def test_pdf_x_has_its_boxes_intent_and_mark(book, name, trim):
    with pikepdf.open(getattr(book, name)) as pdf:
        assert pdf.pdf_version == "1.3" and "/ID" in pdf.trailer
        assert pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001"
        assert (pdf.docinfo.Title, pdf.docinfo.Trapped) == ("Walls", "/False")
        (intent,) = pdf.Root.OutputIntents
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "CGATS TR 001")
        for page in pdf.pages:
            assert [*map(float, page.TrimBox)] == pytest.approx(trim)
            assert page.BleedBox == page.MediaBox and "/Annots" not in page


def inks(path):
    with pikepdf.open(path) as pdf:
        operators = "k K g G rg RG sc SC scn SCN"
        steps = [s for page in pdf.pages for s in pikepdf.parse_content_stream(page, operators)]
        assert {str(step.operator) for step in steps} == {"k", "K"}
        return np.array([[*map(float, step.operands)] for step in steps])


def test_the_interior_is_black_ink_within_half_an_inch_and_ends_blank(book):
    assert not inks(book.interior)[:, :3].any()
    interior = Pdf(book.interior)
    margins = [interior.margins(page) for page in interior.numbers]
    assert margins[-1] is None and min(min(each) for each in margins if each) >= 0.5


def test_the_cover_and_its_art_are_cmyk_within_the_limit(book):
    assert 2.3 < inks(book.cover).sum(axis=1).max() <= 2.4
    assert [0, 0, 0, 1] in inks(book.cover).tolist()
    assert b"ICCBased" not in book.cover.read_bytes()
    with pikepdf.open(book.cover) as pdf:
        (art,) = pdf.pages[0].Resources.XObject.as_dict().values()
        assert art.ColorSpace == "/DeviceCMYK"
        cyan, magenta, yellow, black = art.read_bytes()[:4]
    assert cyan == magenta > 150 and yellow == 0 and cyan + magenta + black <= 2.4 * 255


@pytest.mark.parametrize(("mode", "colour"), [("RGB", "yellow"), ("CMYK", (0, 0, 255, 0))])
def test_a_jpeg_keeps_its_colour(tmp_path, mode, colour):
    Image.new(mode, (60, 90), colour).save(tmp_path / "art.jpg")
    pdf = as_pdf_x(cover_of(tmp_path, cover={"art": "art.jpg"}), "Walls", 9)
    assert not list(pdf_x_faults(pdf))
    assert Pdf(pdf).pixels()[300, -50] == pytest.approx((255, 242, 0), abs=20)


@pytest.mark.parametrize(
    ("extra", "fault"),
    [
        ("rect(fill: rgb(0, 0, 0, 50%))", "transparency"),
        ('image("clear.png")', "transparency"),
        ("rect(fill: gradient.linear(red, blue))", "gradient"),
        ("rect(fill: cmyk(100%, 100%, 100%, 100%))", "400% of ink"),
    ],
)
def test_what_a_template_adds_against_the_standard_is_found(tmp_path, extra, fault):
    (own := tmp_path / "own").mkdir()
    Image.new("RGBA", (9, 9), (255, 0, 0, 99)).save(own / "clear.png")
    ours = (PRINT_TEMPLATES / "cover.typ").read_text(encoding="utf-8")
    (own / "cover.typ").write_text(f"{ours}#place({extra})", encoding="utf-8")
    assert fault in next(pdf_x_faults(as_pdf_x(cover_of(tmp_path, template="own"), "Walls", 9)))


def test_no_cover_is_guessed_or_left_from_another_page_count(tmp_path, caplog):
    assert built(tmp_path).cover.exists()
    book = built(tmp_path, binding="hardcover", cover_size=HARD)
    assert book.pages == len(Pdf(book.interior)) == 76
    assert not book.cover.exists() and book.cover not in book.files
    assert "is for 200 pages, and the book now has 76" in caplog.text
    assert "hardcover of 6x9 with 76 pages on white paper" in caplog.text


def test_a_hardcover_has_the_calculators_size_and_no_type_on_its_wrap_or_hinge(tmp_path):
    cover = Pdf(cover_of(tmp_path, binding="hardcover", cover_size=HARD))
    assert cover.inches() == pytest.approx((361 / 25.4, 10.417), abs=1e-4)
    white = cover.pixels(ppi=100).min(axis=2) > 200
    assert not white[:90].any() and not white[-90:].any()
    assert not white[:, :90].any() and not white[:, -90:].any()
    assert white[:, 690:730].any()
    assert not white[:, 639:678].any() and not white[:, 743:782].any()


@pytest.mark.parametrize(
    ("figures", "message"),
    [
        ({"spine": 16}, "Add mm"),
        ({"spine": "thick"}, "not a length"),
        ({"width": None}, "give both"),
        ({"width": 6.2}, "do not go round pages of 6x9"),
        ({"height": 264}, "do not go round pages of 6x9"),
    ],
)
def test_figures_that_cannot_be_this_books_are_refused(tmp_path, figures, message):
    with pytest.raises(InputError, match=rf"line \d: .*{message}"):
        config_of(tmp_path, binding="hardcover", cover_size=HARD | figures)
