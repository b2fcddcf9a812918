"""All of a puzzle's answers, where the product only counts to two."""

from nuripress.engine.search import ENOUGH
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.probing import Probing


def all_answers(puzzle):
    """Every answer, with no budget. Solve nothing else in this thread until it is exhausted."""
    probing = Probing(kind_named(puzzle.kind).parts.solver, puzzle, wanted=1)
    while probing.run(1 << 62) == ENOUGH:
        yield probing.latest_answer()
