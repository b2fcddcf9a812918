"""What a kind of puzzle is: a few facts, and its parts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from nuripress.formats.notation import Notation
from nuripress.kinds.interfaces.parts import Composer, Solver, Techniques
from nuripress.kinds.interfaces.technique import Technique
from nuripress.phrase import Phrase
from nuripress.puzzle import Answer, Cell, Puzzle
from nuripress.wording.fault import Fault

MAGAZINE_SIZES = ((18, 10), (24, 14), (36, 20))


class Rules(Protocol):
    """A kind's `rules` module: plain Python that shares nothing with the kernels."""

    def broken_rule(self, puzzle: Puzzle, answer: Answer) -> Fault | None:
        """The first rule that the answer breaks, and where, or None if it is right."""

    def plain_cause(self, puzzle: Puzzle) -> Fault | None:
        """Why the puzzle can have no answer, if a glance shows it."""

    def summary(self, puzzle: Puzzle, answer: Answer) -> Phrase:
        """A few words for a terminal, such as "12 islands"."""


@dataclass(frozen=True)
class Parts:
    """All that a kind can do."""

    notation: Notation
    rules: Rules
    solver: Solver
    techniques: Techniques
    composer: Composer
    route: Callable[[Puzzle, Answer], list[Cell]] = lambda puzzle, answer: []
    """The line that is drawn through an answer."""


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    load_parts: Callable[[], Parts]
    """Called on first use, so that a run pays only for its own kinds."""
    generator: int
    """Raised whenever a code would give another puzzle."""
    grader: int
    """Raised whenever a puzzle would get another level or score."""
    sides: range
    """The widths and heights that can be made."""
    more_sizes: tuple[tuple[int, int], ...] = ()
    default_size: tuple[int, int] = (10, 10)
    aliases: tuple[str, ...] = ()

    @cached_property
    def parts(self) -> Parts:
        return self.load_parts()

    @property
    def notation(self) -> Notation:
        return self.parts.notation

    @property
    def rules(self) -> Rules:
        return self.parts.rules

    @property
    def ladder(self) -> tuple[Technique, ...]:
        return self.parts.techniques.ladder
