"""The wrap-around cover."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from nuripress.publish.book import text_pages
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.cover_art import ART, LIGHT, ink_on, inks_on_art
from nuripress.publish.book.cover_shape import drawn_shape
from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.figures import answer_shape, clue_shape, marked_figure, puzzle_figure
from nuripress.publish.typeset.fitting import fit
from nuripress.publish.typeset.fonts import BOLD
from nuripress.publish.typeset.style import INCH, Frame, PrintStyle
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import WHITE, Answer, AnswerGrid, Puzzle, Record, answer_grids

log = logging.getLogger(__name__)

_LARGEST_SPINE_TYPE = 15.0


def cover_pdf(
    config: BookConfig, typesetter: Typesetter, records: Sequence[Record], pages: int
) -> bytes:
    """The cover of a book of `pages` that holds `records`.

    While a printer's figures are lacking it has no spine, and is good only for its front.
    """
    typesetter = replace(typesetter, style=PrintStyle())
    cover, wording, shape = config.cover, typesetter.wording, drawn_shape(config, pages)
    hero, puzzle = _hero(config, typesetter, records)
    _warn_of_unused(config, typesetter)
    # An office printer cannot reach the paper's edge, and a dark sheet drains its toner.
    plain = config.binding == "booklet" and not cover.model_fields_set & {"background", "ink"}
    background = LIGHT if plain else cover.background
    facts = [
        wording.say("cover.count", count=len(records)) if len(records) > 1 else "",
        text_pages.level_span(wording, records)[0] if any(r.difficulty for r in records) else "",
        wording.say("cover.large_print") if config.large_print else "",
    ]
    is_whole = config.has("rules") and config.has("answers")
    back = wording.say("cover.back" if is_whole else "cover.short_back")
    data = {
        "title": config.title,
        "subtitle": config.subtitle,
        "author": config.author,
        "series": text_pages.series_line(config, wording),
        "publisher": config.publisher,
        "facts": [fact for fact in facts if fact],
        "back": text_pages.paragraphs(back if cover.back is None else cover.back),
        "kinds": list(dict.fromkeys(wording.kind(record.puzzle.kind) for record in records)),
        "trim": {"width": shape.panel.width, "height": shape.panel.height},
        "bleed": shape.bleed,
        "hinge": shape.hinge,
        "spine": shape.spine,
        "spine_text": _spine_text(config, typesetter, pages, shape.spine) if shape.spine else None,
        "barcode": config.binding != "booklet",
        "background": background,
        "accent": cover.accent,
        "ink": cover.ink or ink_on(background),
        "accent_ink": ink_on(cover.accent),
        "art": ART if cover.art else None,
        "wrap": cover.wrap,
        "on_art": inks_on_art(config, typesetter.own_files[ART], shape) if cover.art else {},
        "lettering": cover.lettering,
        "hero": hero,
        "samples": _samples(config, typesetter, records, None if cover.art else puzzle),
    }
    if config.binding != "tablet" and "back" in typesetter.measure("cover.typ", data):
        raise cover.error("back", "the back text would run into the barcode; shorten `cover.back`.")
    return typesetter.render("cover.typ", data)


def _warn_of_unused(config: BookConfig, typesetter: Typesetter) -> None:
    """A user's copy of the template may be older than a key."""
    if template := typesetter.own_files.get("cover.typ"):
        given = {"series": config.series or config.volume, "publisher": config.publisher}
        given["wrap"] = "yes" if config.cover.wrap else ""
        for name, value in given.items():
            if value and f"data.{name}".encode() not in template:
                log.warning("your own cover.typ does not use data.%s; ours shows how", name)


