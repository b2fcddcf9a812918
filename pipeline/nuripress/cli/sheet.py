"""`nuripress sheet`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from nuripress.cli import inputs
from nuripress.cli import recipe_flags as flags
from nuripress.errors import InputError
from nuripress.kinds.operations.files import read_inputs
from nuripress.recipe import flag_of
from nuripress.shell import with_wildcards

_KIND = typer.Argument(metavar="[KIND]", help="The kind to make; with --from, that of typed grids.")
_FROM = Option(
    "--from",
    metavar="INPUT",
    callback=with_wildcards,
    help="Print these puzzles, and make none. May repeat.",
)
_PER_PAGE = Option(metavar="N", help="1, 2, 4 or 6.  [default: as many as stay roomy]")
_NAMES = Option(metavar="FILE", help="Pupils' names, one a line. Each gets a sheet of their own.")
_ANSWERS = Option(
    metavar="WHERE",
    help="next (after each page), end, separate (in FILE-answers.pdf) or none."
    "  [default: next; with --names, end]",
)


@flags.with_recipe_flags
def sheet(
    context: typer.Context,
    out: Annotated[Path, Option(metavar="FILE.pdf", help="The PDF to write.")],
    kind: Annotated[str | None, _KIND] = None,
    source: Annotated[list[str] | None, _FROM] = None,
    count: Annotated[
        int | None, Option(metavar="N", help="How many puzzles, or for each pupil.  [default: 1]")
    ] = None,
    code: flags.Code = None,
    per_page: Annotated[int | None, _PER_PAGE] = None,
    paper: Annotated[str, Option(metavar="a4|a5|letter", help="The paper's size.")] = "a4",
    answers: Annotated[str | None, _ANSWERS] = None,
    names: Annotated[Path | None, _NAMES] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="A heading of your own.")] = None,
    large_print: Annotated[bool, Option("--large-print", help="Type of 16 pt or more.")] = False,
    wording: inputs.WordingFile = None,
    language: inputs.Language = None,
    fonts: inputs.FontFolder = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    force: Annotated[bool, Option("--force", hidden=True)] = False,
    **options: Any,
) -> None:
    """Print puzzles for a class: with rules, an example, and lines for a name and the date."""
    from nuripress.batch.options import PuzzleOptions
    from nuripress.publish.sheet.build import SheetOptions, made_sheets, read_sheets

    given = context.params
    look = SheetOptions.from_flags(**{key: given[key] for key in SheetOptions.model_fields})
    if source:
        for key, value in (options | {"count": count, "code": code}).items():
            if value not in (None, False):
                raise InputError(f"--from makes no puzzles, so leave out {flag_of(key)}.")
        files = read_sheets(read_inputs(source, kind), look, out)
    elif kind is None:
        raise InputError("give a KIND to make, or puzzles to print with --from.")
    else:
        wanted = PuzzleOptions.from_flags(kind=kind, **options)
        files = made_sheets(wanted, code, count, look, out, workers=workers, scheduler=scheduler)
    print(*files, sep="\n")
