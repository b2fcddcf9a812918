"""`nuripress explain`."""

import shutil
import textwrap
from typing import Any

import typer

from nuripress.cli import inputs
from nuripress.cli.runtime import Status
from nuripress.puzzle import Deduction, Explanation, Puzzle, Solution, Verdict
from nuripress.wording.fault import counted
from nuripress.wording.lines import Wording

_WIDEST_TEXT = 100


def explain(
    given: inputs.Inputs,
    kind: inputs.TypedKind = None,
    as_json: inputs.AsJson = False,
    workers: inputs.Workers = None,
    wording: inputs.WordingFile = None,
    language: inputs.Language = None,
) -> None:
    """Solve puzzles step by step, as a person would, and grade them."""
    from nuripress.batch.inspection import explain_each
    from nuripress.kinds.operations.files import read_inputs
    from nuripress.wording.files import load_wording

    words = load_wording(wording, language)
    status = Status.DONE
    for number, (entry, explained) in enumerate(explain_each(read_inputs(given, kind), workers)):
        if entry.record is None or explained is None:
            status = inputs.refuse(entry, as_json=as_json)
            continue
        puzzle = entry.record.puzzle
        explanation = words.retold(puzzle.kind, explained.explanation)
        if as_json:
            inputs.print_json(entry, _as_json(explanation, explained.flaw))
        else:
            print("\n" * bool(number) + inputs.heading(entry, words))
            print(_described(puzzle, explanation, explained.flaw, words), flush=True)
        if explained.flaw:
            status = max(status, Status.FAILED)
    raise typer.Exit(status)


def _as_json(explanation: Explanation, flaw: Solution | None) -> dict[str, Any]:
    deductions = [
        {key: getattr(step, key) for key in ("technique", "level", "paint", "white", "text")}
        for step in explanation.deductions
    ]
    result = {
        "difficulty": explanation.difficulty,
        "score": explanation.score,
        "deductions": deductions,
    }
    return {**result, "verdict": flaw.verdict} if flaw else result


def _described(
    puzzle: Puzzle, explanation: Explanation, flaw: Solution | None, words: Wording
) -> str:
    from nuripress.cli.drawing import draw

    width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT)
    steps = explanation.deductions
    lines = [draw(puzzle, numbered=True, wording=words)]
    if steps:
        gridded = any(len(cell) > 2 for cell in (*steps[0].paint, *steps[0].white))
        lines.append(words.say("explain.legend_grids" if gridded else "explain.legend"))
    for number, step in enumerate(steps, 1):
        lines += _step_lines(f"{number:>{len(str(len(steps)))}}. ", step, width, words)
    return "\n".join([*lines, _conclusion(puzzle, explanation, flaw, words)])


def _step_lines(label: str, step: Deduction, width: int, words: Wording) -> list[str]:
    moves = {"explain.paint": step.paint, "explain.white": step.white}
    action = " ".join(
        words.say(key, cells=inputs.cell_names(cells, words))
        for key, cells in moves.items()
        if cells
    )
    indent = " " * len(label)
    wrap = textwrap.TextWrapper(max(width, 20), label, indent, break_on_hyphens=False)
    lines = wrap.wrap(step.text)
    wrap.initial_indent = indent
    return lines + wrap.wrap(f"{action} [{step.technique}, {words.level(step.level).lower()}]")


def _conclusion(
    puzzle: Puzzle, explanation: Explanation, flaw: Solution | None, words: Wording
) -> str:
    from nuripress.kinds.registry import kind_named

    steps = counted("steps", len(explanation.deductions))
    if explanation.difficulty is not None:
        level = words.level(explanation.difficulty).lower()
        return words.say("explain.solved", steps=steps, level=level, score=explanation.score)
    if flaw is None:
        return words.say("explain.stuck", steps=steps)
    if flaw.verdict is Verdict.MULTIPLE:
        return words.say("explain.multiple")
    fault = kind_named(puzzle.kind).rules.plain_cause(puzzle)
    return words.say("explain.none_because" if fault else "explain.none", fault=fault)