def _spine_text(
    config: BookConfig, typesetter: Typesetter, pages: int, spine: float
) -> Data | None:
    """The title, with as much of the series, author and publisher as the spine has room for."""
    printer, cover = config.press, config.cover
    # Accents and descenders reach beyond the type's size.
    largest = min(_LARGEST_SPINE_TYPE, (spine - 2 * printer.spine_clear) / 1.2)
    if pages < printer.spine_text_pages or largest < typesetter.style.smallest or cover.spine == "":
        if cover.spine:
            advice = "the spine is too thin for text, so `cover.spine` is not printed"
            log.warning(cover.placed("spine", advice))
        return None
    room = config.trim.height - 1.25 * INCH
    title = " ".join((cover.spine or config.title).split())
    series, volume = text_pages.series_line(config, typesetter.wording), config.volume
    choices = [
        (series, config.author, config.publisher),
        (volume, config.author, config.publisher),
        (volume, config.author, ""),
        (volume, "", ""),
    ]
    for choice in [*([] if cover.spine else choices), ("", "", "")]:
        parts = [" ".join(part.split()) for part in choice]
        line = "      ".join(filter(None, (title, *parts)))
        size = min(largest, room / typesetter.fonts.width(line, 1, BOLD))
        if size >= typesetter.style.smallest:
            words = dict(zip(("series", "author", "publisher"), parts, strict=True))
            return {"title": title, **words, "size": size, "length": room}
    advice = "the title is too long for the spine; give a shorter one as `cover.spine`"
    log.warning(cover.placed("spine", advice) if cover.spine else config.placed("title", advice))
    return None


def _hero(
    config: BookConfig, typesetter: Typesetter, records: Sequence[Record]
) -> tuple[Data, Puzzle]:
    """The puzzle that will look best on the front, solved only in one corner."""
    trim = config.trim
    share = 0.47 - 0.05 * bool(config.series or config.volume) - 0.03 * bool(config.publisher)
    side = min(0.7 * trim.width, share * (trim.height - 1.1 * INCH))
    choices = sorted(((r.puzzle, r.answer) for r in records if r.answer), key=_plainness)
    spare = example(records[0].puzzle.kind, typesetter.wording.language)
    for puzzle, answer in (*choices, spare):
        shape = replace(answer_shape(typesetter, [puzzle]), grids=1)
        if plan := fit(shape, Frame(side, side), 0, side):
            grid = answer_grids(puzzle, answer)[0]
            figure = marked_figure(typesetter, grid.puzzle, [_begun(grid)], plan)
            return figure | {"pattern": grid.rows}, puzzle
    raise config.error("trim", "the cover has no room for a puzzle; use a larger trim.")


def _plainness(choice: tuple[Puzzle, Answer]) -> tuple[int, int]:
    puzzle = choice[0]
    clues = sum(1 for _ in puzzle.given())
    crowded = 2 * clues > puzzle.width * puzzle.height
    busy = bool(puzzle.rooms or puzzle.words or crowded or len(answer_grids(*choice)) > 1)
    return 6 * busy + abs(puzzle.width - 9) + abs(puzzle.height - 9), -clues


def _begun(grid: AnswerGrid) -> AnswerGrid:
    """A grid painted above a line from near its bottom left corner to near its top right."""
    width, height = grid.puzzle.width, grid.puzzle.height
    shown = (max(0, round(width * (0.9 - row / height))) for row in range(height))
    rows = (line[:end].ljust(width, WHITE) for line, end in zip(grid.rows, shown, strict=True))
    return grid._replace(rows=tuple(rows))


def _samples(
    config: BookConfig, typesetter: Typesetter, records: Sequence[Record], hero: Puzzle | None
) -> list[Data]:
    """Up to two whole puzzles for the back, other than the front's, and unlike if they can be."""
    side = min((config.trim.width - 1.3 * INCH) / 2 - 21, 0.25 * config.trim.height)
    sorts: dict[tuple[str, int], list[Data]] = {}
    for puzzle in (record.puzzle for record in records if not record.puzzle.words):
        alike = sorts.setdefault((puzzle.kind, puzzle.width), [])
        if (
            len(alike) < 2
            and puzzle != hero
            and (plan := fit(clue_shape(typesetter, [puzzle]), Frame(side, side), 0, side))
        ):
            alike.append(puzzle_figure(typesetter, puzzle, plan))
    found = [figure for at in (0, 1) for alike in sorts.values() for figure in alike[at : at + 1]]
    return found[:1] + sorted(found[1:], key=lambda each: each["kind"] == found[0]["kind"])[:1]
