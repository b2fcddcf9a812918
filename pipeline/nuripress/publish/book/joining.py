"""One PDF from the pieces of a long interior, with their links and bookmarks."""

import io
from collections.abc import Sequence
from typing import Any

import pikepdf


def joined(pdfs: Sequence[tuple[range, bytes]]) -> bytes:
    """The first PDF, with each other's own pages in the place of its blank ones."""
    book = pikepdf.open(io.BytesIO(pdfs[0][1]))
    pages = [page.obj for page in book.pages]
    with book.open_outline() as outline:
        for own, pdf in pdfs[1:]:
            with pikepdf.open(io.BytesIO(pdf)) as piece:
                _Graft(book, pages, piece).add(own, outline.root)
    if not outline.root and "/Outlines" in book.Root:
        del book.Root.Outlines
    book.save(file := io.BytesIO(), deterministic_id=True)
    return file.getvalue()


class _Graft:
    """Copies from a piece into the book. What leads to a page must lead to the book's own."""

    def __init__(self, book: Any, pages: list[Any], piece: Any) -> None:
        self._book, self._pages, self._piece = book, pages, piece
        self._theirs = [page.obj for page in piece.pages]
        self._index = {page.objgen: index for index, page in enumerate(self._theirs)}

    def add(self, own: range, bookmarks: list[Any]) -> None:
        for index in own:
            theirs, ours = self._theirs[index], self._pages[index]
            ours.Contents, ours.Resources = map(self._copy, (theirs.Contents, theirs.Resources))
            if links := theirs.get("/Annots"):
                ours.Annots = list(map(self._link, links))
        for item in self._piece.open_outline().root:
            if self._index[item.destination[0].objgen] in own:
                bookmarks.append(self._bookmark(item))
            else:
                under = bookmarks[-1].children if bookmarks else bookmarks
                under.extend(map(self._bookmark, item.children))

    def _copy(self, value: Any) -> Any:
        return self._book.copy_foreign(self._piece.make_indirect(value))

    def _destination(self, place: Any) -> Any:
        page, *view = place
        return pikepdf.Array([self._pages[self._index[page.objgen]], *view])

    def _link(self, link: Any) -> Any:
        if (place := link.get("/Dest")) is None:
            return self._copy(link)
        del link.Dest
        copy = self._copy(link)
        copy.Dest = self._destination(place)
        return copy

    def _bookmark(self, item: Any) -> Any:
        copy = pikepdf.OutlineItem(item.title, self._destination(item.destination))
        copy.is_closed = item.is_closed
        copy.children.extend(map(self._bookmark, item.children))
        return copy
