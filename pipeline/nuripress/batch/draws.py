"""A worker's job: from a draw number to its puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from nuripress.batch.plan import DrawPlan
from nuripress.errors import WorkError
from nuripress.kinds.operations import making
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Origin, Record


class Versions(NamedTuple):
    """What two installations must share to write the same records."""

    generator: int
    grader: int

    def __str__(self) -> str:
        return f"generator {self.generator} and grader {self.grader}"


def installed_versions(kind: str) -> Versions:
    return Versions(kind_named(kind).generator, kind_named(kind).grader)


class Made(NamedTuple):
    fingerprint: str
    product: Any


class Failed(NamedTuple):
    reason: str


@dataclass(frozen=True)
class DrawJob:
    """A pure function of the draw number.

    `finish` turns the record into what the parent needs, such as a line of JSON, so that the
    parent has next to nothing to do for each puzzle.
    """

    plan: DrawPlan
    versions: Versions
    finish: Callable[[Record], Any]

    def check_versions(self) -> None:
        """Refuse to work in an installation that would make other puzzles than the parent's."""
        kind = self.plan.recipe.kind
        if (here := installed_versions(kind)) != self.versions:
            raise WorkError(
                f"a worker makes {kind} with {here}, but this run needs {self.versions};"
                " install the same nuripress everywhere."
            )

    def __call__(self, index: int) -> Made | Failed:
        self.check_versions()
        try:
            record = making.make(self.plan.recipe, self.plan.seed(index))
        except WorkError as error:
            return Failed(str(error))
        assert record.id is not None
        origin = Origin(self.plan.code, index, self.plan.options, *self.versions)
        return Made(record.id, self.finish(replace(record, origin=origin)))
