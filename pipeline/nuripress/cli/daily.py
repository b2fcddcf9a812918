"""`nuripress daily` and `nuripress nightly`."""

import logging
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from nuripress.cli.runtime import log, show_logs

Config = Annotated[Path, typer.Argument(metavar="CONFIG", help="The series' YAML config.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The series' folder.")]
Today = Annotated[
    str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="Take this as today.")
]

DEFAULT_OUT = Path("output/daily")


def date_of(typed: str) -> date:
    from nuripress.publish.daily.config import parse_date

    return parse_date(typed)


def daily(
    config: Config,
    out: Out = DEFAULT_OUT,
    today: Today = None,
    rebuild: Annotated[
        bool, typer.Option("--rebuild", help="Draw all pages, feeds and PDFs again.")
    ] = False,
    restart: Annotated[
        bool, typer.Option("--restart", help="Set a trial aside, and begin at a new `start`.")
    ] = False,
) -> None:
    """Publish a daily series: its site, feeds and PDFs, and its stock."""
    from nuripress.publish.daily.run import publish_daily

    day = None if today is None else date_of(today)
    print(publish_daily(config, out, today=day, rebuild=rebuild, restart=restart))


def nightly(
    config: Config,
    out: Out = DEFAULT_OUT,
    today: Today = None,
    books: Annotated[
        list[Path] | None,
        typer.Option("--book", metavar="CONFIG", help="A book to keep built. May be repeated."),
    ] = None,
    books_out: Annotated[
        Path, typer.Option(metavar="DIR", help="NAME.yaml is built into DIR/NAME.")
    ] = Path("output"),
) -> None:
    """For cron: `daily`, a re-proof of new and old days, and changed books."""
    from nuripress.publish.daily.nightly import run_nightly

    if not log.isEnabledFor(logging.DEBUG):
        show_logs(logging.WARNING)
    day = None if today is None else date_of(today)
    print(run_nightly(config, out, today=day, books=books or [], books_out=books_out))
