"""`nuripress explain`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from nuripress.cli import inputs
from nuripress.cli.drawing import draw, draw_marks
from nuripress.cli.runtime import Status
from nuripress.cli.steps import legend_lines, step_lines, step_to_json
from nuripress.kinds.operations.files import read_inputs
from nuripress.kinds.operations.marks import Marks
from nuripress.publish.export import ExportLook
from nuripress.puzzle import Explanation, Level, Puzzle, Solution
from nuripress.wording.lines import Wording

_DRAWN = (Level.HARD, Level.EXPERT)


def explain(
    given: inputs.Inputs,
    kind: inputs.TypedKind = None,
    as_json: inputs.AsJson = False,
    workers: inputs.Workers = None,
    wording: inputs.WordingFile = None,
    language: inputs.Language = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An illustrated solution: .pdf or .html.")
    ] = None,
    fonts: inputs.FontFolder = None,
    font: inputs.FontName = None,
) -> None:
    """Solve puzzles step by step, as a person would, and grade them."""
    from nuripress.batch.inspection import explain_each

    look = ExportLook(False, wording, language, fonts, font)
    words, illustrated = look.words, None
    if out:
        from nuripress.publish.solution import Solutions

        illustrated = Solutions(out, look)
    status = Status.DONE
    for number, (entry, explained) in enumerate(explain_each(read_inputs(given, kind), workers)):
        if entry.record is None or explained is None:
            status = inputs.refuse(entry, as_json=as_json)
            continue
        puzzle = entry.record.puzzle
        explanation = words.retold(puzzle.kind, explained.explanation)
        if illustrated:
            illustrated.add(entry.record, explained)
        if as_json:
            inputs.print_json(entry, _as_json(explanation, explained.flaw))
        elif not illustrated:
            print("\n" * bool(number) + inputs.heading(entry, words))
            typer.echo(_described(puzzle, explanation, explained.flaw, words))
        if explained.flaw:
            status = max(status, Status.FAILED)
    if illustrated:
        illustrated.write()
    raise typer.Exit(status)


def _as_json(explanation: Explanation, flaw: Solution | None) -> dict[str, Any]:
    result = {
        "difficulty": explanation.difficulty,
        "score": explanation.score,
        "deductions": list(map(step_to_json, explanation.deductions)),
    }
    return {**result, "verdict": flaw.verdict} if flaw else result


def _described(
    puzzle: Puzzle, explanation: Explanation, flaw: Solution | None, words: Wording
) -> str:
    from nuripress.kinds.operations.explaining import conclusion

    steps, marks = explanation.deductions, Marks.of(puzzle)
    lines = [draw(puzzle, numbered=True, wording=words)]
    if steps:
        lines += legend_lines(puzzle, words, signs=any(step.level in _DRAWN for step in steps))
    for number, step in enumerate(steps, 1):
        told = step_lines(f"{number:>{len(str(len(steps)))}}. ", step, words)
        lines += ["", draw_marks(marks, words, step), *told, ""] if step.level in _DRAWN else told
        marks = marks.after(step)
    return "\n".join([*lines, conclusion(puzzle, explanation, flaw, words)])
