"""`nuripress explain`."""

import shutil
import textwrap
from typing import TYPE_CHECKING, Any

import typer

from nuripress.cli import inputs
from nuripress.cli.runtime import Status
from nuripress.formats.notation import counted
from nuripress.puzzle import Deduction, Puzzle, Verdict

if TYPE_CHECKING:
    from nuripress.batch.inspection import ExplainResult

_WIDEST_TEXT = 100


def explain(
    given: inputs.Inputs,
    kind: inputs.TypedKind = None,
    as_json: inputs.AsJson = False,
    workers: inputs.Workers = None,
) -> None:
    """Solve puzzles step by step, as a person would, and grade them."""
    from nuripress.batch.inspection import explain_each
    from nuripress.kinds.operations.files import read_inputs

    status = Status.DONE
    for number, (entry, explained) in enumerate(explain_each(read_inputs(given, kind), workers)):
        if entry.record is None or explained is None:
            status = inputs.refuse(entry, as_json=as_json)
            continue
        if as_json:
            inputs.print_json(entry, _as_json(explained))
        else:
            print("\n" * bool(number) + inputs.heading(entry))
            print(_described(entry.record.puzzle, explained), flush=True)
        if explained.flaw:
            status = max(status, Status.FAILED)
    raise typer.Exit(status)


def _as_json(explained: "ExplainResult") -> dict[str, Any]:
    explanation = explained.explanation
    deductions = [
        {key: getattr(step, key) for key in ("technique", "level", "paint", "white", "text")}
        for step in explanation.deductions
    ]
    result = {
        "difficulty": explanation.difficulty,
        "score": explanation.score,
        "deductions": deductions,
    }
    return {**result, "verdict": explained.flaw.verdict} if explained.flaw else result


def _described(puzzle: Puzzle, explained: "ExplainResult") -> str:
    from nuripress.cli.drawing import draw

    width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT)
    steps = explained.explanation.deductions
    lines = [draw(puzzle, numbered=True)]
    if steps:
        gridded = any(len(cell) > 2 for cell in (*steps[0].paint, *steps[0].white))
        grid = "; r3c4/2 is that cell in the second grid" if gridded else ""
        lines.append(f"r3c4 is row 3, column 4{grid}.")
    for number, step in enumerate(steps, 1):
        lines += _step_lines(f"{number:>{len(str(len(steps)))}}. ", step, width)
    return "\n".join([*lines, _conclusion(explained)])


def _step_lines(label: str, step: Deduction, width: int) -> list[str]:
    moves = [("Paint", step.paint), ("Leave white", step.white)]
    action = " ".join(f"{verb} {inputs.cell_names(cells)}." for verb, cells in moves if cells)
    indent = " " * len(label)
    wrap = textwrap.TextWrapper(max(width, 20), label, indent, break_on_hyphens=False)
    lines = wrap.wrap(step.text)
    wrap.initial_indent = indent
    return lines + wrap.wrap(f"{action} [{step.technique}, {step.level}]")


def _conclusion(explained: "ExplainResult") -> str:
    explanation, flaw = explained.explanation, explained.flaw
    steps = counted(len(explanation.deductions), "step")
    if explanation.difficulty is not None:
        return f"Solved in {steps}: {explanation.difficulty}, score {explanation.score}."
    if flaw is None:
        return f"Ungraded: the techniques go no further than these {steps}."
    if flaw.verdict is Verdict.MULTIPLE:
        return "Ungraded: the puzzle has more than one answer. `nuripress solve` shows two."
    return f"Ungraded: the puzzle has no answer{f': {flaw.cause}' if flaw.cause else ''}."
