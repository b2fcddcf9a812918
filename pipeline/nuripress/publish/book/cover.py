"""The wrap-around cover."""

import io
import logging
from collections.abc import Sequence
from dataclasses import replace

from nuripress.publish.book import text_pages
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.printers import BLEED, PRINTERS, SHARP_PPI
from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.figures import answer_shape, clue_shape, marked_figure, puzzle_figure
from nuripress.publish.typeset.fitting import fit
from nuripress.publish.typeset.fonts import BOLD
from nuripress.publish.typeset.style import INCH, Frame, PrintStyle
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import WHITE, Answer, AnswerGrid, Puzzle, Record, answer_grids

log = logging.getLogger(__name__)

ART = "cover-art"
"""The name of the user's art among the templates."""

_LARGEST_SPINE_TYPE = 15.0


def cover_size(config: BookConfig, pages: int) -> Frame:
    """Back, spine and front, with bleed all round."""
    spine = PRINTERS[config.printer].spine(pages, config.paper)
    return Frame(2 * config.trim.width + spine + 2 * BLEED, config.trim.height + 2 * BLEED)


def cover_pdf(
    config: BookConfig, typesetter: Typesetter, records: Sequence[Record], pages: int
) -> bytes:
    """The cover of a book of `pages` that holds `records`."""
    typesetter = replace(typesetter, style=PrintStyle())
    cover, wording, trim = config.cover, typesetter.wording, config.trim
    spine = PRINTERS[config.printer].spine(pages, config.paper)
    facts = [
        wording.say("cover.count", count=len(records)) if len(records) > 1 else "",
        text_pages.level_span(wording, records)[0] if any(r.difficulty for r in records) else "",
        wording.say("cover.large_print") if config.large_print else "",
    ]
    data = {
        "title": config.title,
        "subtitle": config.subtitle,
        "author": config.author,
        "facts": [fact for fact in facts if fact],
        "back": text_pages.paragraphs(
            wording.say("cover.back") if cover.back is None else cover.back
        ),
        "kinds": list(dict.fromkeys(wording.kind(record.puzzle.kind) for record in records)),
        "trim": {"width": trim.width, "height": trim.height},
        "bleed": BLEED,
        "spine": spine,
        "spine_text": _spine_text(config, typesetter, pages, spine),
        "background": cover.background,
        "accent": cover.accent,
        "ink": cover.ink or _ink_on(cover.background),
        "accent_ink": _ink_on(cover.accent),
        "art": ART if cover.art else None,
        "lettering": cover.lettering,
        "hero": _hero(config, typesetter, records),
        "samples": _samples(config, typesetter, records),
    }
    if "back" in typesetter.measure("cover.typ", data):
        raise cover.error("back", "the back text would run into the barcode; shorten `cover.back`.")
    return typesetter.render("cover.typ", data)


def art_files(config: BookConfig) -> dict[str, bytes]:
    """The user's art for the templates, made opaque because printers refuse transparency."""
    if (path := config.cover.art) is None:
        return {}
    from PIL import Image, ImageOps  # Few books have art, and all would wait for it.

    try:
        with Image.open(path) as image:
            form, upright = image.format, ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "it is not a picture of a sensible size"
        raise config.cover.error(
            "art", f"cannot read {path}: {cause}. Give a PNG or JPEG."
        ) from None
    front = config.trim.width + BLEED, config.trim.height + 2 * BLEED
    wanted = [round(side / INCH * SHARP_PPI) for side in front]
    if upright.width < wanted[0] - 1 or upright.height < wanted[1] - 1:
        log.warning(
            "%s will print blurred: `cover.art` should be %dx%d pixels or more", path, *wanted
        )
    if form == "JPEG":
        return {ART: path.read_bytes()}
    flat, file = Image.new("RGB", upright.size, config.cover.background), io.BytesIO()
    flat.paste(upright, mask=upright)
    flat.save(file, "png", compress_level=1)
    return {ART: file.getvalue()}


def _ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#14181c" if 299 * red + 587 * green + 114 * blue > 140_000 else "#ffffff"


def _spine_text(
    config: BookConfig, typesetter: Typesetter, pages: int, spine: float
) -> Data | None:
    """The title and author if the spine has room for them, and else the title, or nothing."""
    printer, cover = PRINTERS[config.printer], config.cover
    # Accents and descenders reach beyond the type's size.
    largest = min(_LARGEST_SPINE_TYPE, (spine - 2 * printer.spine_clear) / 1.2)
    if pages < printer.spine_text_pages or largest < typesetter.style.smallest or cover.spine == "":
        if cover.spine:
            log.warning("the spine is too thin for text, so `cover.spine` is not printed")
        return None
    room = config.trim.height - 1.25 * INCH
    title = " ".join((cover.spine or config.title).split())
    for author in ("" if cover.spine else " ".join(config.author.split()), ""):
        size = min(largest, room / typesetter.fonts.width(f"{title}      {author}", 1, BOLD))
        if size >= typesetter.style.smallest:
            return {"title": title, "author": author, "size": size, "length": room}
    log.warning("the title is too long for the spine; give a shorter one as `cover.spine`")
    return None


def _hero(config: BookConfig, typesetter: Typesetter, records: Sequence[Record]) -> Data:
    """The puzzle that will look best on the front, solved only in one corner."""
    trim = config.trim
    side = min(0.7 * trim.width, 0.47 * (trim.height - 1.1 * INCH))
    choices = sorted(((r.puzzle, r.answer) for r in records if r.answer), key=_plainness)
    for puzzle, answer in (*choices, example(records[0].puzzle.kind)):
        shape = replace(answer_shape(typesetter, [puzzle]), grids=1)
        if plan := fit(shape, Frame(side, side), 0, side):
            grid = answer_grids(puzzle, answer)[0]
            figure = marked_figure(typesetter, grid.puzzle, [_begun(grid)], plan)
            return figure | {"pattern": grid.rows}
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


def _samples(config: BookConfig, typesetter: Typesetter, records: Sequence[Record]) -> list[Data]:
    """Up to two whole puzzles for the back, as unlike each other as the book allows."""
    side = min((config.trim.width - 1.1 * INCH) / 2 - 21, 0.25 * config.trim.height)
    figures: dict[tuple[str, int], Data] = {}
    for puzzle in (record.puzzle for record in records if not record.puzzle.words):
        if (puzzle.kind, puzzle.width) not in figures and (
            plan := fit(clue_shape(typesetter, [puzzle]), Frame(side, side), 0, side)
        ):
            figures[puzzle.kind, puzzle.width] = puzzle_figure(typesetter, puzzle, plan)
    found = list(figures.values())
    return found[:1] + sorted(found[1:], key=lambda each: each["kind"] == found[0]["kind"])[:1]
