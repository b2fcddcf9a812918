"""`nuripress repair`."""

import logging
from typing import Annotated, Any

import typer

from nuripress.cli import inputs
from nuripress.cli.drawing import draw
from nuripress.cli.runtime import Status
from nuripress.errors import WorkError
from nuripress.formats.notation import counted
from nuripress.kinds.operations.files import link, read_inputs, record_lines
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Puzzle, Record
from nuripress.spellings import parse_level
from nuripress.wording.lines import english

log = logging.getLogger(__name__)


def repair(
    given: inputs.Inputs,
    kind: inputs.TypedKind = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="Only repairs of this level.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="The most repairs to show.")] = 5,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a record for each repair.")
    ] = False,
) -> None:
    """Find the smallest changes that give a puzzle exactly one answer."""
    from nuripress.kinds.operations import repairing

    level, status = None if difficulty is None else parse_level(difficulty), Status.DONE
    for number, entry in enumerate(read_inputs(given, kind)):
        if entry.record is None:
            status = inputs.refuse(entry)
            continue
        try:
            repairs = repairing.repair(entry.record, level, count)
        except WorkError as error:
            log.error("%s: %s", inputs.name_of(entry), error)
            status = max(status, Status.FAILED)
            continue
        if as_json:
            print(*record_lines(repairs), sep="", end="", flush=True)
        else:
            print("\n" * bool(number) + inputs.heading(entry))
            print(*map(_described, repairs), sep="\n\n", flush=True)
    raise typer.Exit(status)


def _described(record: Record) -> str:
    from nuripress.kinds.operations.repairing import CHANGES

    changes = [_change(record.puzzle, change) for change in record.extra[CHANGES]]
    what = f"{counted(len(changes), 'change')}: {', '.join(changes)}"
    grade = f"{record.difficulty}, score {record.score}" if record.difficulty else "ungraded"
    lines = [
        f"{what if changes else 'No change is needed'}. One answer; {grade}.",
        draw(record.puzzle, record.answer, numbered=True),
        link(record.puzzle),
    ]
    return "\n".join(filter(None, lines))


def _change(puzzle: Puzzle, change: dict[str, Any]) -> str:
    cell = inputs.cell_names([change["cell"]], english())
    if "field" in change:
        return f"{cell} goes to another room"
    show = kind_named(puzzle.kind).notation.show_clue
    old, new = (change[key] and show(change[key]) for key in ("from", "to"))
    if old and new:
        return f"{old} at {cell} becomes {new}"
    return f"add {new} at {cell}" if new else f"remove {old} at {cell}"
