"""`nuripress export`."""

import logging
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from nuripress.cli import inputs
from nuripress.cli.runtime import Status
from nuripress.errors import InputError
from nuripress.formats.entries import InputEntry
from nuripress.formats.notation import counted
from nuripress.kinds.operations.files import read_inputs
from nuripress.publish import export as exporting
from nuripress.puzzle import Record
from nuripress.resources import same_file

log = logging.getLogger(__name__)


def export(
    given: inputs.Inputs,
    to: Annotated[
        str, typer.Option(metavar="FORMAT", help="json, url, pzprv3, text, svg, png, pdf or html.")
    ],
    answer: Annotated[
        bool, typer.Option("--answer", help="Prove the one answer, and show it.")
    ] = False,
    out: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="A file or folder. [default: standard output]"),
    ] = None,
    kind: inputs.TypedKind = None,
    wording: inputs.WordingFile = None,
    language: inputs.Language = None,
    fonts: inputs.FontFolder = None,
    font: inputs.FontName = None,
) -> None:
    """Write puzzles as records, links, text, pictures or a web page."""
    look = exporting.ExportLook(answer, wording, language, fonts, font)
    form = exporting.format_named(to, answer=answer)
    path = None if out is None or out == "-" else exporting.destination(out, form)
    _check_destination(path, [*given, *filter(None, [wording])], binary=form.binary)
    statuses = {Status.DONE}
    entries = exporting.fitting(read_inputs(given, kind), form)
    records = _exportable(entries, statuses, answer=answer)
    if path is None:
        sys.stdout.buffer.writelines(exporting.stream(records, form, look))
    elif saved := exporting.save(records, form, path, look):
        last = f" to {saved[-1]}" if saved[1:] else ""
        log.info("Wrote %s: %s%s", counted(len(saved), "file"), saved[0], last)
    raise typer.Exit(max(statuses))


def _check_destination(out: Path | None, given: list[str | Path], *, binary: bool) -> None:
    if out is None:
        if binary and sys.stdout.isatty():
            raise InputError("a terminal cannot show this format; give --out FILE")
    elif any(same_file(out, Path(name)) for name in given):
        raise InputError(f"{out} is also an input, and would be lost; give --out another name")


def _exportable(
    entries: Iterable[InputEntry], statuses: set[Status], *, answer: bool
) -> Iterator[Record]:
    """The records that can be exported. The others are reported, and add to `statuses`."""
    results: Iterable[tuple[InputEntry, Record | str | None]]
    if answer:
        from nuripress.batch.inspection import answer_each

        results = answer_each(entries, workers=None)
    else:
        results = ((entry, entry.record) for entry in entries)
    for entry, result in results:
        if isinstance(result, Record):
            yield result
        elif result is None:
            statuses.add(inputs.refuse(entry))
        else:
            log.error("%s is left out: %s", inputs.name_of(entry), result)
            statuses.add(Status.FAILED)
