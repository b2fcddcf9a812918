"""The list of commands.

Every command's module loads even for `--help`, so each imports the heavy parts of the package
(solvers, workers, pydantic, Typst) inside its function.
"""

import logging
from typing import Annotated

import typer

from nuripress.cli import (
    book,
    daily,
    explain,
    export,
    generate,
    hint,
    init,
    preview,
    repair,
    sheet,
    solve,
    stock,
    syndicate,
    verify,
)
from nuripress.cli.runtime import show_logs

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"nuripress {version('nuripress')}")
        raise typer.Exit


@app.callback()
def nuripress(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Log only problems.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Log details too.")] = False,
) -> None:
    """Make, prove and publish Nurikabe, its variants and Nurimeizu."""
    show_logs(logging.DEBUG if verbose else logging.WARNING if quiet else logging.INFO)


# In the order of `--help`.
app.command()(generate.generate)
app.command()(solve.solve)
app.command()(verify.verify)
app.command()(explain.explain)
app.command()(hint.hint)
app.command()(repair.repair)
app.command()(export.export)
app.command()(sheet.sheet)
app.command()(book.book)
app.command()(book.replace)
app.command()(preview.preview)
app.command()(daily.daily)
app.command()(daily.nightly)
app.add_typer(stock.app, name="stock")
app.command()(syndicate.syndicate)
app.command()(init.init)
