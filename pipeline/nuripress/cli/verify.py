"""`nuripress verify`."""

import logging
from collections import Counter
from typing import Annotated

import typer

from nuripress.cli import inputs
from nuripress.cli.runtime import Status
from nuripress.formats.notation import counted
from nuripress.shell import with_wildcards

_MOST_REPEATS_NAMED = 10
_OUTCOMES = {Status.DONE: "sound", Status.FAILED: "wrong", Status.BAD_INPUT: "unreadable"}

log = logging.getLogger(__name__)


def verify(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE", callback=with_wildcards, help="Stored puzzles, in any form."
        ),
    ],
    workers: inputs.Workers = None,
) -> None:
    """Prove stored puzzles and their answers again."""
    from nuripress.batch.inspection import verify_each
    from nuripress.kinds.operations.files import read_inputs

    tally: Counter[Status] = Counter()
    repeats = 0
    for entry, audit in verify_each(read_inputs(files, paintings=True), workers):
        if audit is None:
            tally[inputs.refuse(entry)] += 1
            continue
        tally[Status.FAILED if audit.fault else Status.DONE] += 1
        if audit.fault:
            print(f"{inputs.name_of(entry)}: {audit.fault}", flush=True)
        repeats += audit.repeat
        if audit.repeat and repeats <= _MOST_REPEATS_NAMED:
            log.warning("%s repeats an earlier puzzle", inputs.name_of(entry))
    counts = ", ".join(
        f"{tally[status]} {name}" for status, name in _OUTCOMES.items() if tally[status]
    )
    repeated = f"; {counted(repeats, 'repeat')}" if repeats else ""
    print(f"{counted(tally.total(), 'puzzle')}: {counts}{repeated}")
    raise typer.Exit(max(tally))
