"""Runs the grader on one puzzle, from its clues or from a solver's marks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from nuripress.engine.board import shape_for
from nuripress.engine.entry import CompiledKernel, compiled
from nuripress.engine.grade import FINISHED, FOUND, GO_ON, START, STUCK, SUPPOSING, Grading, grade
from nuripress.engine.view import View
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import Technique
from nuripress.puzzle import Answer, Level, Puzzle

_SCORES_PER_LEVEL = 1000
_MIDDLING_EFFORT = 1500
"""The effort that scores halfway through a level."""
_STEPS_PER_SLICE = 256


class Grade(NamedTuple):
    level: Level
    score: int
    uses: int
    """How many steps were of that level."""


class Course(NamedTuple):
    """How a solution goes: its grade if it finishes, and the fields of `engine.path.Path`."""

    grade: Grade | None
    opening: int
    first_hard: int
    reach: int
    narrow: int
    longest_supposition: int


def grading_kernel(techniques: Techniques, kind: str, width: int, height: int) -> CompiledKernel:
    struct = Grading[techniques.position]  # type: ignore[name-defined]
    return compiled(grade, struct, shape_for(width, height), kind)


class Grader:
    """A solution under way. A thread has room for one for each kind and shape."""

    def __init__(
        self,
        techniques: Techniques,
        puzzle: Puzzle,
        hardest: Level = Level.EXPERT,
        progress: Answer | None = None,
    ) -> None:
        self.techniques, self.puzzle = techniques, puzzle
        self._kernel = grading_kernel(techniques, puzzle.kind, puzzle.width, puzzle.height)
        self.state: View = self._kernel.state
        self._task, self._status = START, FOUND
        position, layers = self.state.ladder.position, self.state.ladder.found.layers
        self._inside = position.inside = [(1 << puzzle.width) - 1] * puzzle.height
        techniques.load(puzzle, position)
        self.state.steps, self.state.hardest = 0, hardest.rank
        self.state.barred = self.state.path.open_wanted = 0
        self.state.scan.longest = techniques.supposition_steps
        self.state.scan.last_resort = techniques.last_resort
        layers.resize(0)
        for marks in techniques.layers(progress) if progress else ():
            layer = layers.push()
            layer.painted, layer.white = marks

    def run(self, task: int, wanted: list[int] | None = None) -> int:
        """Give the kernel one of its tasks."""
        self.state.task, self.state.wanted = task, self._inside if wanted is None else wanted
        return self._kernel.run()

    def steps(self, wanted: list[int] | None = None) -> Iterator[Technique]:
        """The technique of each step in turn, while that step is in hand and not yet taken.

        With `wanted`, a board, only steps that decide one of its cells, and suppositions.
        """
        while self._advance(0, wanted):
            if self._status == FOUND:
                yield self.techniques.ladder[self.state.ladder.found.technique]

    def grade(self) -> Grade | None:
        """Take the steps that are left. None if they do not finish the puzzle."""
        while self._advance(_STEPS_PER_SLICE):
            pass
        if self._status != FINISHED:
            return None
        uses, effort = list(self.state.uses), self.state.effort
        rank = max((rank for rank, count in enumerate(uses) if count), default=0)
        if rank:
            effort += (
                self.state.easy_effort // self.techniques.easy_discount - self.state.easy_effort
            )
        # Effort is squeezed into its level's band, so that no medium puzzle outscores a hard one.
        within_level = _SCORES_PER_LEVEL * effort // (effort + _MIDDLING_EFFORT)
        return Grade(list(Level)[rank], rank * _SCORES_PER_LEVEL + within_level, uses[rank])

    def gets_stuck(self, barred: int) -> bool:
        """Go on without the rungs that have these bits. If stuck, it may go on with them."""
        self.state.barred = barred
        self.grade()
        self.state.barred = 0
        if stuck := self._status == STUCK:
            self._status = FOUND
        return stuck

    def _advance(self, steps: int, wanted: list[int] | None = None) -> bool:
        if self._status in (FOUND, SUPPOSING):
            self.state.pause_at = self.state.steps + steps
            self._status, self._task = self.run(self._task, wanted), GO_ON
        return self._status in (FOUND, SUPPOSING)


@lru_cache(maxsize=16)
def course_of(techniques: Techniques, puzzle: Puzzle, hardest: Level, open_steps: int) -> Course:
    """Remembered, since each stage of making asks, and a large expert is slow to grade."""
    grader = Grader(techniques, puzzle, hardest)
    path = grader.state.path
    path.open_wanted, path.last_few = open_steps, last_few(puzzle)
    return Course(grader.grade(), *(getattr(path, name) for name in Course._fields[1:]))


def last_few(puzzle: Puzzle) -> int:
    """With no more cells left than this, there is no room for several steps."""
    return 6 + puzzle.width * puzzle.height // 16
