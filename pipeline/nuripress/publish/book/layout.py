"""Settling a book's margins, which hang on its page count, which hangs on its margins."""

import logging
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from nuripress.errors import InputError
from nuripress.formats.notation import counted
from nuripress.kinds.operations.making import check_recipe
from nuripress.publish.book.chapters import Chapter
from nuripress.publish.book.config import BookConfig, Section
from nuripress.publish.book.geometry import geometry_for
from nuripress.publish.book.hints import Hints, one_each
from nuripress.publish.book.interior import Interior
from nuripress.publish.book.printers import PRINTERS, Printer, Trim
from nuripress.publish.typeset.cards import Numbered, Page, TooLargeError
from nuripress.publish.typeset.style import PrintStyle, style_for
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Puzzle, Record

log = logging.getLogger(__name__)


def style_of(config: BookConfig, trim: Trim) -> PrintStyle:
    style = style_for(trim.width, large_print=config.large_print, ink_saving=config.ink_saving)
    return replace(style, least_tint=config.press.least_tint, tagged=config.binding == "tablet")


def check_room(config: BookConfig, typesetter: Typesetter) -> None:
    """Before any puzzle is made, refuse a book that even empty grids show to be impossible."""
    chapters = [_empty_chapter(section) for section in config.sections if _can_be_made(section)]
    fitter, pages = _Fitter(config, typesetter, chapters), 0
    for chapter in chapters:
        try:
            first = fitter.tightest_pages(config.trim, chapter, 0)[0]
        except TooLargeError as error:
            raise fitter.needs_larger_trim(0, error) from None
        pages += math.ceil((chapter.section.count or 0) / len(first.cards))
    _check_length(config, pages, "over ")


def lay_out(
    config: BookConfig, typesetter: Typesetter, chapters: Sequence[Chapter], hints: Hints
) -> Interior:
    """The interior, with as much of the hints as the printer's longest book has room for."""
    most = config.press.most_pages(config.trim, config.paper) or math.inf
    fitter = _Fitter(config, typesetter, chapters)
    interior, tight = fitter.with_gutter(hints, drawn=True)
    if hints and interior.pages > most:
        hints = one_each(hints)
        for drawn in (True, False):
            interior, tight = fitter.with_gutter(hints, drawn)
            if interior.pages <= most:
                how = "" if drawn else ", with no picture"
                log.warning("each puzzle has one hint%s, to keep within %d pages", how, most)
                break
    _check_length(config, interior.pages, "")
    _report(config, interior, tight)
    return interior


@dataclass(frozen=True)
class _Fitter:
    """Tries a book's chapters in one geometry after another."""

    config: BookConfig
    typesetter: Typesetter
    chapters: Sequence[Chapter]

    def with_gutter(self, hints: Hints, drawn: bool) -> tuple[Interior, bool]:
        """The interior with the gutter that its page count calls for, and whether it is tight."""
        config, printer = self.config, self.config.press
        pages, tight = 0, False
        while True:
            geometry = geometry_for(config.trim, printer, self.typesetter.style, pages, tight)
            interior = Interior(config, self.typesetter, geometry, self.chapters, hints, drawn)
            try:
                interior.lay_out()
            except TooLargeError as error:
                if tight:
                    raise self.needs_larger_trim(pages, error) from None
                tight = True
                continue
            if printer.gutter(interior.pages) <= printer.gutter(pages):
                return interior, tight
            pages = interior.pages

    def tightest_pages(self, trim: Trim, chapter: Chapter, pages: int) -> list[Page]:
        config = self.config
        typesetter = replace(self.typesetter, style=style_of(config, trim))
        frame = geometry_for(trim, config.press, typesetter.style, pages, tight=True).frame
        return chapter.pages(config, typesetter, frame, config.hints)

    def needs_larger_trim(self, pages: int, error: TooLargeError) -> InputError:
        config = self.config

        def holds_all(trim: Trim) -> bool:
            try:
                return all(self.tightest_pages(trim, each, pages) for each in self.chapters)
            except TooLargeError:
                return False

        def smallest(printer: Printer) -> Trim | None:
            width, height = config.trim.width, config.trim.height
            larger = [t for t in printer.trims if t.width > width or t.height > height]
            return next(filter(holds_all, sorted(larger, key=lambda t: t.width * t.height)), None)

        if trim := smallest(config.press):
            mend = f"`trim: {trim.name}` would do."
        elif trim := smallest(PRINTERS["none"]):
            mend = f"`trim: {trim.name}` with `printer: none` would do; or use a smaller puzzle."
        else:
            mend = "No trim would do; use a smaller puzzle."
        grid = f"a {error.puzzle.width}x{error.puzzle.height} {error.puzzle.kind}"
        type_size = " and large print" if config.large_print else ""
        cause = f"{grid} does not fit {config.trim.name} with cells of 6 mm{type_size}."
        return config.error("trim", f"{cause} {mend}")


def _can_be_made(section: Section) -> bool:
    """A size that cannot be made gets a better message than that it does not fit."""
    with suppress(InputError):
        if not section.source:
            check_recipe(section.recipe())
            return True
    return False


def _empty_chapter(section: Section) -> Chapter:
    recipe = section.recipe()
    puzzle = Puzzle(
        recipe.kind, recipe.width, recipe.height, ((None,) * recipe.width,) * recipe.height
    )
    return Chapter(section, "", [Numbered(1, Record(puzzle, difficulty=recipe.level))] * 6)


def _check_length(config: BookConfig, pages: int, qualifier: str) -> None:
    printer = config.press
    most = printer.most_pages(config.trim, config.paper)
    if most and pages > most:
        raise config.error(
            "sections",
            f"the book has {qualifier}{pages} pages, and {printer.name} binds at most {most} of"
            " this trim and paper. Lower a section's `count`, or raise its `per_page`.",
        )


def _report(config: BookConfig, interior: Interior, tight: bool) -> None:
    """Say what was put right without asking."""
    if tight:
        log.warning("the margins are the narrowest allowed, to keep cells of 6 mm")
    if not config.has("dividers") and any(section.picture for section in config.sections):
        log.warning("a section's picture goes on its divider, and those are left out")
    if interior.padding:
        press, notes = config.press, counted(interior.padding, "page")
        why = "The last sheet must be full"
        if interior.pages <= press.fewest_pages + 1:
            why = f"{press.name} needs {press.fewest_pages} pages"
        log.info("%s, so the book ends with %s for notes", why, notes)
    for chapter, most in zip(interior.chapters, interior.most_to_a_page, strict=True):
        asked = chapter.section.per_page or config.per_page
        if asked and most < min(asked, len(chapter.entries)):
            log.warning(
                "%s: %d to a page, not %d, so that the cells stay large enough",
                *(chapter.section.where() or chapter.title, most, asked),
            )
