"""Pages as they are added to a book, each with its number, and the PDF that they make.

Typst is asked only how many pages each run of text fills. So every page reference is known before
the book is set, and the book is set in one pass.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace

from nuripress.publish.book.config import FRONT_PICTURE, BookConfig
from nuripress.publish.book.geometry import Geometry
from nuripress.publish.book.pieces import InteriorPiece, in_pieces
from nuripress.publish.typeset.cards import Spot
from nuripress.publish.typeset.typesetter import Data, Typesetter

_Waiting = Data | Callable[[Typesetter], Data]


@dataclass(frozen=True)
class _Part:
    """A page, or a run of text, whose data waits until every page has its number."""

    page: int
    data: Callable[[Typesetter], Data]
    head: str
    folio: bool


@dataclass
class Pagination:
    config: BookConfig
    typesetter: Typesetter
    geometry: Geometry

    def __post_init__(self) -> None:
        self.pages = self.padding = 0
        self._parts: list[_Part] = []
        self._starts: dict[str | int, int] = {}
        """The first page of each chapter by its index, each lesson by its kind, and the rest."""
        self._marks: dict[int, str] = {}
        """By page, the bookmarks of parts that have no divider to hold one."""
        self._back_matter = 0
        """The first page after the puzzles."""

    def open_with(self, front: bytes) -> None:
        """Give a tablet's first page its picture, a JPEG."""
        own_files = {**self.typesetter.own_files, FRONT_PICTURE: front}
        self.typesetter = replace(self.typesetter, own_files=own_files)

    def excerpt(self, pages: range, screen: bool = False) -> bytes:
        """The book with `pages`, counted from 0, as they will be, and most others left blank."""
        typesetter = self._typesetter_for(screen)
        starts = [*(part.page - 1 for part in self._parts), self.pages]
        first = bisect_right(starts, pages.start) - 1
        stop = bisect_left(starts, min(pages.stop, self.pages))
        parts = [self._part_data(typesetter, part) for part in self._parts[first:stop]]
        return self._rendered(typesetter, InteriorPiece(range(starts[first], starts[stop]), parts))

    def pdf(self, screen: bool = False) -> bytes:
        """The book for paper, or for a screen: the same pages, with bookmarks and links."""
        typesetter = self._typesetter_for(screen)
        parts = (self._part_data(typesetter, part) for part in self._parts)
        pdfs = []
        # A tablet's tags are one tree, which cannot be joined from pieces.
        for piece in in_pieces(parts, self.pages, whole=typesetter.style.tagged):
            if len(piece.pages) == self.pages:
                return self._rendered(typesetter, piece)
            typesetter.forget()
            pdfs.append((piece.pages, self._rendered(typesetter, piece)))
        from nuripress.publish.book.joining import joined  # Few books would use pikepdf.

        return joined(pdfs)

    def _rendered(self, typesetter: Typesetter, piece: InteriorPiece) -> bytes:
        return typesetter.render("book.typ", self._data(piece.among_blanks(self.pages)))

    def _typesetter_for(self, screen: bool) -> Typesetter:
        return replace(self.typesetter, style=replace(self.typesetter.style, screen=screen))

    def _part_data(self, typesetter: Typesetter, part: _Part) -> Data:
        place = {"page": part.page, "head": self._head(part), "folio": part.folio}
        return part.data(typesetter) | {"mark": self._marks.get(part.page)} | place

    def _data(self, parts: Sequence[Data]) -> Data:
        book = {"title": self.config.title, "author": self.config.author}
        book["alt"] = self.typesetter.wording.say("spoken.diagram")
        return book | {"page": asdict(self.geometry), "parts": parts}

    def _head(self, part: _Part) -> Data | None:
        """The book's title on the left and the part's on the right, but at the back on both."""
        if not part.head:
            return None
        on_both = part.page >= self._back_matter or not self.config.has("dividers")
        titles = {"left": part.head if on_both else self.config.title, "right": part.head}
        fonts, size = self.typesetter.fonts, self.typesetter.style.small
        room = self.geometry.frame.width
        return {side: fonts.shortened(text, size, room) for side, text in titles.items()}

    def _add(self, data: _Waiting, head: str = "", *, folio: bool = True) -> None:
        make = data if callable(data) else lambda _: data
        self._parts.append(_Part(self.pages + 1, make, head, folio))
        self.pages += 1

    def _add_flowing(self, data: _Waiting, head: str = "", *, folio: bool = True) -> list[Spot]:
        """Add a run of text, and give the places in it that its template marks."""
        before = self.pages
        self._add(data, head, folio=folio)
        alone = self._parts[-1].data(self.typesetter) | {"page": 1, "head": None, "folio": False}
        *marks, pages = self.typesetter.measure("book.typ", self._data([alone]) | {"measure": True})
        self.pages = before + int(pages)
        return [Spot(before + mark["page"], mark["y"]) for mark in marks]

    def _turn_to_right(self) -> None:
        if self.pages % 2 and self.config.has("dividers") and self.config.binding != "tablet":
            self._add({"sort": "blank"}, folio=False)

    def _start(self, key: str | int, title: str = "") -> None:
        """Begin a part on a right-hand page, or with no dividers on the next."""
        self._turn_to_right()
        self._starts[key] = self.pages + 1
        if title and not self.config.has("dividers"):
            self._marks[self.pages + 1] = title

    def _make_up(self) -> None:
        """Add pages for notes, and blank ones, up to a count that the printer can bind."""
        press = self.config.press
        total = max(press.fewest_pages, self.pages + press.blank_last_page)
        total += -total % press.leaf
        if total - self.pages > 1 and self.config.has("notes"):
            self.padding = total - self.pages - press.blank_last_page
        elif total - self.pages >= max(3, press.leaf):
            raise self.config.error(
                "leave_out",
                f"the book has {self.pages} pages, and {press.name} needs {total}. Add puzzles,"
                " keep the pages for notes, or use `printer: none`.",
            )
        for _ in range(self.padding):
            self._add({"sort": "notes"}, self.typesetter.wording.say("book.notes"))
        while self.pages < total:
            self._add({"sort": "blank"}, folio=False)
