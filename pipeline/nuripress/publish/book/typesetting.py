"""From one edition's config and the book's puzzles to that edition's files."""

import itertools
import logging
from collections.abc import Sequence
from functools import cached_property

from PIL import Image

from nuripress.errors import located
from nuripress.publish.book import text_pages
from nuripress.publish.book.chapters import Chapter
from nuripress.publish.book.config import COVER, INTERIOR, SCREEN, BookConfig
from nuripress.publish.book.cover import cover_pdf
from nuripress.publish.book.cover_art import art_files
from nuripress.publish.book.cover_shape import cover_shape, drawn_shape, figures_wanted
from nuripress.publish.book.hints import choose_hints
from nuripress.publish.book.interior import Interior
from nuripress.publish.book.layout import lay_out, style_of
from nuripress.publish.book.own_pages import own_pages, picture_files
from nuripress.publish.book.pictures import jpeg, page_picture
from nuripress.publish.book.preflight import preflight
from nuripress.publish.book.printers import SHARP_PPI
from nuripress.publish.book.shop import shop_pictures
from nuripress.publish.shared.templates import PRINT_TEMPLATES, own_templates
from nuripress.publish.typeset.cards import Numbered
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Record
from nuripress.wording.files import config_wording

log = logging.getLogger(__name__)

# Bytes. Beyond this, the memory that two editions hold at once matters more than the time saved.
_LARGE_INTERIOR = 500_000


def typesetter_for(config: BookConfig) -> Typesetter:
    """A typesetter with the book's own wording, fonts, templates and pictures."""
    with located(config.where("font")):
        fonts = Fonts(config.fonts, config.font)
    _check_text(config, fonts)
    wording = config_wording(config.wording, config.language, config.where("language"))
    files = own_templates(config.template, PRINT_TEMPLATES)
    files |= art_files(config) | picture_files(config)
    return Typesetter(style_of(config, config.trim), wording, fonts, files)


class Edition:
    """These puzzles in each section, laid out as one edition."""

    def __init__(
        self, config: BookConfig, typesetter: Typesetter, sections: Sequence[Sequence[Record]]
    ) -> None:
        self.config, self._records = config, list(itertools.chain(*sections))
        wording, numbers = typesetter.wording, itertools.count(1)
        chapters = [
            Chapter(
                section,
                section.title or text_pages.section_title(wording, records),
                [Numbered(next(numbers), record) for record in records],
            )
            for section, records in zip(config.sections, sections, strict=True)
        ]
        entries = [entry for chapter in chapters for entry in chapter.entries]
        hints = choose_hints(wording, entries) if config.hints else {}
        self.interior = lay_out(config, typesetter, chapters, hints)
        self.on_screen = config.binding == "tablet"
        if self.on_screen:
            self.interior.open_with(jpeg(self.front))

    @cached_property
    def cover(self) -> bytes:
        return cover_pdf(self.config, self.interior.typesetter, self._records, self.interior.pages)

    @cached_property
    def front(self) -> Image.Image:
        """The front of the cover, trimmed."""
        shape = drawn_shape(self.config, self.interior.pages)
        return page_picture(self.cover, 1, SHARP_PPI, (shape.fold, *[shape.bleed] * 3))


def typeset(
    config: BookConfig, typesetter: Typesetter, sections: Sequence[Sequence[Record]]
) -> tuple[dict[str, bytes], int]:
    """The files by name, past preflight, and the page count, for these puzzles in each section."""
    edition = Edition(config, typesetter, sections)
    interior, pages = edition.interior, edition.interior.pages
    if edition.on_screen:
        pdfs = {SCREEN: interior.pdf(screen=True)}
    else:
        pdfs = _for_paper(config, interior, edition.cover)
    preflight(config, pdfs, pages, typesetter.style.smallest)
    files = _imposed(config, pdfs, pages) if config.binding == "booklet" else pdfs
    if config.shop:
        inside = pdfs.get(INTERIOR, pdfs[SCREEN])
        files |= shop_pictures(edition.front, inside, pages, interior.samples())
    return files, pages


def _for_paper(config: BookConfig, interior: Interior, cover: bytes) -> dict[str, bytes]:
    pdfs = {INTERIOR: interior.pdf()}
    if len(pdfs[INTERIOR]) > _LARGE_INTERIOR:
        interior.typesetter.forget()
    if shape := cover_shape(config, interior.pages):
        pdfs[COVER] = cover
    else:
        key = "printer" if config.binding == "paperback" else "binding"
        key = "cover_size" if config.cover_size else key
        log.warning(config.placed(key, figures_wanted(config, interior.pages)))
    if config.press.pdf_x:
        from nuripress.publish.book.pdf_x import as_pdf_x  # Few books would use pikepdf.

        pdfs[INTERIOR] = as_pdf_x(pdfs[INTERIOR], config.title)
        if shape:
            pdfs[COVER] = as_pdf_x(cover, config.title, shape.bleed)
    return pdfs | {SCREEN: interior.pdf(screen=True)}


def _imposed(config: BookConfig, pdfs: dict[str, bytes], pages: int) -> dict[str, bytes]:
    from nuripress.publish.book.booklet import imposed, sheet_for, sides_of

    paper, sheet = sheet_for(config.trim)
    if paper is None:
        advice = (
            f"{config.trim.name} is not half of an office paper, so the booklet must be scaled or"
            " cut. `trim: a5` folds from A4, and `trim: 5.5x8.5` from Letter."
        )
        log.warning(config.placed("trim", advice))
    log.info(
        "Print the booklet on both sides of %s, flipped on the short edge; fold, and staple.",
        paper or "the paper",
    )
    return pdfs | {
        INTERIOR: imposed(pdfs[INTERIOR], sides_of(pages), sheet),
        COVER: imposed(pdfs[COVER], [[1]], sheet),
    }


def _check_text(config: BookConfig, fonts: Fonts) -> None:
    """Name the line of a character that cannot be printed, before any work is done."""
    keys = [
        *((config, key) for key in ("title", "subtitle", "author", "year", "isbn", "copyright")),
        *((config, key) for key in ("series", "volume", "publisher", "introduction")),
        *((config.cover, key) for key in ("back", "spine")),
        *((section, "title") for section in config.sections),
    ]
    for model, key in keys:
        with located(model.where(key)), located(key):
            fonts.check([getattr(model, key) or ""])
    for pages in (*own_pages(config, "front"), *own_pages(config, "back")):
        pages.check(fonts)
