"""The list of commands.

Every command's module loads for `--help`, so each imports the heavy parts of the package (solvers,
workers, pydantic, Typst) inside its function.
"""

import logging
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated

import typer

from nuripress.cli.runtime import show_logs

_COMMANDS = (
    *("generate", "solve", "verify", "explain", "hint", "repair", "export"),
    *("sheet", "book", "replace", "preview", "daily", "nightly", "stock", "syndicate", "init"),
)
"""In the order of `--help`. Each is in the module of its name, unless it is among these."""
_MODULES = {"replace": "book", "nightly": "daily"}
_LOG_FLAGS = ("--quiet", "-q", "--verbose", "-v")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"nuripress {version('nuripress')}")
        raise typer.Exit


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


def app_for(arguments: Sequence[str] = ()) -> typer.Typer:
    """With just the command that is called, if one is, as it is slow to load and build them all."""
    app = typer.Typer(
        callback=nuripress,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    called = next((word for word in arguments if word not in _LOG_FLAGS), "")
    for name in [called] if called in _COMMANDS else _COMMANDS:
        command = resolve_name(f"nuripress.cli.{_MODULES.get(name, name)}:{name}")
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command()(command)
    return app
