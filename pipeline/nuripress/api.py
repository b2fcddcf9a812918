"""The functions of the public API.

Each imports what it needs when it is called, so importing the package costs little.
"""

import datetime
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any, cast

from nuripress.arguments import GivenPuzzle, GivenPuzzles, given_code, given_record, given_records
from nuripress.errors import InputError
from nuripress.puzzle import Answer, Book, Explanation, Hint, Level, Puzzle, Record, Solution


class _Unsaid(str):
    """A default that can be told from the same value given, which `needs` could not overrule."""


_USUAL_LEVEL = _Unsaid(Level.MEDIUM)


def generate(
    kind: str,
    size: int | str | tuple[int, int] | None = None,
    difficulty: str | None = _USUAL_LEVEL,
    *,
    count: int = 1,
    code: str | None = None,
    workers: int | None = 1,
    **theme: Any,
) -> list[Record]:
    """Make `count` different puzzles, each graded and proved: those that the command would.

    `size` is 10, "18x10" or (18, 10), and `difficulty` is medium unless `needs` sets it. `theme`
    takes the keys that a config does. Without a `code` one is drawn, and each record's `origin`
    holds it. `workers=None` uses all cores.
    """
    from nuripress.batch.options import PuzzleOptions
    from nuripress.batch.plan import new_code
    from nuripress.batch.run import check_run, make_records

    check_run(count, workers)
    level = None if difficulty is _USUAL_LEVEL else difficulty
    options = PuzzleOptions.from_flags(kind=kind, size=size, difficulty=level, **theme)
    code = new_code() if code is None else given_code(code)
    return list(make_records(options.recipe(), code, count, workers=workers))


def solve(puzzle: GivenPuzzle, *, max_steps: int | None = None) -> Solution:
    """Count a puzzle's answers, up to two. A string is a link, or the text of one puzzle."""
    given = puzzle.puzzle if isinstance(puzzle, Record) else puzzle
    return _solver()(given if isinstance(given, Puzzle) else given_record(puzzle).puzzle, max_steps)


@cache
def _solver() -> Callable[[Puzzle, int | None], Solution]:
    """Even the import of a loaded module would show in the time of a `solve`."""
    from nuripress.kinds.operations import solving

    return solving.solve


def explain(
    puzzle: GivenPuzzle,
    *,
    wording: str | PathLike[str] | None = None,
    language: str | None = None,
) -> Explanation:
    """Solve a puzzle by named techniques, and grade it if they finish."""
    from nuripress.kinds.operations import explaining
    from nuripress.wording.files import load_wording

    words, checked = load_wording(wording, language), given_record(puzzle).puzzle
    return words.retold(checked.kind, explaining.explain(checked))


def hint(
    puzzle: GivenPuzzle,
    progress: Answer | Sequence[Any] | None = None,
    *,
    wording: str | PathLike[str] | None = None,
    language: str | None = None,
) -> Hint:
    """From a solver's marks, either the wrong ones or the easiest next step.

    `progress` is a part-solved grid. Without it, that of the record or the text is taken.
    """
    from nuripress.kinds.operations import files, hinting
    from nuripress.wording.files import load_wording

    words, record = load_wording(wording, language), given_record(puzzle, paintings=True)
    if progress is not None:
        record = replace(record, progress=cast(Answer, progress))
    record = replace(record, progress=files.check_progress(record))
    return words.retold_hint(record.puzzle.kind, hinting.hint(record))


def repair(
    puzzle: Puzzle | Record | str, difficulty: str | None = None, *, count: int = 5
) -> list[Record]:
    """Up to `count` puzzles with one answer that differ least from this one, the best first.

    Each record's `extra["changes"]` lists its changes. If none is found, WorkError.
    """
    from nuripress.kinds.operations import repairing
    from nuripress.spellings import parse_level

    level = None if difficulty is None else parse_level(difficulty)
    return repairing.repair(given_record(puzzle), level, count)


def read(source: str | PathLike[str], *, kind: str | None = None) -> Iterator[Record]:
    """The puzzles in a file, a link or a text, as they are read. A bad one raises InputError.

    A string of several lines is a text. `kind` is that of typed grids without a header.
    """
    from nuripress.kinds.operations import files

    if not isinstance(source, str):
        return files.read_records(Path(source), kind)
    if "\n" in source or source.lstrip().startswith(("{", "[{")):
        return files.records_of(files.read_text(source, kind))
    return files.records_of(files.read_inputs([source], kind))


