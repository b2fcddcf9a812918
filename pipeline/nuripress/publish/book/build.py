"""From a config to a book's files."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from nuripress.batch.run import check_run
from nuripress.errors import InputError
from nuripress.formats.config import load_config
from nuripress.publish.book import text_pages
from nuripress.publish.book.config import COVER, INTERIOR, SCREEN, BookConfig
from nuripress.publish.book.cover import art_files, cover_pdf
from nuripress.publish.book.hints import choose_hints
from nuripress.publish.book.inputs import digest_inputs, note_build
from nuripress.publish.book.interior import Chapter
from nuripress.publish.book.layout import check_room, lay_out, style_of
from nuripress.publish.book.numbering import report_moves
from nuripress.publish.book.preflight import preflight
from nuripress.publish.book.puzzles import gather
from nuripress.publish.book.replacing import check_numbers, replace_numbers
from nuripress.publish.book.store import BookStore
from nuripress.publish.shared.locking import alone_in
from nuripress.publish.shared.templates import PRINT_TEMPLATES, own_templates
from nuripress.publish.typeset.cards import Numbered
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Book, Record
from nuripress.wording.files import load_wording

# Bytes. Beyond this, the memory that two editions hold at once matters more than the time saved.
_LARGE_INTERIOR = 500_000


def build_book(
    config: Path,
    out: Path,
    *,
    workers: int | None = None,
    replace: Sequence[int] = (),
    sort: bool = False,
) -> Book:
    """Build the book that the YAML file `config` describes, in the folder `out`.

    Puzzles stored there by an earlier build are proved again and reused. If the build fails, the
    earlier book is left as it was. The numbers in `replace` get other puzzles, and `sort` puts
    sections that were fixed in that way in the order of score again.
    """
    check_run(1, workers)
    book = load_config(config, BookConfig)
    inputs = digest_inputs(config, book)
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file; a book is written to a folder.")
    typesetter = typesetter_for(book)
    check_room(book, typesetter)
    with alone_in(out):
        store = BookStore(out)
        if replace:
            check_numbers(replace, store)
        try:
            sections = gather(book, store, workers, sort)
            if replace:
                replace_numbers(book, store, sections, replace, workers)
            pdfs, pages = typeset(book, typesetter, sections)
            records = list(itertools.chain(*sections))
            store.replace(records, pdfs)
        except BaseException:
            store.keep_unfinished()
            raise
        note_build(inputs, out)
    report_moves(store.printed, records)
    return Book(out / INTERIOR, out / COVER, out / SCREEN, store.path, len(records), pages)


def typesetter_for(config: BookConfig) -> Typesetter:
    """A typesetter with the book's own wording, fonts, templates and art."""
    try:
        fonts = Fonts(config.fonts, config.font)
    except InputError as error:
        raise config.error("font", str(error)) from None
    _check_text(config, fonts)
    wording = load_wording(config.wording)
    files = own_templates(config.template, PRINT_TEMPLATES) | art_files(config)
    return Typesetter(style_of(config, config.trim), wording, fonts, files)


def typeset(
    config: BookConfig, typesetter: Typesetter, sections: Sequence[Sequence[Record]]
) -> tuple[dict[str, bytes], int]:
    """The PDFs by name, past preflight, and the page count, for these puzzles in each section."""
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
    interior = lay_out(config, typesetter, chapters, hints)
    pdfs = {INTERIOR: interior.pdf()}
    if len(pdfs[INTERIOR]) > _LARGE_INTERIOR:
        typesetter.forget()
    pdfs[SCREEN] = interior.pdf(screen=True)
    pdfs[COVER] = cover_pdf(config, typesetter, [entry.record for entry in entries], interior.pages)
    preflight(config, pdfs, interior.pages, typesetter.style.smallest)
    return pdfs, interior.pages


def _check_text(config: BookConfig, fonts: Fonts) -> None:
    """Name the line of a character that cannot be printed, before any work is done."""
    keys = [
        *((config, key) for key in ("title", "subtitle", "author", "year", "isbn", "copyright")),
        (config, "introduction"),
        *((config.cover, key) for key in ("back", "spine")),
        *((section, "title") for section in config.sections),
    ]
    for model, key in keys:
        try:
            fonts.check([getattr(model, key) or ""])
        except InputError as error:
            raise model.error(key, f"{key}: {error}") from None
