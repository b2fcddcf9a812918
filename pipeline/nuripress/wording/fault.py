"""A broken rule as data."""

from dataclasses import dataclass

from nuripress.phrase import Phrase
from nuripress.wording.lines import english


@dataclass(frozen=True)
class Fault(Phrase):
    """A line under `faults` in the wording, and the cells that it points to."""

    cells: tuple[tuple[int, ...], ...] = ()

    def __str__(self) -> str:
        return english().render(self)


def fault(code: str, *cells: tuple[int, ...], **names: object) -> Fault:
    """The line gets `row` and `column` of the first cell, and `other_row` and so on of the next."""
    for prefix, cell in zip(("", "other_"), cells, strict=False):
        names |= {f"{prefix}row": cell[0] + 1, f"{prefix}column": cell[1] + 1}
    return Fault(f"faults.{code}", names, cells)


def counted(things: str, count: int) -> Phrase:
    """Such as "1 island" and "2 islands"."""
    return Phrase(f"counts.{things}", {"count": count})
