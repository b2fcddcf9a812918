"""What the commands that read puzzles share: their arguments, and how they name a puzzle."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nuripress.cli.runtime import Status
from nuripress.puzzle import Verdict

if TYPE_CHECKING:
    from nuripress.formats.entries import InputEntry

Inputs = Annotated[
    list[str],
    typer.Argument(
        metavar="INPUT",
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

log = logging.getLogger(__name__)


def refuse(entry: "InputEntry", *, as_json: bool = False) -> Status:
    """Report an entry that could not be read."""
    log.error("%s", printable(entry.error or ""))
    if as_json:
        print_json(entry, {"verdict": Verdict.INVALID, "error": entry.error})
    return Status.BAD_INPUT


def print_json(entry: "InputEntry", result: dict[str, Any]) -> None:
    from nuripress.formats.records import dump_json

    print(dump_json(result if entry.id is None else {"id": entry.id, **result}), flush=True)


def name_of(entry: "InputEntry") -> str:
    """The entry's place, and its title or id if it has one."""
    name = (entry.record and entry.record.title) or entry.id
    return printable(f"{entry.place} ({name})" if name else entry.place)


def heading(entry: "InputEntry") -> str:
    from nuripress.kinds.registry import kind_named

    assert entry.record is not None
    puzzle = entry.record.puzzle
    return f"{name_of(entry)}: {kind_named(puzzle.kind).title} {puzzle.width}x{puzzle.height}"


def printable(text: str) -> str:
    """A file's text must not move the terminal's cursor, or start a line of its own."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def cell_names(cells: Sequence[Sequence[int]], most: int | None = None) -> str:
    """Cells as `r3c4`, counted from 1. A third number is a grid, as in `r3c4/2`."""
    names = [
        f"r{row + 1}c{column + 1}" + "".join(f"/{number + 1}" for number in grid)
        for row, column, *grid in cells[:most]
    ]
    return " ".join(names) + (" …" if len(names) < len(cells) else "")
