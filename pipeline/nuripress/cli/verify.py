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
    from nuripress.batch.seen import Seen
    from nuripress.kinds.operations.files import read_portions

    tally: Counter[Status] = Counter()
    seen, repeats = Seen(), 0
    for name, fault, fingerprint in verify_each(read_portions(files), workers):
        if fingerprint is None:
            log.error("%s", inputs.printable(fault or ""))
            tally[Status.BAD_INPUT] += 1
            continue
        tally[Status.FAILED if fault else Status.DONE] += 1
        if fault:
            print(f"{inputs.printable(name)}: {fault}", flush=True)
        if not seen.add(fingerprint):
            repeats += 1
            if repeats <= _MOST_REPEATS_NAMED:
                log.warning("%s repeats an earlier puzzle", inputs.printable(name))
    counts = ", ".join(
        f"{tally[status]} {name}" for status, name in _OUTCOMES.items() if tally[status]
    )
    repeated = f"; {counted(repeats, 'repeat')}" if repeats else ""
    print(f"{counted(tally.total(), 'puzzle')}: {counts}{repeated}")
    raise typer.Exit(max(tally))
