"""What the commands that read puzzles share: their arguments, and how they name a puzzle."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from nuripress.cli.runtime import Status
from nuripress.formats.entries import InputEntry
from nuripress.formats.records import dump_json
from nuripress.puzzle import Verdict
from nuripress.shell import with_wildcards
from nuripress.wording.lines import Wording, english

Inputs = Annotated[
    list[str],
    typer.Argument(
        metavar="INPUT",
        callback=with_wildcards,
        help="A puzz.link link, - for standard input, or a file of records, links, pzprv3 or "
        "typed grids.",
    ),
]
TypedKind = Annotated[
    str | None,
    typer.Option(
        "--kind", metavar="KIND", help="The kind of typed grids with no header. [default: nurikabe]"
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each puzzle.")]
Workers = Annotated[
    int | None,
    typer.Option(metavar="N", help="Worker processes. [default: all cores, for a large input]"),
]
WordingFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own wording.")]
Language = Annotated[
    str | None, typer.Option(metavar="CODE", help="en, de, fr or es; or the tag of --wording.")
]
FontFolder = Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of more fonts.")]
FontName = Annotated[str | None, typer.Option(metavar="NAME", help="The main typeface.")]

log = logging.getLogger(__name__)


def refuse(entry: InputEntry, *, as_json: bool = False) -> Status:
    """Report an entry that could not be read."""
    log.error("%s", printable(entry.error or ""))
    if as_json:
        print_json(entry, {"verdict": Verdict.INVALID, "error": entry.error})
    return Status.BAD_INPUT


def print_json(entry: InputEntry, result: dict[str, Any]) -> None:
    print(dump_json(result if entry.id is None else {"id": entry.id, **result}), flush=True)


def name_of(entry: InputEntry) -> str:
    return printable(entry.name)


def heading(entry: InputEntry, wording: Wording | None = None) -> str:
    assert entry.record is not None
    puzzle = entry.record.puzzle
    kind = (wording or english()).kind(puzzle.kind)
    return f"{name_of(entry)}: {kind} {puzzle.width}x{puzzle.height}"


def printable(text: str) -> str:
    """A file's text must not move the terminal's cursor, or start a line of its own."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def cell_names(cells: Sequence[Sequence[int]], wording: Wording, most: int | None = None) -> str:
    """Cells as `r3c4`, counted from 1. A third number is a grid, as in `r3c4/2`."""
    names = [
        wording.say(
            "places.short-in-grid" if len(cell) > 2 else "places.short",
            **{name: at + 1 for name, at in zip(("row", "column", "grid"), cell, strict=False)},
        )
        for cell in cells[:most]
    ]
    return " ".join(names) + (" …" if len(names) < len(cells) else "")
