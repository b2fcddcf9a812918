"""A book that is set in pieces is the book that is set whole."""

import pikepdf
import pypdfium2
import pytest

import nuripress
from nuripress.publish.book import hint_pages, pieces

SECTION = {"kind": "nurikabe", "size": "6x6", "difficulty": "easy", "count": 5, "per_page": 2}
BOOK = {"title": "Pieces", "code": "pieces", "hints": True, "qr": True, "sections": [SECTION] * 2}


def seen(path):
    """Each page's pixels and links, and the bookmarks."""

    def leads_to(place):
        return pikepdf.Page(place[0]).index, *list(place)[1:]

    def links(page):
        return [
            (list(each.Rect), leads_to(each.Dest) if "/Dest" in each else str(each.A.URI))
            for each in page.get("/Annots", ())
        ]

    def marks(items):
        return [(item.title, leads_to(item.destination), marks(item.children)) for item in items]

    pixels = [bytes(page.render(0.5).buffer) for page in pypdfium2.PdfDocument(path)]
    with pikepdf.open(path) as pdf:
        return pixels, list(map(links, pdf.pages)), marks(pdf.open_outline().root)


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pieces")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hint_pages, "LONGEST_RUN", 4)
        whole = nuripress.build_book(BOOK, folder / "whole")
        patch.setattr(pieces, "PIECE_SIZE", 4000)
        return whole, nuripress.build_book(BOOK, folder / "pieces")


@pytest.mark.parametrize("edition", ["interior", "screen"])
def test_pages_links_and_bookmarks_are_the_same(books, edition):
    whole, joined = (getattr(book, edition) for book in books)
    assert whole.read_bytes() != joined.read_bytes()
    _, links, marks = expected = seen(whole)
    assert any(links) == any(marks) == (edition == "screen")
    assert seen(joined) == expected
