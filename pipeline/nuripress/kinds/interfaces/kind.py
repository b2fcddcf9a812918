"""What a kind of puzzle is: a few facts, and a folder of modules with fixed names."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from nuripress.formats.notation import Notation
from nuripress.kinds.interfaces.technique import Ladder
from nuripress.phrase import Phrase
from nuripress.puzzle import Answer, Puzzle
from nuripress.wording.fault import Fault

if TYPE_CHECKING:
    from nuripress.kinds.interfaces.parts import Composer, Solver, Techniques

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
class Kind:
    """One kind of puzzle. Its modules load on first use, so a run pays only for its own kinds."""

    name: str
    title: str
    package: str
    generator: int
    """Raised whenever a code would give another puzzle."""
    sides: range
    """The widths and heights that can be made."""
    more_sizes: tuple[tuple[int, int], ...] = ()
    default_size: tuple[int, int] = (10, 10)
    aliases: tuple[str, ...] = ()

    def module(self, name: str) -> Any:
        """One of the modules in this kind's folder."""
        return import_module(f"{self.package}.{name}")

    @property
    def rules(self) -> Rules:
        return cast(Rules, self.module("rules"))

    @property
    def notation(self) -> Notation:
        return cast(Notation, self.module("notation").NOTATION)

    @property
    def ladder(self) -> Ladder:
        return cast(Ladder, self.module("ladder").LADDER)

    @property
    def solver(self) -> "Solver":
        return cast("Solver", self.module("solver").SOLVER)

    @property
    def techniques(self) -> "Techniques":
        return cast("Techniques", self.module("techniques").TECHNIQUES)

    @property
    def composer(self) -> "Composer":
        return cast("Composer", self.module("composer").COMPOSER)
