"""Solves a puzzle as a person would, to grade it and to explain it."""

from typing import NamedTuple

from nuripress.engine.board import column_of, row_of, shape_for
from nuripress.engine.entry import CompiledKernel, compiled
from nuripress.engine.grade import FINISHED, STEPPED, SUPPOSING, Grading, grade
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.kind import Kind
from nuripress.kinds.interfaces.technique import SUPPOSE
from nuripress.kinds.operations.files import check_puzzle
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Deduction, Explanation, Level, Puzzle

GRADER = 1
"""Raised whenever a puzzle would get another level or score."""

_SCORES_PER_LEVEL = 1000
_MIDDLING_EFFORT = 1500
"""The effort that scores halfway through a level."""
_STEPS_PER_SLICE = 256


class Grade(NamedTuple):
    level: Level
    score: int
    uses: int
    """How many steps were of that level."""


def explain(puzzle: Puzzle) -> Explanation:
    """The steps that the techniques take, and the level and score if they finish."""
    puzzle = check_puzzle(puzzle)
    kind = kind_named(puzzle.kind)
    if kind.rules.plain_cause(puzzle):
        return Explanation(None, None, ())
    runner = _loaded(kind, puzzle, Level.EXPERT)
    runner.state.pause_at = 0
    deductions = []
    while (status := runner.run()) in (STEPPED, SUPPOSING):
        if status == STEPPED:
            deductions.append(_deduction(kind, puzzle, runner.state.ladder))
    level, score = _grade(runner.state)[:2] if status == FINISHED else (None, None)
    return Explanation(level, score, tuple(deductions))


def grade_of(puzzle: Puzzle, hardest: Level = Level.EXPERT) -> Grade | None:
    """What `explain` would conclude of a well-formed puzzle, without the sentences.

    A puzzle above `hardest` gets None, at the first step that shows it.
    """
    runner = _loaded(kind_named(puzzle.kind), puzzle, hardest)
    status = STEPPED
    while status in (STEPPED, SUPPOSING):
        runner.state.pause_at = runner.state.steps + _STEPS_PER_SLICE
        status = runner.run()
    return _grade(runner.state) if status == FINISHED else None


def grading_kernel(kind: Kind, width: int, height: int) -> CompiledKernel:
    struct = Grading[kind.techniques.position]  # type: ignore[name-defined]
    return compiled(grade, struct, shape_for(width, height), kind.name)


def load_rungs(kind: Kind, ladder: View) -> None:
    """Tell a kernel the levels and weights of a kind's techniques, unless it knows them."""
    if not len(ladder.rungs):
        ladder.rungs.resize(len(kind.ladder))
        for rung, technique in zip(ladder.rungs, kind.ladder, strict=True):
            rung.level, rung.weight = technique.level.rank, technique.weight


def _loaded(kind: Kind, puzzle: Puzzle, hardest: Level) -> CompiledKernel:
    runner = grading_kernel(kind, puzzle.width, puzzle.height)
    ladder = runner.state.ladder
    load_rungs(kind, ladder)
    ladder.position.inside = [(1 << puzzle.width) - 1] * puzzle.height
    kind.techniques.load(puzzle, ladder.position)
    runner.state.started, runner.state.steps, runner.state.hardest = False, 0, hardest.rank
    return runner


def _grade(state: View) -> Grade:
    uses = list(state.uses)
    rank = max((rank for rank, count in enumerate(uses) if count), default=0)
    # Effort is squeezed into its level's band, so that no medium puzzle outscores a hard one.
    within_level = _SCORES_PER_LEVEL * state.effort // (state.effort + _MIDDLING_EFFORT)
    return Grade(list(Level)[rank], rank * _SCORES_PER_LEVEL + within_level, uses[rank])


def _in_a_sentence(numbers: tuple[int, ...]) -> str:
    listed = ", ".join(map(str, numbers))
    return f"({listed})" if len(numbers) > 1 else listed


def _deduction(kind: Kind, puzzle: Puzzle, ladder: View) -> Deduction:
    found = ladder.found
    technique = kind.ladder[found.technique]
    row, column = row_of(found.subject), column_of(found.subject)
    facts: dict[str, int | str] = {"row": row + 1, "column": column + 1}
    if (clue := puzzle.clues[row][column]) is not None:
        facts["clue"] = _in_a_sentence(clue) if isinstance(clue, tuple) else clue
    if technique.name == SUPPOSE.name:
        facts |= _supposition(kind, ladder)
    facts |= kind.techniques.facts(puzzle, (row, column), ladder)
    paint, white = kind.techniques.cells(puzzle, found.layers)
    text = technique.sentence.format_map(facts)
    return Deduction(technique.name, technique.level, paint, white, text, facts)


def _supposition(kind: Kind, ladder: View) -> dict[str, int | str]:
    """The colour that was supposed, what followed from it, and the rule that then broke."""
    colours = kind.techniques.colours
    facts: dict[str, int | str] = {}
    for (painted, white), concluded in zip(colours, ladder.found.layers, strict=False):
        if any(concluded.painted):
            facts |= {"supposed": white, "concluded": painted}
        elif any(concluded.white):
            facts |= {"supposed": painted, "concluded": white}
    followed = []
    layers = len(ladder.found.layers)
    for place, changes in enumerate(ladder.chain):
        if place % layers < len(colours):
            for name, board in zip(
                colours[place % layers], (changes.painted, changes.white), strict=True
            ):
                if cells := ", ".join(
                    f"r{row + 1}c{column + 1}" for row, column in cells_of(board)
                ):
                    followed.append(f"{cells} {name}")
    facts["consequences"] = f"That would make {'; then '.join(followed)}. " if followed else ""
    facts["contradiction"] = kind.module("ladder").FLAWS[ladder.contradiction - 1]
    return facts
