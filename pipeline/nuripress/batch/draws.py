"""A worker's job: from a draw number to its puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from nuripress.batch.plan import DrawPlan
from nuripress.errors import WorkError
from nuripress.kinds.interfaces.kind import Kind
from nuripress.kinds.operations import making
from nuripress.kinds.operations.trial import GivenUpError, try_out
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Origin, Record


class Versions(NamedTuple):
    """What two installations must share to write the same records."""

    generator: int
    grader: int

    @classmethod
    def of(cls, source: Kind | Origin) -> Self:
        return cls(source.generator, source.grader)

    def __str__(self) -> str:
        return f"generator {self.generator} and grader {self.grader}"


class Made(NamedTuple):
    fingerprint: str
    product: Any


class Failed(NamedTuple):
    reason: str
    given_up: bool = False
    """A trial has found that further draws are not worth making."""


@dataclass(frozen=True)
class DrawJob:
    """A pure function of the draw number.

    `finish` turns the record into what the parent needs, such as a line of JSON, so that the
    parent has next to nothing to do for each puzzle.
    """

    plan: DrawPlan
    versions: Versions
    finish: Callable[[Record], Any]
    trial: range = range(0)
    """The draws that put the recipe on trial. The job of the first looks ahead through them."""

    def check_versions(self) -> None:
        """Refuse to work in an installation that would make other puzzles than the parent's."""
        kind = self.plan.recipe.kind
        if (here := Versions.of(kind_named(kind))) != self.versions:
            raise WorkError(
                f"a worker makes {kind} with {here}, but this run needs {self.versions};"
                " install the same nuripress everywhere."
            )

    def __call__(self, index: int) -> Made | Failed:
        self.check_versions()
        recipe, seed = self.plan.recipe, self.plan.seed
        try:
            if index in self.trial[:1]:
                record = try_out(recipe, map(seed, self.trial))
            else:
                record = making.make(recipe, seed(index))
        except WorkError as error:
            return Failed(str(error), isinstance(error, GivenUpError))
        assert record.id is not None
        origin = Origin(self.plan.code, index, self.plan.options, *self.versions, record.extra)
        return Made(record.id, self.finish(replace(record, origin=origin, extra={})))
