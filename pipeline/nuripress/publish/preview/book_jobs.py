"""The work of a book's preview, which is done in the workers."""

import io
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from nuripress.errors import InputError
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.publish.book.build import build_book, naming
from nuripress.publish.book.draft import COVER_PAGE, BookDraft, DraftEdition
from nuripress.publish.book.store import BookStore
from nuripress.publish.export import ExportLook
from nuripress.publish.preview.subject import CHANGED_MEANWHILE, Drawn, Playable, described
from nuripress.publish.preview.watching import forget_packaged
from nuripress.publish.preview.worker import GoneError, commit
from nuripress.publish.typeset.typesetter import Data
from nuripress.puzzle import Record

_drafts: dict[str, BookDraft] = {}


def draw(
    config: Path, out: Path, key: str, keep: Collection[str], in_sight: tuple[str, int]
) -> Drawn:
    """Make a draft, and hold it under `key` beside those in `keep`.

    The page `in_sight` is set at once, so that a template which fails there fails the draft.
    """
    for old in _drafts.keys() - keep:
        del _drafts[old]
    forget_packaged()
    draft = BookDraft(config, out)
    name, page = in_sight if in_sight[0] in draft.configs else ("", COVER_PAGE)
    edition = draft.edition(name)
    with naming(name):
        edition.pdf_with(min(page, edition.interior.pages))
    _drafts[key] = draft
    book = draft.configs[""]
    look = ExportLook(False, book.wording, book.language, book.fonts, book.font)
    placed = [(at, record) for at, records in enumerate(draft.sections) for record in records]
    puzzles = {fingerprint(record.puzzle): Playable(record, look) for _, record in placed}
    view = {
        "sort": "book",
        "key": key,
        "title": book.title,
        "out": str(out),
        "editions": list(draft.configs),
        "upset": draft.upset,
        "puzzles": [
            described(record) | {"id": mark, "number": number, "section": section}
            for number, (mark, (section, record)) in enumerate(zip(puzzles, placed, strict=True), 1)
        ],
    }
    return Drawn(view, puzzles)


def layout(key: str, name: str) -> Data:
    """Where everything lies on an edition's pages, in points."""
    edition = _edition(key, name)
    config, interior = edition.config, edition.interior
    page, press = asdict(interior.geometry), config.press
    if edition.on_screen:
        page["inside"] = page["outside"] = (page["inside"] + page["outside"]) / 2
    least = {"inside": press.gutter(interior.pages), "edge": press.edge}
    cover = asdict(edition.cover_shape) | {"barcode": config.binding != "booklet"}
    return {
        "pages": interior.pages,
        "trim": config.trim.name,
        "page": page,
        "least": least if press.checks else None,
        "cover": None if edition.on_screen else cover,
        "sections": [chapter.title for chapter in interior.chapters],
        "cards": [
            {"number": card.entry.number, "page": number}
            | {name: getattr(card, name) for name in ("x", "y", "width", "height")}
            for number, card in interior.cards
        ],
    }


def picture(key: str, name: str, page: int, pixels: int) -> bytes:
    if page > (edition := _edition(key, name)).interior.pages:
        raise GoneError("there is no such page")
    edition.picture(page, pixels).save(file := io.BytesIO(), "png", compress_level=1)
    return file.getvalue()


def _edition(key: str, name: str) -> DraftEdition:
    if key not in _drafts or name not in _drafts[key].configs:
        raise GoneError("those pages are gone; save the config to draw them again")
    return _drafts[key].edition(name)


class _UnwantedError(Exception):
    pass


def build(config: Path, out: Path, chosen: Sequence[str] | None = None) -> bool:
    """Build the book, and say whether it was written.

    It is not if that would drop or reorder stored puzzles, unless the user has `chosen` just these.
    """

    def approve(store: BookStore, records: Sequence[Record]) -> None:
        if store.upset_by(records) and chosen != [fingerprint(each.puzzle) for each in records]:
            raise _UnwantedError
        commit()

    forget_packaged()
    with suppress(_UnwantedError):
        build_book(config, out, approve=approve)
        return True
    return False


def replace(config: Path, out: Path, number: int, mark: str) -> None:
    """Replace a puzzle, if `number` is still that of the one that the user saw."""

    def approve(store: BookStore, records: Sequence[Record]) -> None:
        if store.printed[number - 1] != mark:
            raise InputError(CHANGED_MEANWHILE)
        commit()

    forget_packaged()
    build_book(config, out, replace=[number], approve=approve)
