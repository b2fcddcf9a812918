"""Class sheets: puzzles under their rules, with lines for a name and the date."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator

from nuripress.atomic import write_together
from nuripress.batch.plan import new_code, normal_code
from nuripress.batch.run import make_records
from nuripress.errors import InputError
from nuripress.formats.config import ConfigModel
from nuripress.formats.entries import InputEntry
from nuripress.publish.shared.proof import graded, proved
from nuripress.publish.typeset.cards import Numbered, TooLargeError
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.keys import Line, PerPage, folded
from nuripress.publish.typeset.loose_pages import Leaf, LoosePages
from nuripress.publish.typeset.plain_pdf import Paper
from nuripress.publish.typeset.style import PAPERS, style_for
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Record
from nuripress.recipe import Recipe
from nuripress.wording.files import load_wording
from nuripress.wording.lines import Wording

log = logging.getLogger(__name__)

MOST_PUZZLES = 2000


class SheetOptions(ConfigModel):
    """How sheets look, and where their answers go."""

    per_page: PerPage | None = None
    paper: Annotated[Paper, BeforeValidator(folded)] = "a4"
    answers: Annotated[Literal["next", "end", "separate", "none"], BeforeValidator(folded)] = "next"
    title: Line = ""
    large_print: bool = False
    wording: Path | None = None
    language: str | None = None
    fonts: Path | None = None


def made_sheets(
    recipe: Recipe,
    code: str | None,
    count: int,
    options: SheetOptions,
    out: Path,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
) -> list[Path]:
    """Write the puzzles that `generate` gives for this recipe and code, and list the files."""
    if not 1 <= count <= MOST_PUZZLES:
        raise InputError(f"sheets hold from 1 to {MOST_PUZZLES:,} puzzles, not {count:,}.")
    typesetter = _typesetter(options, out)
    if code is None:
        code = new_code()
        log.info("Code: %s", code)
    small_print = _recipe_line(typesetter.wording, recipe, normal_code(code))
    typesetter.fonts.check([small_print])
    records = make_records(recipe, code, count, workers=workers, scheduler=scheduler)
    return _write(typesetter, list(records), options, small_print, out)


def read_sheets(inputs: Iterable[InputEntry], options: SheetOptions, out: Path) -> list[Path]:
    """Write puzzles that were read, each proved first, and list the files.

    Their origin is not printed: a book's or a feed's code would give away its other puzzles.
    """
    typesetter = _typesetter(options, out)
    records: list[Record] = []
    for entry in inputs:
        if entry.record is None:
            raise InputError(entry.error)
        if len(records) == MOST_PUZZLES:
            raise InputError(f"{entry.place}: sheets hold at most {MOST_PUZZLES:,} puzzles.")
        record = proved(entry.record, entry.place)
        records.append(record if record.difficulty else graded(record))
    return _write(typesetter, records, options, "", out)


def _typesetter(options: SheetOptions, out: Path) -> Typesetter:
    if out.suffix.casefold() != ".pdf":
        raise InputError(f"{out}: sheets go in a file that ends in .pdf.")
    style = style_for(PAPERS[options.paper][0], large_print=options.large_print, ink_saving=True)
    return Typesetter(style, load_wording(options.wording, options.language), Fonts(options.fonts))


def _recipe_line(wording: Wording, recipe: Recipe, code: str) -> str:
    """All that makes the sheet again, spelt as the command takes it."""
    size = f"{recipe.width}x{recipe.height}"
    line = wording.say(
        "sheet.recipe", kind=recipe.kind, size=size, level=recipe.level.value, code=code
    )
    return " · ".join([line, *recipe.theme.flags()])


def _write(
    typesetter: Typesetter,
    records: Sequence[Record],
    options: SheetOptions,
    small_print: str,
    out: Path,
) -> list[Path]:
    kind, *others = {typesetter.wording.kind(record.puzzle.kind) for record in records}
    title = options.title or (typesetter.wording.say("sheet.mixed") if others else kind)
    pages = LoosePages(typesetter, options.paper, title, "", small_print, len(records) > 1, True)
    entries = [Numbered(number, record) for number, record in enumerate(records, 1)]
    try:
        puzzles = pages.puzzles(entries, options.per_page)
    except TooLargeError as error:
        raise InputError(
            f"{error}; `export --to pdf` draws it on a page of its own size."
        ) from None
    most = max(len(leaf.entries) for leaf in puzzles)
    if most < min(options.per_page or 0, len(entries)):
        log.warning(
            "%d to a page, not %d, so that the cells stay large enough", most, options.per_page
        )
    files = {out: puzzles}
    if options.answers == "next":
        files[out] = [each for leaf in puzzles for each in _with_answers(pages, leaf)]
    elif options.answers == "end":
        files[out] = puzzles + pages.answers(entries)
    elif options.answers == "separate":
        files[out.with_stem(f"{out.stem}-answers")] = pages.answers(entries)
    write_together({path: pages.pdf(leaves) for path, leaves in files.items()})
    return list(files)


def _with_answers(pages: LoosePages, leaf: Leaf) -> list[Leaf]:
    return [leaf, *pages.answers(leaf.entries)] if leaf.entries else [leaf]
