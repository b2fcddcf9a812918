"""`nuripress hint`."""

from functools import reduce
from typing import Any

import typer

from nuripress.cli import inputs
from nuripress.cli.drawing import draw_marks
from nuripress.cli.runtime import Status
from nuripress.cli.steps import legend_lines, step_lines, step_to_json, wrapped
from nuripress.kinds.operations.files import read_inputs
from nuripress.kinds.operations.marks import Marks
from nuripress.puzzle import Hint, HintStatus, Record
from nuripress.wording.lines import Wording


def hint(
    given: inputs.Inputs,
    kind: inputs.TypedKind = None,
    as_json: inputs.AsJson = False,
    workers: inputs.Workers = None,
    wording: inputs.WordingFile = None,
    language: inputs.Language = None,
) -> None:
    """Check the marks in part-solved puzzles, and give the easiest next step."""
    from nuripress.batch.inspection import hint_each
    from nuripress.wording.files import load_wording

    words = load_wording(wording, language)
    status = Status.DONE
    entries = read_inputs(given, kind, paintings=True)
    for number, (entry, found) in enumerate(hint_each(entries, workers)):
        if entry.record is None or found is None:
            status = inputs.refuse(entry)
            if as_json:
                inputs.print_json(entry, {"status": HintStatus.INVALID, "error": entry.error})
            continue
        told = words.retold_hint(entry.record.puzzle.kind, found)
        if as_json:
            inputs.print_json(entry, _as_json(told))
        else:
            print("\n" * bool(number) + inputs.heading(entry, words))
            typer.echo("\n".join(_lines(entry.record, told, words)))
        if told.status is HintStatus.INVALID:
            status = max(status, Status.FAILED)
    raise typer.Exit(status)


def _as_json(hint: Hint) -> dict[str, Any]:
    details = {
        "step": hint.step and step_to_json(hint.step),
        "wrong": hint.wrong,
        "verdict": hint.verdict,
        "error": hint.error,
    }
    return {"status": hint.status} | {key: value for key, value in details.items() if value}


def _lines(record: Record, hint: Hint, words: Wording) -> list[str]:
    marks = Marks.of(record.puzzle, record.progress)
    lines = [draw_marks(reduce(Marks.after, hint.premises, marks), words, hint.step, hint.wrong)]
    if hint.step or hint.wrong:
        lines += legend_lines(record.puzzle, words, signs=not hint.wrong)
    if marks.signs and hint.status in (HintStatus.STEP, HintStatus.STUCK):
        lines += wrapped(words.say("hint.right"))
    if hint.step:
        return [*lines, "", *step_lines("", hint.step, words)]
    names = {"count": len(hint.wrong), "cells": inputs.cell_names(hint.wrong, words)}
    return lines + wrapped(words.say(f"hint.{hint.verdict or hint.status}", **names))
