"""A book that is laid out but not written, whose pages are set only when they are asked for."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from nuripress.publish.book.build import check_folders, naming
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.cover_shape import drawn_shape
from nuripress.publish.book.editions import load_editions
from nuripress.publish.book.layout import check_room
from nuripress.publish.book.pictures import page_picture
from nuripress.publish.book.puzzles import gather
from nuripress.publish.book.store import BookStore
from nuripress.publish.book.typesetting import Edition, typesetter_for
from nuripress.publish.shared.locking import alone_in
from nuripress.publish.typeset.style import INCH
from nuripress.puzzle import Record

COVER_PAGE = 0
_PAGES_AT_ONCE = 4


class BookDraft:
    """What `build_book` would make of a config. The book in `out` stays as it is.

    New puzzles are set aside there, as a failed build's are, so the next build has the same ones.
    """

    def __init__(self, config: Path, out: Path) -> None:
        self.configs = load_editions(config)
        check_folders(out, self.configs)
        book = self.configs[""]
        check_room(book, typesetter_for(book))
        with alone_in(out):
            store = BookStore(out)
            try:
                self.sections = gather(book, store, workers=None)
            finally:
                store.keep_unfinished()
        self.upset = store.upset_by(itertools.chain(*self.sections))
        self._editions: dict[str, DraftEdition] = {}

    def edition(self, name: str) -> "DraftEdition":
        if name not in self._editions:
            with naming(name):
                self._editions[name] = DraftEdition(self.configs[name], self.sections)
        return self._editions[name]


class DraftEdition(Edition):
    def __init__(self, config: BookConfig, sections: Sequence[Sequence[Record]]) -> None:
        super().__init__(config, typesetter_for(config), sections)
        self.cover_shape = drawn_shape(config, self.interior.pages)
        self._excerpts: dict[int, bytes] = {}

    def pdf_with(self, page: int) -> bytes:
        """A PDF in which this page, or the cover, is set."""
        if page == COVER_PAGE:
            return self.cover
        # Counted so, both pages of a spread are set together.
        first = page - page % _PAGES_AT_ONCE - 1
        if first not in self._excerpts:
            pages = range(max(0, first), first + _PAGES_AT_ONCE)
            self._excerpts[first] = self.interior.excerpt(pages, self.on_screen)
        return self._excerpts[first]

    def picture(self, page: int, pixels: int) -> Image.Image:
        """A page or the cover, so many pixels wide."""
        size = self.cover_shape.size if page == COVER_PAGE else self.config.trim
        return page_picture(self.pdf_with(page), max(1, page), pixels / size.width * INCH)
