"""`nuripress book` and `nuripress replace`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from nuripress.cli import recipe_flags as flags
from nuripress.formats.notation import counted
from nuripress.puzzle import Book

log = logging.getLogger(__name__)

_OUT = typer.Option(
    metavar="DIR",
    help="Where the book and its stored puzzles go.  [default: output/ and the config's name]",
)
_SORT = typer.Option("--sort", help="Sort by score again the sections that `replace` has fixed.")

Config = Annotated[Path, typer.Argument(metavar="CONFIG", help="The book's YAML file.")]
Out = Annotated[Path | None, _OUT]


def book(
    config: Config,
    out: Out = None,
    workers: flags.Workers = None,
    sort: Annotated[bool, _SORT] = False,
) -> None:
    """Build a book: its interior and cover for the printer, a PDF for screens, and its editions.

    A rebuild reuses the puzzles stored in DIR/puzzles.json.
    """
    from nuripress.publish.book.build import build_book

    _report(build_book(config, folder_for(config, out), workers=workers, sort=sort))


def replace(
    config: Config,
    numbers: Annotated[
        list[int], typer.Argument(metavar="NUMBER...", help="As printed in the last build.")
    ],
    out: Out = None,
    workers: flags.Workers = None,
) -> None:
    """Give numbers of a book other puzzles of about their score, and build it again.

    No other number changes. The old puzzles are set aside, and never return.
    """
    from nuripress.publish.book.build import build_book

    _report(build_book(config, folder_for(config, out), workers=workers, replace=numbers))


def folder_for(config: Path, out: Path | None) -> Path:
    return out or Path("output") / config.stem


def _report(built: Book) -> None:
    log.info("%s on %d pages.", counted(built.puzzles, "puzzle"), built.pages)
    print(*built.files, sep="\n")
