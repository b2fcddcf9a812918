"""From a recipe, or from puzzles that were read, to the files of a set of sheets."""

import itertools
import logging
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from nuripress.atomic import write_together
from nuripress.batch.options import PuzzleOptions
from nuripress.batch.plan import new_code, normal_code
from nuripress.batch.run import RanDryError, check_run, make_records
from nuripress.errors import InputError
from nuripress.formats.config import ANY_CASE, ConfigModel
from nuripress.formats.entries import InputEntry
from nuripress.formats.notation import counted
from nuripress.formats.words import SEPARATORS, normal_words
from nuripress.publish.shared.proof import graded, proved
from nuripress.publish.sheet.names import normal_names, read_names
from nuripress.publish.sheet.spelling import MOST_WORDS, SpellingList
from nuripress.publish.typeset.cards import Numbered, TooLargeError
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.keys import Line, PerPage
from nuripress.publish.typeset.loose_pages import Leaf, LoosePages
from nuripress.publish.typeset.puzzle_pages import ARRAYS
from nuripress.publish.typeset.style import PAPERS, style_for
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Record
from nuripress.recipe import Recipe
from nuripress.wording.files import load_wording
from nuripress.wording.lines import Wording

log = logging.getLogger(__name__)

MOST_PUZZLES = 2000
_LONGEST_FLAG = 400


def _names(given: Any) -> tuple[str, ...]:
    if isinstance(given, str | PathLike):
        return read_names(Path(given))
    if isinstance(given, list | tuple) and all(isinstance(name, str) for name in given):
        return normal_names(given)
    raise InputError("give a file of names, or a list of them.")


class SheetOptions(ConfigModel):
    """How sheets look, whom they are for, and where their answers go."""

    per_page: PerPage | None = None
    paper: Annotated[Literal["a4", "a5", "letter"], ANY_CASE] = "a4"
    answers: Annotated[Literal["next", "end", "separate", "none"] | None, ANY_CASE] = None
    names: Annotated[tuple[str, ...], BeforeValidator(_names)] = ()
    title: Line = ""
    large_print: bool = False
    wording: Path | None = None
    language: str | None = None
    fonts: Path | None = None


def made_sheets(
    wanted: PuzzleOptions,
    code: str | None,
    count: int | None,
    options: SheetOptions,
    out: Path,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
) -> list[Path]:
    """Write the puzzles that `generate` gives for these options and code, and list the files.

    `count` is for each pupil, if there are any. A list of words that `generate` cannot use is
    split, and then it counts sets of puzzles that hold every word.
    """
    recipe, pupils = wanted.in_language(options.language).recipe(), len(options.names)
    if count is None:
        count = (options.per_page or 1) if pupils and not recipe.theme.all_words else 1
    total = count * (pupils or 1)
    _check_count(total)
    check_run(total, workers)
    typesetter = _typesetter(options, out)
    if code is None:
        code = new_code()
        log.info("Code: %s", code)
    wording, code = typesetter.wording, normal_code(code)
    small_print = _recipe_line(wording, recipe, code)
    typesetter.fonts.check([small_print])

    def make(part: Recipe) -> list[Record]:
        return list(make_records(part, code, total, workers=workers, scheduler=scheduler))

    try:
        records = make(recipe)
    except (InputError, RanDryError):
        short_words = normal_words(SEPARATORS.split(wording.say("sheet.short_words")))
        spelling = SpellingList(recipe, bool(wanted.size), short_words)
        _check_count(total * len(next(spelling.splits(), [recipe])))
        if (sets := spelling.sets(make)) is None:
            raise
        records = list(itertools.chain(*sets))
        small_print = _recipe_line(wording, recipe, code, with_size=spelling.keeps_size)
    _report_unused(recipe, records[: len(records) // (pupils or 1)])
    return _write(typesetter, records, options, small_print, out)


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
    _check_count(len(records))
    if needed := len(options.names) * (options.per_page or 1):
        if len(records) < needed:
            pupils = counted(len(options.names), "pupil")
            raise InputError(f"{needed} puzzles are needed for {pupils}, not {len(records)}.")
        if len(records) > needed:
            log.warning("the class needs only the first %d of the %d puzzles", needed, len(records))
    return _write(typesetter, records[: needed or None], options, "", out)


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_PUZZLES:
        raise InputError(f"sheets hold from 1 to {MOST_PUZZLES:,} puzzles, not {count:,}.")


def _typesetter(options: SheetOptions, out: Path) -> Typesetter:
    if out.suffix.casefold() != ".pdf":
        raise InputError(f"{out}: sheets go in a file that ends in .pdf.")
    style = style_for(PAPERS[options.paper][0], large_print=options.large_print, ink_saving=True)
    fonts = Fonts(options.fonts)
    fonts.check(options.names)
    return Typesetter(style, load_wording(options.wording, options.language), fonts)


def _recipe_line(wording: Wording, recipe: Recipe, code: str, with_size: bool = True) -> str:
    """All that makes the sheet again, spelt as the command takes it. A long list is cut short."""
    key = "sheet.recipe" if with_size else "sheet.recipe_any_size"
    size = f"{recipe.width}x{recipe.height}"
    line = wording.say(key, kind=recipe.kind, size=size, level=recipe.level.value, code=code)
    flags = (
        flag if len(flag) <= _LONGEST_FLAG else f"{flag[:_LONGEST_FLAG].rpartition(',')[0]},…"
        for flag in recipe.theme.flags()
    )
    return " · ".join([line, *flags])


def _report_unused(recipe: Recipe, records: Sequence[Record]) -> None:
    used = {word for record in records for word in record.puzzle.words or ()}
    words = recipe.theme.words or ()
    if len(words) <= MOST_WORDS and (unused := set(words) - used):
        log.info(
            "The puzzles leave out %d of the %d words; --all-words has every one appear.",
            *(len(unused), len(words)),
        )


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
    names = options.names or ("",)
    each = len(records) // len(names)
    entries = [Numbered(at + 1, record, names[at // each]) for at, record in enumerate(records)]
    try:
        puzzles = _puzzle_leaves(pages, entries, each, options)
    except TooLargeError as error:
        raise InputError(
            f"{error}; `export --to pdf` draws it on a page of its own size."
        ) from None
    most = max(len(leaf.entries) for leaf in puzzles)
    if most < min(options.per_page or 0, each):
        log.warning(
            "%d to a page, not %d, so that the cells stay large enough", most, options.per_page
        )
    files = {out: puzzles}
    answers = options.answers or ("end" if options.names else "next")
    if answers == "next":
        files[out] = [page for leaf in puzzles for page in (leaf, *pages.answers(leaf.entries))]
    elif answers == "end":
        files[out] = puzzles + pages.answers(entries)
    elif answers == "separate":
        files[out.with_stem(f"{out.stem}-answers")] = pages.answers(entries)
    write_together({path: pages.pdf(leaves) for path, leaves in files.items()})
    return list(files)


def _puzzle_leaves(
    pages: LoosePages, entries: Sequence[Numbered], each: int, options: SheetOptions
) -> list[Leaf]:
    if not options.names:
        return pages.puzzles(entries, options.per_page)
    per_page = options.per_page or min((most for most in ARRAYS if most >= each), default=None)
    leaves = [
        leaf
        for first in range(0, len(entries), each)
        for leaf in pages.pupils_sheet(entries[first : first + each], per_page)
    ]
    log.info(
        "%s, with %s each, on %s.",
        *map(counted, (len(options.names), each, len(leaves)), ("pupil", "puzzle", "page")),
    )
    return leaves
