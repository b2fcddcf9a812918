"""`nuripress generate`."""

import logging
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from nuripress.cli import recipe_flags as flags
from nuripress.cli.drawing import draw
from nuripress.formats.notation import counted
from nuripress.kinds.operations.files import link
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.puzzle import Record
from nuripress.recipe import Recipe
from nuripress.wording.lines import english

log = logging.getLogger(__name__)

_KIND = typer.Argument(metavar="KIND", help=f"{', '.join(kind.name for kind in KINDS)}.")
_OUT = typer.Option(metavar="FILE", help="A .jsonl or .json file. The same call resumes it.")


@flags.with_recipe_flags
def generate(
    kind: Annotated[str, _KIND],
    count: flags.Count = 1,
    code: flags.Code = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    out: Annotated[Path | None, _OUT] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace what FILE holds.")] = False,
    answer: Annotated[bool, typer.Option("--answer", help="Draw the answers too.")] = False,
    **options: Any,
) -> None:
    """Make puzzles, each proved to have one answer.

    Without --out, a terminal gets drawings and a pipe gets JSON Lines.
    """
    from nuripress.batch.options import PuzzleOptions
    from nuripress.batch.run import check_run

    recipe = PuzzleOptions.from_flags(kind=kind, **options).recipe()
    check_run(count, workers)
    if out is None or str(out) == "-":
        if force:
            log.warning("--force has no effect without a file to replace; give --out FILE.")
        _print(recipe, code, count, workers, scheduler, answer)
    elif out.is_char_device() or out.is_fifo():
        with out.open("w", encoding="utf-8", newline="\n") as stream, redirect_stdout(stream):
            _print(recipe, code, count, workers, scheduler, answer)
    else:
        _write(out, recipe, code, count, workers, scheduler, force)


def _print(
    recipe: Recipe,
    code: str | None,
    count: int,
    workers: int | None,
    scheduler: str | None,
    answer: bool,
) -> None:
    from nuripress.batch.plan import DrawPlan, new_code, normal_code
    from nuripress.batch.run import Run, as_record, title_of
    from nuripress.batch.store import as_line

    run = Run(DrawPlan(recipe, new_code() if code is None else normal_code(code)))
    if sys.stdout.isatty():
        for record in run.up_to(count, as_record, workers, scheduler):
            place = f", {run.kept:,} of {count:,}" if count > 1 else ""
            gap = "\n" if run.kept > 1 else ""
            print(f"{gap}{title_of(recipe)}{place}\n{_drawing(record, answer)}")
        return
    if code is None:
        log.info("Code: %s", run.plan.code)
    for line in run.up_to(count, as_line, workers, scheduler):
        print(line.decode(), end="", flush=True)


def _write(
    out: Path,
    recipe: Recipe,
    code: str | None,
    count: int,
    workers: int | None,
    scheduler: str | None,
    force: bool,
) -> None:
    from nuripress.batch.store import file_run

    with (
        file_run(out, recipe, code, force=force) as run,
        closing(run.fill(count, workers, scheduler)) as progress,
    ):
        if (done := next(progress, None)) is None:
            return
        try:
            if code is None:
                log.info("Code: %s", run.code)
            for kept in progress:
                done = kept
        except KeyboardInterrupt:
            log.info("Stopped at %s of %s. The same command goes on.", f"{done:,}", f"{count:,}")
            raise
    log.info("Wrote %s to %s.", counted(count, "puzzle"), out)


def _drawing(record: Record, with_answer: bool) -> str:
    assert record.answer is not None and record.origin is not None
    puzzle = record.puzzle
    lines = [
        draw(puzzle),
        draw(puzzle, record.answer) if with_answer else None,
        english().render(kind_named(puzzle.kind).rules.summary(puzzle, record.answer)),
        f"Code: {record.origin.code}",
        link(puzzle),
    ]
    return "\n".join(filter(None, lines))
