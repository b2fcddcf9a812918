"""`nuripress book`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from nuripress.cli import recipe_flags as flags
from nuripress.formats.notation import counted

log = logging.getLogger(__name__)

_OUT = typer.Option(
    metavar="DIR",
    help="Where the book and its stored puzzles go.  [default: output/ and the config's name]",
    show_default=False,
)


def book(
    config: Annotated[Path, typer.Argument(metavar="CONFIG", help="The book's YAML file.")],
    out: Annotated[Path | None, _OUT] = None,
    workers: flags.Workers = None,
) -> None:
    """Build a book: its interior and cover for the printer, and a PDF for screens.

    A rebuild reuses the puzzles stored in DIR/puzzles.json.
    """
    from nuripress.publish.book.build import build_book

    folder = out or Path("output") / config.stem
    built = build_book(config, folder, workers=workers)
    log.info("%s on %d pages.", counted(built.puzzles, "puzzle"), built.pages)
    print(built.interior, built.cover, built.screen, built.store, sep="\n")
