"""`nuripress solve`."""

import logging
from collections import Counter
from typing import Annotated, Any

import typer

from nuripress.cli import inputs
from nuripress.cli.runtime import Status
from nuripress.formats.notation import counted
from nuripress.kinds.operations.files import answer_to_json, read_inputs
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Puzzle, Record, Solution, Verdict
from nuripress.wording.lines import english

_MOST_CELLS_NAMED = 8

log = logging.getLogger(__name__)


def solve(
    given: inputs.Inputs,
    kind: inputs.TypedKind = None,
    as_json: inputs.AsJson = False,
    max_steps: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Give a puzzle up as undecided after N steps."),
    ] = None,
    workers: inputs.Workers = None,
) -> None:
    """Say whether puzzles have exactly one answer, and show it."""
    from nuripress.batch.inspection import solve_each

    tally: Counter[Verdict] = Counter()
    for entry, solution in solve_each(read_inputs(given, kind), max_steps, workers):
        if entry.record is None or solution is None:
            inputs.refuse(entry, as_json=as_json)
        elif as_json:
            inputs.print_json(entry, _as_json(entry.record.puzzle, solution))
        else:
            print("\n" * bool(tally) + inputs.heading(entry))
            print(_described(entry.record, solution), flush=True)
        tally[solution.verdict if solution else Verdict.INVALID] += 1
    if tally.total() > 1:
        counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in Verdict if tally[verdict])
        log.info("%d puzzles: %s", tally.total(), counts)
    if tally[Verdict.INVALID]:
        raise typer.Exit(Status.BAD_INPUT)
    if tally[Verdict.UNIQUE] < tally.total():
        raise typer.Exit(Status.FAILED)


def _as_json(puzzle: Puzzle, solution: Solution) -> dict[str, Any]:
    result = {
        "verdict": solution.verdict,
        "answer": answer_to_json(puzzle, solution.answer),
        "other_answer": answer_to_json(puzzle, solution.other_answer),
        "steps": solution.steps,
        "seconds": round(solution.seconds, 9),
    }
    return {**result, "cause": solution.cause} if solution.cause else result


def _described(record: Record, solution: Solution) -> str:
    from nuripress.cli.drawing import draw

    puzzle = record.puzzle
    if solution.verdict is Verdict.MULTIPLE:
        return _both_answers(puzzle, solution)
    if solution.verdict is Verdict.NONE:
        cause = f", because {solution.cause}" if solution.cause else ""
        return f"{draw(puzzle, numbered=True)}\nnone: there is no answer{cause}."
    effort = counted(solution.steps, "step")
    if solution.verdict is Verdict.UNDECIDED:
        return f"{draw(puzzle)}\nundecided after {effort}. A larger --max-steps searches longer."
    assert solution.answer is not None
    summary = english().render(kind_named(puzzle.kind).rules.summary(puzzle, solution.answer))
    stored = "" if record.answer in (None, solution.answer) else " The stored answer is not this."
    return (
        f"{draw(puzzle, solution.answer)}\nunique: exactly one answer, with {summary} "
        f"({effort}, {solution.seconds * 1000:,.2f} ms).{stored}"
    )


def _both_answers(puzzle: Puzzle, solution: Solution) -> str:
    from nuripress.cli.drawing import differences, draw_both, legend

    assert solution.answer is not None and solution.other_answer is not None
    cells = differences(puzzle, solution.answer, solution.other_answer)
    return (
        f"{draw_both(puzzle, solution.answer, solution.other_answer)}\n"
        f"multiple: more than one answer. These two differ in {counted(len(cells), 'cell')} "
        f"({legend()}): {inputs.cell_names(cells, english(), _MOST_CELLS_NAMED)}"
    )
