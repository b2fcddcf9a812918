"""`nuripress syndicate`."""

from pathlib import Path
from typing import Annotated, cast, get_args

import typer

from nuripress.cli.daily import DEFAULT_OUT, Config, Out, date_of
from nuripress.errors import InputError


def syndicate(
    config: Config,
    first: Annotated[str, typer.Option("--from", metavar="DATE", help="The first day.")],
    days: Annotated[int, typer.Option(metavar="N", help="How many days.")],
    into: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the files.")],
    width: Annotated[
        str, typer.Option(metavar="LENGTH", help="Of the column, in mm, cm, in, pt or pc.")
    ] = "85mm",
    to: Annotated[str, typer.Option(metavar="pdf|svg|png", help="The files' form.")] = "pdf",
    out: Out = DEFAULT_OUT,
) -> None:
    """Deliver a series' coming days to a newspaper. They can never change afterwards."""
    from nuripress.publish.daily import syndicate as syndication
    from nuripress.publish.typeset.typesetter import PictureForm

    if (form := to.strip().casefold()) not in get_args(PictureForm):
        raise InputError(f"--to should be pdf, svg or png, not {to!r}")
    points = syndication.parse_width(width)
    for path in syndication.syndicate(
        config, out, date_of(first), days, into, width=points, form=cast(PictureForm, form)
    ):
        print(path)
