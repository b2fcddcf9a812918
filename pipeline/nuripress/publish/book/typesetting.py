"""From one edition's config and the book's puzzles to that edition's files."""

import itertools
import logging
from collections.abc import Sequence

from nuripress.errors import located
from nuripress.publish.book import text_pages
from nuripress.publish.book.chapters import Chapter
from nuripress.publish.book.config import COVER, INTERIOR, SCREEN, BookConfig
from nuripress.publish.book.cover import cover_pdf, front_picture
from nuripress.publish.book.cover_art import art_files
from nuripress.publish.book.cover_shape import cover_shape, figures_wanted
from nuripress.publish.book.hints import choose_hints
from nuripress.publish.book.interior import Interior
from nuripress.publish.book.layout import lay_out, style_of
from nuripress.publish.book.own_pages import own_pages, picture_files
from nuripress.publish.book.pictures import jpeg
from nuripress.publish.book.preflight import preflight
from nuripress.publish.book.printers import SHARP_PPI
from nuripress.publish.book.shop import shop_pictures
from nuripress.publish.shared.templates import PRINT_TEMPLATES, own_templates
from nuripress.publish.typeset.cards import Numbered
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Record
from nuripress.wording.files import language_of, load_wording

log = logging.getLogger(__name__)

# Bytes. Beyond this, the memory that two editions hold at once matters more than the time saved.
_LARGE_INTERIOR = 500_000


def typesetter_for(config: BookConfig) -> Typesetter:
    """A typesetter with the book's own wording, fonts, templates and pictures."""
    with located(config.where("font")):
        fonts = Fonts(config.fonts, config.font)
    _check_text(config, fonts)
    language_of(config.wording)  # A fault of the file is named there, and not at `language`.
    with located(config.where("language")):
        wording = load_wording(config.wording, config.language)
    files = own_templates(config.template, PRINT_TEMPLATES)
    files |= art_files(config) | picture_files(config)
    return Typesetter(style_of(config, config.trim), wording, fonts, files)


def typeset(
    config: BookConfig, typesetter: Typesetter, sections: Sequence[Sequence[Record]]
) -> tuple[dict[str, bytes], int]:
    """The files by name, past preflight, and the page count, for these puzzles in each section."""
    records = list(itertools.chain(*sections))
    interior = laid_out(config, typesetter, sections)
    pages = interior.pages
    cover = cover_pdf(config, typesetter, records, pages)
    front = None
    if config.shop or config.binding == "tablet":
        front = front_picture(config, cover, pages, SHARP_PPI)
    if front and config.binding == "tablet":
        interior.open_with(jpeg(front))
        pdfs = {SCREEN: interior.pdf(screen=True)}
    else:
        pdfs = _for_paper(config, interior, cover)
    preflight(config, pdfs, pages, typesetter.style.smallest)
    files = _imposed(config, pdfs, pages) if config.binding == "booklet" else pdfs
    if front and config.shop:
        files |= shop_pictures(front, pdfs.get(INTERIOR, pdfs[SCREEN]), pages, interior.samples())
    return files, pages


def laid_out(
    config: BookConfig, typesetter: Typesetter, sections: Sequence[Sequence[Record]]
) -> Interior:
    numbers = itertools.count(1)
    chapters = [
        Chapter(
            section,
            section.title or text_pages.section_title(typesetter.wording, records),
            [Numbered(next(numbers), record) for record in records],
        )
        for section, records in zip(config.sections, sections, strict=True)
    ]
    entries = [entry for chapter in chapters for entry in chapter.entries]
    hints = choose_hints(typesetter.wording, entries) if config.hints else {}
    return lay_out(config, typesetter, chapters, hints)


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
