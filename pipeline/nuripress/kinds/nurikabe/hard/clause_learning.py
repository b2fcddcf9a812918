"""Counts answers by clause learning."""

from nuripress.kinds.nurikabe.hard.cuts import Cuts
from nuripress.kinds.nurikabe.hard.encoding import Encoding
from nuripress.kinds.nurikabe.hard.remainder import Remainder
from nuripress.puzzle import PAINTED, WHITE, Answer

# A conflict is a step. So is other work that takes about as long: on a large formula it is most of
# the time, and a budget that left it out would bound nothing.
CLAUSES_PER_STEP = 12
_PROPAGATIONS_PER_STEP = 64
_CELLS_PER_STEP = 16
_SLICE = 8_000


class Learning:
    """A search that can be run further. `answers` starts with those that are known already."""

    def __init__(self, remainder: Remainder, known: list[Answer]) -> None:
        self._encoding = Encoding(remainder)
        self._formula = self._encoding.formula
        self._cuts = Cuts(self._encoding)
        self._leashes = list(self._encoding.leashes.values())
        self._models = 0
        self.answers: list[Answer] = []
        self.complete = False
        for answer in known:
            self._keep(answer)

    @property
    def steps(self) -> int:
        conflicts, propagations = self._formula.work()
        propagations += self._models * self._formula.variables
        return (
            conflicts
            + propagations // _PROPAGATIONS_PER_STEP
            + self._formula.clauses // CLAUSES_PER_STEP
            + self._cuts.cells_visited // _CELLS_PER_STEP
        )

    def run(self, until: int, wanted: int = 2) -> None:
        """Search on until there is no other answer, there are enough, or steps reach `until`."""
        while not self.complete and len(self.answers) < wanted and self.steps < until:
            allowed = min(_SLICE, until - self.steps)
            # A leash that is too short can be hard to refute, so each gets a share, as does none.
            turn = self.steps // _SLICE % (len(self._leashes) + 1)
            leash = self._leashes[turn : turn + 1]
            outcome = self._formula.solve(allowed, allowed * _PROPAGATIONS_PER_STEP, leash)
            if outcome is False and leash:
                self._formula.add(-self._leashes.pop(turn))
            elif outcome is False:
                self.complete = True
            elif outcome:
                self._models += 1
                model = self._formula.model()
                if not self._cuts.refute(model):
                    self._keep(self._painting(model))

    def close(self) -> None:
        """Give back the engine's memory."""
        self._formula.close()

    def _painting(self, model: set[int]) -> Answer:
        puzzle, painted = self._encoding.puzzle, self._encoding.painted
        signs = "".join(PAINTED if literal in model else WHITE for literal in painted.values())
        return tuple(signs[at : at + puzzle.width] for at in range(0, len(signs), puzzle.width))

    def _keep(self, answer: Answer) -> None:
        """Count an answer, and rule it out from now on."""
        self.answers.append(answer)
        signs = "".join(map(str, answer))
        cells = zip(self._encoding.painted.values(), signs, strict=True)
        self._formula.add(*(-literal if sign == PAINTED else literal for literal, sign in cells))
