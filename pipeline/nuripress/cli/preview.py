"""`nuripress preview`."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from nuripress.cli.book import folder_for
from nuripress.cli.daily import DEFAULT_OUT
from nuripress.cli.runtime import log

_OUT = typer.Option(
    metavar="DIR", help="The book's or the series' folder.  [default: that of `book` or `daily`]"
)
_PORT = typer.Option(metavar="N", min=0, max=65535, help="[default: 8765, or any that is free]")


def preview(
    config: Annotated[
        Path, typer.Argument(metavar="CONFIG", help="The YAML file of a book or a series.")
    ],
    out: Annotated[Path | None, _OUT] = None,
    port: Annotated[int | None, _PORT] = None,
) -> None:
    """Show a book or a series' stock in the browser, and draw it again on every save.

    Only this computer can reach the page. Ctrl-C ends it.
    """
    from nuripress.publish.preview.server import serving
    from nuripress.publish.preview.session import Session
    from nuripress.publish.preview.worker import END_SIGNALS

    session = Session(config, book_out=folder_for(config, out), series_out=out or DEFAULT_OUT)
    with serving(session, port) as address:
        for number in END_SIGNALS:
            if signal.getsignal(number) == signal.SIG_DFL:  # Under nohup, one is ignored.
                signal.signal(number, lambda heard, _: sys.exit(128 + heard))
        print(address, flush=True)
        log.info("Open that address in a browser. Ctrl-C ends the preview.")
        session.run()
