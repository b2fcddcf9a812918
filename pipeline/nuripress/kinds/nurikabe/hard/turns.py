"""Thorough probing and clause learning take turns, each turn twice as long as the last.

Neither is the better on all hard puzzles. Probing wins where one deduction leads to the next, and
where the sea is small; learning wins where many islands compete. Learning starts from what probing
has settled, and starts afresh when probing has settled much more.
"""

import time
from itertools import count

from nuripress.engine.search import PAUSED
from nuripress.kinds.nurikabe.hard.clause_learning import CLAUSES_PER_STEP, Learning
from nuripress.kinds.nurikabe.hard.encoding import clauses_needed
from nuripress.kinds.nurikabe.hard.remainder import remainder_of
from nuripress.kinds.nurikabe.hard.thorough import THOROUGH
from nuripress.kinds.shared.probing import Probing, verdict_on
from nuripress.puzzle import Answer, Puzzle, Solution

# First turns of about 40 ms each. A step of probing costs more as the board has more cells.
_PROBING_TURNS = {256: 45_000, 512: 30_000, 1024: 20_000, 2048: 14_000, 4096: 4_000}
_LEARNING_TURN = 3_000
_DEFAULT_TURNS = 9
_MOST_CLAUSES = 4_000_000


def take_turns(puzzle: Puzzle, max_steps: int | None) -> Solution:
    team = _Team(puzzle, max_steps)
    started = time.perf_counter()
    try:
        for turn in count() if max_steps else range(_DEFAULT_TURNS):
            team.probe(_PROBING_TURNS[team.probing.board_cells] << turn)
            if not team.is_done():
                team.learn(_LEARNING_TURN << turn)
            if team.is_done():
                break
        # The last piece of work may run a little past the budget.
        steps = min(team.steps, max_steps or team.steps)
        return verdict_on(team.answers(), team.is_complete(), steps, time.perf_counter() - started)
    finally:
        team.stop_learning()


class _Team:
    def __init__(self, puzzle: Puzzle, max_steps: int | None) -> None:
        self._puzzle, self._max_steps = puzzle, max_steps
        self.probing = Probing(THOROUGH, puzzle)
        self._learning: Learning | None = None
        self._clauses = 0
        self._earlier_steps = 0
        self._out_of_steps = False

    @property
    def steps(self) -> int:
        learnt = self._learning.steps if self._learning else 0
        return self.probing.steps + self._earlier_steps + learnt

    def answers(self) -> list[Answer]:
        learnt = self._learning.answers if self._learning else []
        return list(dict.fromkeys(self.probing.answers() + learnt))

    def is_complete(self) -> bool:
        return self.probing.status != PAUSED or bool(self._learning and self._learning.complete)

    def is_done(self) -> bool:
        return self._out_of_steps or self.is_complete() or len(self.answers()) > 1

    def probe(self, steps: int) -> None:
        self.probing.run(self.probing.steps + self._granted(steps))

    def learn(self, steps: int) -> None:
        remainder = remainder_of(self._puzzle, self.probing.settled())
        clauses = clauses_needed(remainder)
        affordable = min(_MOST_CLAUSES, self._left(steps) * CLAUSES_PER_STEP)
        if clauses <= affordable and (self._learning is None or 2 * clauses < self._clauses):
            known = self.answers()
            self.stop_learning()
            self._learning, self._clauses = Learning(remainder, known), clauses
        if self._learning:
            self._learning.run(self._learning.steps + self._granted(steps))

    def stop_learning(self) -> None:
        if self._learning:
            self._earlier_steps += self._learning.steps
            self._learning.close()
            self._learning = None

    def _left(self, steps: int) -> int:
        return min(steps, self._max_steps - self.steps) if self._max_steps else steps

    def _granted(self, steps: int) -> int:
        """As much of a turn as the budget allows. A turn cut short is the last."""
        left = self._left(steps)
        self._out_of_steps = left < steps
        return max(left, 0)
