"""Make, prove and publish Nurikabe, its variants and Nurimeizu.

What this module exports is the whole public API. Each function imports what it needs when it is
called, so importing the package costs little.
"""

import datetime
import json
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any, cast

from nuripress.errors import InputError, NuripressError, WorkError
from nuripress.puzzle import (
    Answer,
    Book,
    Contradiction,
    Deduction,
    Drawable,
    Explanation,
    Half,
    Hint,
    HintStatus,
    Level,
    Origin,
    Puzzle,
    Record,
    Solution,
    Verdict,
)

__all__ = [
    "Book",
    "Contradiction",
    "Deduction",
    "Explanation",
    "Half",
    "Hint",
    "HintStatus",
    "InputError",
    "Level",
    "NuripressError",
    "Origin",
    "Puzzle",
    "Record",
    "Solution",
    "Verdict",
    "WorkError",
    "build_book",
    "build_daily",
    "build_sheet",
    "explain",
    "export",
    "generate",
    "hint",
    "read",
    "repair",
    "solve",
    "write",
]

_Given = Puzzle | Record | str | Mapping[str, Any] | Sequence[str] | Sequence[Sequence[Any]]
"""One puzzle: also as a link or a text, as a record's dict, or as its rows."""
_Several = Puzzle | Record | str | Mapping[str, Any] | Iterable[_Given]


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
    code = new_code() if code is None else _code(code)
    return list(make_records(options.recipe(), code, count, workers=workers))


def solve(puzzle: _Given, *, max_steps: int | None = None) -> Solution:
    """Count a puzzle's answers, up to two. A string is a link, or the text of one puzzle."""
    from nuripress.kinds.operations import solving

    given = puzzle.puzzle if isinstance(puzzle, Record) else puzzle
    return solving.solve(given if isinstance(given, Puzzle) else _record(puzzle).puzzle, max_steps)


def explain(
    puzzle: _Given,
    *,
    wording: str | PathLike[str] | None = None,
    language: str | None = None,
) -> Explanation:
    """Solve a puzzle by named techniques, and grade it if they finish."""
    from nuripress.kinds.operations import explaining
    from nuripress.wording.files import load_wording

    words, checked = load_wording(wording, language), _record(puzzle).puzzle
    return words.retold(checked.kind, explaining.explain(checked))


def hint(
    puzzle: _Given,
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

    words, record = load_wording(wording, language), _record(puzzle, paintings=True)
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
    return repairing.repair(_record(puzzle), level, count)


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
    puzzles: _Several,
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

    look = exports.Look(answer, wording, language, fonts, font)
    form = exports.format_named(to or exports.format_of_file(Path(path)), answer=answer)
    out = exports.destination(fspath(path), form)
    if exports.save(_records(puzzles, answer), form, out, look) is None:
        raise InputError(f"there are no puzzles to write to {out}")


def export(
    puzzles: _Several,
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

    look = exports.Look(answer, wording, language, fonts, font)
    form, records = exports.format_named(to, answer=answer), list(_records(puzzles, answer))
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
    puzzles: _Several,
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
        code = None if code is None else _code(code)
        return made_sheets(wanted, code, count, look, Path(out), workers=workers)
    for key, value in (options | {"count": count, "code": code}).items():
        if value is not None:
            raise InputError(f"a sheet of given puzzles takes no {key}")
    numbered = enumerate(_records(puzzles), 1)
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


def _code(code: object) -> str:
    if not isinstance(code, str):
        raise InputError(f"a code is text; write it in quotes, as '{code}'")
    return code


def _records(puzzles: _Several, answer: bool = False) -> Iterator[Record]:
    from nuripress.kinds.operations import files

    given = [puzzles] if isinstance(puzzles, Puzzle | Record | str | Mapping) else puzzles
    # The round trip refuses a record that could not be read back.
    records = (files.record_from_json(files.record_to_json(_record(one))) for one in given)
    return _answered(records) if answer else records


def _record(given: _Given, *, paintings: bool = False) -> Record:
    from nuripress.kinds.operations import files

    if isinstance(given, Mapping | list | tuple):
        given = _as_text(given)
    if isinstance(given, str):
        first, *others = files.records_of(files.read_text(given, paintings=paintings))
        if others:
            raise InputError(f"the text holds {len(others) + 1} puzzles; take each from read()")
        return first
    if isinstance(given, Record):
        return replace(given, puzzle=files.check_puzzle(given.puzzle))
    if isinstance(given, Puzzle):
        return Record(files.check_puzzle(given))
    raise TypeError(
        f"expected a Puzzle, a Record, a link, a dict or rows, not {type(given).__name__}"
    )


def _as_text(given: Mapping[str, Any] | Sequence[Any]) -> str:
    """A dict or rows as a file would hold them, so that the same reader checks them."""
    if not isinstance(given, Mapping) and all(isinstance(row, str) for row in given):
        return "\n".join(given)
    try:
        return json.dumps(dict(given) if isinstance(given, Mapping) else given)
    except (TypeError, ValueError) as error:
        raise InputError(f"a puzzle holds text, numbers, None and lists: {error}") from None


def _answered(records: Iterable[Record]) -> Iterator[Record]:
    from nuripress.batch.inspection import answered

    for number, record in enumerate(records, 1):
        if isinstance(result := answered(record), str):
            raise WorkError(f"puzzle {number} cannot be written with its answer: {result}")
        yield result


def _display() -> Any:
    from nuripress import display

    return display


Drawable.display = _display
