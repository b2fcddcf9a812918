"""`nuripress init`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from nuripress.formats.notation import counted
from nuripress.shell import shell_word

log = logging.getLogger(__name__)


def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to write them.")] = Path(),
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="de, fr, es, or a tag such as pt-BR to translate into."),
    ] = None,
) -> None:
    """Write configs, wording and templates to edit. No file is ever replaced."""
    from nuripress.publish.starter import unconnected_configs, write_starter

    written, left = write_starter(folder, language)
    for path in written:
        print(path)
    if left:
        log.info("Already there, and left alone: %s.", counted(len(left), "file"))
    for config, lines in unconnected_configs(folder).items():
        log.info("To use the copies in %s, give it:\n  %s", config, "\n  ".join(lines))
    log.info("Next: nuripress book %s", shell_word(folder / "config" / "book.yaml"))