def write(
    puzzles: GivenPuzzles,
    path: str | PathLike[str],
    *,
    to: str | None = None,
    answer: bool = False,
    wording: str | PathLike[str] | None = None,
    language: str | None = None,
    fonts: str | PathLike[str] | None = None,
    font: str | None = None,
) -> None:
    """Write puzzles as the `export` command does. The file appears only when whole.

    `to` is the format, by default the one that the path's ending suggests. With `answer`, each
    puzzle is proved and its answer shown; one that fails raises WorkError.
    """
    from nuripress.publish import export as exports

    look = exports.ExportLook(answer, wording, language, fonts, font)
    form = exports.format_named(to or exports.format_of_file(Path(path)), answer=answer)
    out = exports.destination(fspath(path), form)
    if not exports.save(given_records(puzzles, answer), form, out, look):
        raise InputError(f"there are no puzzles to write to {out}")


def export(
    puzzles: GivenPuzzles,
    to: str,
    *,
    answer: bool = False,
    wording: str | PathLike[str] | None = None,
    language: str | None = None,
    fonts: str | PathLike[str] | None = None,
    font: str | None = None,
) -> str | bytes:
    """What `write` would put in a file: bytes for png and pdf, and otherwise text."""
    from nuripress.publish import export as exports

    look = exports.ExportLook(answer, wording, language, fonts, font)
    form, records = exports.format_named(to, answer=answer), list(given_records(puzzles, answer))
    if not records:
        raise InputError("there are no puzzles to export")
    if form.one_a_file and len(records) > 1:
        raise InputError(f"{to} holds one puzzle, not {len(records)}; export each in turn")
    data = b"".join(exports.stream(records, form, look))
    return data if form.binary else data.decode()


def build_book(
    config: str | PathLike[str] | Mapping[str, Any],
    out: str | PathLike[str],
    *,
    workers: int | None = 1,
    replace: Iterable[int] = (),
) -> Book:
    """Build the book that a YAML file or a dict of its keys describes, in the folder `out`.

    The numbers in `replace` get other puzzles, as with the command of that name.
    """
    from nuripress.publish.book import build

    source = config if isinstance(config, Mapping) else Path(config)
    return build.build_book(source, Path(out), workers=workers, replace=list(replace))


def build_sheet(
    puzzles: GivenPuzzles,
    out: str | PathLike[str],
    *,
    count: int | None = None,
    code: str | None = None,
    workers: int | None = 1,
    **options: Any,
) -> list[Path]:
    """Print class sheets of some puzzles, or of a kind that is named, and list the files.

    `options` are the flags of the `sheet` command. `names` may also be a list.
    """
    from nuripress.batch.options import PuzzleOptions
    from nuripress.formats.entries import InputEntry
    from nuripress.publish.sheet.build import SheetOptions, made_sheets, read_sheets

    keys = options.keys() & SheetOptions.model_fields.keys()
    look = SheetOptions.from_flags(**{key: options.pop(key) for key in keys})
    if isinstance(puzzles, str) and not set(puzzles) & set("/\n{"):
        wanted = PuzzleOptions.from_flags(kind=puzzles, **options)
        code = None if code is None else given_code(code)
        return made_sheets(wanted, code, count, look, Path(out), workers=workers)
    for key, value in (options | {"count": count, "code": code}).items():
        if value is not None:
            raise InputError(f"a sheet of given puzzles takes no {key}")
    numbered = enumerate(given_records(puzzles), 1)
    return read_sheets((InputEntry(f"puzzle {n}", one) for n, one in numbered), look, Path(out))


def build_daily(
    config: str | PathLike[str],
    out: str | PathLike[str],
    *,
    date: datetime.date | str | None = None,
    rebuild: bool = False,
) -> Path:
    """Bring the daily series in the folder `out` up to date, and give the folder to serve."""
    from nuripress.publish.daily.config import parse_date
    from nuripress.publish.daily.run import publish_daily

    day = date.date() if isinstance(date, datetime.datetime) else date
    today = None if day is None else parse_date(day)
    summary = publish_daily(Path(config), Path(out), today=today, rebuild=rebuild)
    logging.getLogger(__name__).info("%s", summary)
    return Path(out) / "public"
