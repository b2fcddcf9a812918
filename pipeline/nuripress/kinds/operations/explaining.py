"""Solves a puzzle as a person would, to grade it and to explain it."""

from nuripress.kinds.operations.describing import describe
from nuripress.kinds.operations.files import check_puzzle
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.grading import Grade, Grader, grading_kernel
from nuripress.puzzle import Answer, Explanation, Level, Puzzle, Solution, Verdict
from nuripress.wording.fault import counted
from nuripress.wording.lines import Wording


def explain(puzzle: Puzzle, progress: Answer | None = None) -> Explanation:
    """The steps that the techniques take, and the level and score if they finish.

    With `progress`, a part-solved grid, they are those of the rest of the solution.
    """
    puzzle = check_puzzle(puzzle)
    kind = kind_named(puzzle.kind)
    if kind.rules.plain_cause(puzzle):
        return Explanation(None, None, (), puzzle)
    grader = Grader(kind.parts.techniques, puzzle, progress=progress)
    deductions = tuple(describe(grader) for _ in grader.steps())
    level, score, _ = grader.grade() or (None, None, 0)
    return Explanation(level, score, deductions, puzzle)


def grade_of(puzzle: Puzzle, hardest: Level = Level.EXPERT) -> Grade | None:
    """What `explain` would conclude of a well-formed puzzle, without the sentences.

    A puzzle above `hardest` gets None, at the first step that shows it.
    """
    return Grader(kind_named(puzzle.kind).parts.techniques, puzzle, hardest).grade()


def prepare_grader(kind: str, width: int, height: int) -> None:
    """Compile or load the grader for puzzles of this kind and size."""
    grading_kernel(kind_named(kind).parts.techniques, kind, width, height)


def conclusion(
    puzzle: Puzzle, explanation: Explanation, flaw: Solution | None, words: Wording
) -> str:
    """The sentence that ends a solution. `flaw` is that of a puzzle with no answer, or several."""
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
