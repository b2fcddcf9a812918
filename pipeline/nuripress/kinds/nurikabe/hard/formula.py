"""Clauses, and the outside engine that learns from them. A literal is a signed variable.

The engine is MiniSat. It was as fast on these formulas as CaDiCaL and Glucose, and it alone keeps
closely to a budget of propagations, which bounds a slice of work however large the formula is.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from pysat.solvers import Minisat22

TRUE, FALSE = 1, -1

_PAIRWISE_UP_TO = 6


class Formula:
    def __init__(self) -> None:
        self._engine = Minisat22()
        self._engine.add_clause([TRUE])
        self.variables = 1
        self.clauses = 0

    def variable(self) -> int:
        self.variables += 1
        return self.variables

    def add(self, *literals: int) -> None:
        """Require one of the literals."""
        if TRUE not in literals:
            self.clauses += 1
            self._engine.add_clause(literals)

    def at_most_one(self, literals: Iterable[int]) -> None:
        left = [literal for literal in literals if literal != FALSE]
        while len(left) > _PAIRWISE_UP_TO:
            either = self.variable()
            self.at_most_one([left.pop(), left.pop(), left.pop(), -either])
            left.append(either)
        for one, other in combinations(left, 2):
            self.add(-one, -other)

    def exactly(self, literals: Sequence[int], count: int) -> None:
        """Neighbours in the list are summed first, so related literals should lie close."""
        if not 0 <= count <= len(literals):
            self.add(FALSE)
        elif 2 * count > len(literals):
            self.exactly([-literal for literal in literals], len(literals) - count)
        elif literals:
            at_least = self._sum(literals, count + 1)
            self.add(at_least[count])
            self.add(-at_least[count + 1])

    def _sum(self, literals: Sequence[int], most: int) -> list[int]:
        """A totalizer: item n says that n literals or more hold, for n up to `most`."""
        if len(literals) == 1:
            return [TRUE, literals[0], FALSE]
        half = len(literals) // 2
        left, right = self._sum(literals[:half], most), self._sum(literals[half:], most)
        top = min(most, len(literals))
        total = [TRUE, *(self.variable() for _ in range(top)), FALSE]
        for i in range(len(left) - 1):
            for j in range(min(len(right) - 1, top - i + 1)):
                self.add(-left[i], -right[j], total[i + j])
                if i + j < top:
                    self.add(left[i + 1], right[j + 1], -total[i + j + 1])
        return total

    def solve(self, conflicts: int, propagations: int, assumed: list[int]) -> bool | None:
        """Whether the clauses can be met with the assumed literals; None if a budget ran out."""
        self._engine.conf_budget(conflicts)
        self._engine.prop_budget(propagations)
        # Otherwise the engine takes over Ctrl-C, and jumps out of its own code on getting it.
        outcome: bool | None = self._engine.solve_limited(assumed, expect_interrupt=True)
        return outcome

    def model(self) -> set[int]:
        """The literals that hold, after `solve` has said True."""
        return set(self._engine.get_model())

    def close(self) -> None:
        self._engine.delete()

    def work(self) -> tuple[int, int]:
        """Conflicts and propagations so far."""
        counts = self._engine.accum_stats()
        return counts["conflicts"], counts["propagations"]
