"""What a run did and what it could not do. One failure stops only the work that depends on it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from nuripress.errors import InputError, NuripressError, WorkError
from nuripress.formats.notation import counted

_PROBLEMS_NAMED = 3

log = logging.getLogger(__name__)


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, NuripressError) else f"{type(error).__name__}: {error}"


@dataclass
class RunReport:
    done: list[str] = field(default_factory=list)
    problems: list[NuripressError] = field(default_factory=list)

    @property
    def summary(self) -> str:
        return f"{'; '.join(self.done)}."

    @contextmanager
    def attempt(self, config: Path) -> Iterator[None]:
        """Note a failure in the work on one config, and go on after it."""
        try:
            yield
        except NuripressError as error:
            self.problems.append(error)
        except Exception as error:
            log.info("Where it failed:", exc_info=True)
            self.problems.append(WorkError(f"{config} could not be finished: {cause_of(error)}"))

    def raise_problems(self) -> None:
        """Raise the problems as one error, if there are any. Bad input outranks the rest."""
        if not self.problems:
            return
        worst_first = sorted(self.problems, key=lambda error: not isinstance(error, InputError))
        lines = list(map(str, worst_first[:_PROBLEMS_NAMED]))
        if more := len(self.problems) - len(lines):
            lines.append(f"and {counted(more, 'more problem')}")
        if self.done:
            lines.append(self.summary)
        raise (InputError if isinstance(worst_first[0], InputError) else WorkError)(
            "\n".join(lines)
        )
