"""Make, prove and publish Nurikabe, its variants and Nurimeizu.

What this module exports is the whole public API. Each function imports what it needs when it is
called, so importing the package costs little.
"""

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
    "explain",
    "generate",
    "hint",
    "read",
    "solve",
    "write",
]


def generate(
    kind: str,
    size: int | str | tuple[int, int] | None = None,
    difficulty: str | None = None,
    *,
    count: int = 1,
    code: str | None = None,
    workers: int | None = 1,
    **theme: Any,
) -> list[Record]:
    """Make `count` different puzzles, each graded and proved: those that the command would.

    `size` is 10, "18x10" or (18, 10), and `difficulty` is medium unless `needs` sets it. `theme`
    takes the keys that a config does. Without a `code`
    one is drawn, and each record's `origin` holds it. `workers=None` uses all cores.
    """
    from nuripress.batch.options import PuzzleOptions
    from nuripress.batch.plan import new_code
    from nuripress.batch.run import check_run, make_records

    check_run(count, workers)
    options = PuzzleOptions.from_flags(kind=kind, size=size, difficulty=difficulty, **theme)
    code = new_code() if code is None else code
    if not isinstance(code, str):
        raise InputError(f"a code is text; write it in quotes, as '{code}'")
    return list(make_records(options.recipe(), code, count, workers=workers))


def solve(puzzle: Puzzle | Record | str, *, max_steps: int | None = None) -> Solution:
    """Count a puzzle's answers, up to two. A string is a link, or the text of one puzzle."""
    from nuripress.kinds.operations import solving

    return solving.solve(_record(puzzle).puzzle, max_steps)


def explain(
    puzzle: Puzzle | Record | str,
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
    puzzle: Puzzle | Record | str,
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
    puzzles: Puzzle | Record | Iterable[Puzzle | Record],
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
    from nuripress.kinds.operations import files
    from nuripress.publish import export

    look = export.Look(answer, wording, language, fonts, font)
    form = export.format_named(to or export.format_of_file(Path(path)), answer=answer)
    out = export.destination(fspath(path), form)
    given = [puzzles] if isinstance(puzzles, Puzzle | Record | str) else puzzles
    # The round trip refuses a record that could not be read back.
    records = (files.record_from_json(files.record_to_json(_record(one))) for one in given)
    if export.save(_answered(records) if answer else records, form, out, look) is None:
        raise InputError(f"there are no puzzles to write to {out}")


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


def _record(given: Puzzle | Record | str, *, paintings: bool = False) -> Record:
    from nuripress.kinds.operations import files

    if isinstance(given, str):
        first, *others = files.records_of(files.read_text(given, paintings=paintings))
        if others:
            raise InputError(f"the text holds {len(others) + 1} puzzles; take each from read()")
        return first
    if isinstance(given, Record):
        return replace(given, puzzle=files.check_puzzle(given.puzzle))
    if isinstance(given, Puzzle):
        return Record(files.check_puzzle(given))
    raise TypeError(f"expected a Puzzle, a Record or a link, not {type(given).__name__}")


def _answered(records: Iterable[Record]) -> Iterator[Record]:
    from nuripress.batch.inspection import answered

    for number, record in enumerate(records, 1):
        if isinstance(result := answered(record), str):
            raise WorkError(f"puzzle {number} cannot be written with its answer: {result}")
        yield result
