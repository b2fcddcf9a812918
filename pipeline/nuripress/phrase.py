"""Something to say, before it is put into any language."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Phrase:
    """The dotted key of a line of the wording, and what fills its {names}.

    A value is a number, a text, another Phrase, or a list or tuple of these: "a, b and c".
    The name `count` chooses among a line's plural forms.
    """

    key: str
    names: Mapping[str, object] = field(default_factory=dict)


class OneOf(tuple[object, ...]):
    """Values that are listed as alternatives: "a, b or c"."""


@dataclass(frozen=True)
class Joined:
    """Values side by side, with no word between them: sentences, or a plain series."""

    values: tuple[object, ...]
    separator: str = " "
