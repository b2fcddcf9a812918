"""`nuripress replace`."""

from typing import Annotated

import typer

from nuripress.cli import recipe_flags as flags
from nuripress.cli.book import Config, Out, folder_for, report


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

    report(build_book(config, folder_for(config, out), workers=workers, replace=numbers))
