"""What a reader needs to know about the kinds that exist."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from nuripress.formats.notation import Notation


@dataclass(frozen=True)
class Catalogue:
    """Both look-ups raise InputError for a name that they do not know."""

    named: Callable[[str], Notation]
    of_genre: Callable[[str], Notation]
    """By puzz.link's name for the kind."""
    titles: Mapping[str, str]
    """The name of each kind by its full title, such as "Double Nurikabe"."""
    usual: str
    """The kind of a typed grid that nothing else names."""
    asked: str | None = None
    """The kind that the user gave for typed grids."""
