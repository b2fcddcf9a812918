import pytest

from nuripress.publish.book.build import build_book
from nuripress.publish.book.draft import COVER_PAGE, BookDraft
from nuripress.publish.book.pictures import page_picture
from tests.publish.book.books import EASY, gathered, write_config


@pytest.mark.parametrize(
    ("keys", "file"), [({}, "interior.pdf"), ({"binding": "tablet"}, "screen.pdf")]
)
def test_every_page_of_a_draft_is_that_of_the_book(tmp_path, keys, file):
    # With no code, the build has the draft's puzzles only if the draft has left them for it.
    text = "A long introduction runs over several pages. " * 300
    config = write_config(tmp_path, code="", printer="none", hints=True, introduction=text, **keys)
    config.write_text(config.read_text().replace("code: ''\n", ""))
    edition = BookDraft(config, tmp_path / "out").edition("")
    assert not (tmp_path / "out" / "puzzles.json").exists()
    book = build_book(config, tmp_path / "out", workers=1)
    assert book.pages == edition.interior.pages
    whole = (tmp_path / "out" / file).read_bytes()
    for page in range(1, book.pages + 1):
        assert page_picture(edition.pdf_with(page), page, 40) == page_picture(whole, page, 40), page
    if not keys:
        assert edition.pdf_with(COVER_PAGE) == book.cover.read_bytes()


def test_a_draft_says_what_it_would_do_to_the_stored_book(tmp_path):
    def upset(*sections):
        return BookDraft(write_config(tmp_path, *sections), tmp_path / "out").upset

    other = EASY | {"size": "6x6", "count": 1}
    gathered(tmp_path, EASY, other)
    assert upset(EASY | {"count": 6}, other) is None
    assert upset(EASY) == "set aside 1 puzzle"
    assert upset(other, EASY) == "change the order"
