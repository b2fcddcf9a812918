"""Something to say, before it is put into any language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Phrase:
    """The dotted key of a line of the wording, and what fills its {names}.

    A value is a number, a text, another Phrase, or a list or tuple of these: "a, b and c".
    The name `count` chooses among a line's plural forms.
    """

    key: str
    names: Mapping[str, object] = field(default_factory=dict, hash=False)


class OneOf(tuple[object, ...]):
    """Values that are listed as alternatives: "a, b or c"."""


@dataclass(frozen=True)
class Joined:
    """Values side by side, with no word between them: sentences, or a plain series."""

    values: tuple[object, ...]
    separator: str = " "


def cells_named(value: object) -> set[tuple[int, int]]:
    """The cells, from zero, that a phrase or any phrase within it has a `row` and `column` for."""
    parts: Iterable[object] = value if isinstance(value, list | tuple) else ()
    cells = set()
    if isinstance(value, Joined):
        parts = value.values
    elif isinstance(value, Phrase):
        parts = value.names.values()
        for name, row in value.names.items():
            column = value.names.get(name.removesuffix("row") + "column")
            if name.endswith("row") and isinstance(row, int) and isinstance(column, int):
                cells.add((row - 1, column - 1))
    return cells.union(*map(cells_named, parts))
