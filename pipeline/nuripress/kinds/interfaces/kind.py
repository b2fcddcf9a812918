"""What a kind of puzzle is: a few facts, and its parts."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol, cast

from nuripress.errors import InputError
from nuripress.formats.notation import Notation, quoted
from nuripress.phrase import Phrase
from nuripress.puzzle import Answer, Cell, Puzzle
from nuripress.wording.fault import Fault

if TYPE_CHECKING:
    from nuripress.kinds.interfaces.edits import Edits
    from nuripress.kinds.interfaces.parts import Composer, Solver, Techniques
    from nuripress.kinds.interfaces.technique import Technique

MAGAZINE_SIZES = ((18, 10), (24, 14), (36, 20))
_ENGINE_PARTS = ".solver:SOLVER", ".techniques:TECHNIQUES", ".composer:COMPOSER"


class Rules(Protocol):
    """A kind's `rules` module: plain Python that shares nothing with the kernels."""

    def broken_rule(self, puzzle: Puzzle, answer: Answer) -> Fault | None:
        """The first rule that the answer breaks, and where, or None if it is right."""

    def plain_cause(self, puzzle: Puzzle) -> Fault | None:
        """Why the puzzle can have no answer, if a glance shows it."""

    def summary(self, puzzle: Puzzle, answer: Answer) -> Phrase:
        """A few words for a terminal, such as "12 islands"."""


class Parts:
    """All that a kind can do, each as `module:NAME` from its package.

    A part is imported on first use, so that an export loads no solver and a solve no composer.
    """

    def __init__(
        self,
        package: str,
        *,
        rules: str = ".rules",
        edits: str = "nuripress.kinds.shared.edits:AREAS",
        route: str | None = None,
    ) -> None:
        self._package, self._rules, self._edits, self._route = package, rules, edits, route

    @cached_property
    def notation(self) -> Notation:
        return cast(Notation, self._load(".notation:NOTATION"))

    @cached_property
    def rules(self) -> Rules:
        return cast(Rules, self._load(self._rules))

    @cached_property
    def solver(self) -> "Solver":
        return cast("Solver", self._load(*_ENGINE_PARTS[:1]))

    @cached_property
    def techniques(self) -> "Techniques":
        """After the solver, since each of these three uses the hooks of those before it."""
        return cast("Techniques", self._load(*_ENGINE_PARTS[:2]))

    @cached_property
    def composer(self) -> "Composer":
        return cast("Composer", self._load(*_ENGINE_PARTS))

    @cached_property
    def edits(self) -> "Edits":
        return cast("Edits", self._load(self._edits))

    def route(self, puzzle: Puzzle, answer: Answer) -> list[Cell]:
        """The line that is drawn through an answer."""
        return self._load(self._route)(puzzle, answer) if self._route else []

    def _load(self, *names: str) -> Any:
        """Import each in turn, and give the last."""
        return [resolve_name(self._package * name.startswith(".") + name) for name in names][-1]


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    parts: Parts
    generator: int
    """Raised whenever a code would give another puzzle."""
    grader: int
    """Raised whenever a puzzle would get another level or score."""
    sides: range
    """The widths and heights that can be made."""
    more_sizes: tuple[tuple[int, int], ...] = ()
    default_size: tuple[int, int] = (10, 10)
    aliases: tuple[str, ...] = ()

    @property
    def notation(self) -> Notation:
        return self.parts.notation

    @property
    def rules(self) -> Rules:
        return self.parts.rules

    @property
    def ladder(self) -> tuple["Technique", ...]:
        return self.parts.techniques.ladder

    def technique_named(self, name: str) -> "Technique":
        """The easiest of that name, or an InputError that gives the nearest."""
        known = {technique.name: technique for technique in reversed(self.ladder)}
        if name not in known:
            (nearest,) = get_close_matches(name[:80], known, n=1, cutoff=0)
            raise InputError(
                f"{self.title} has no technique {quoted(name)}. The nearest is {nearest}."
                f" Its techniques: {', '.join(reversed(known))}."
            )
        return known[name]
