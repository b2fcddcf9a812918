"""Word Nurikabe: each island spells one word of a list."""

from nuripress.kinds.interfaces.kind import Kind

KIND = Kind(
    name="word",
    title="Word Nurikabe",
    package=__name__,
    generator=1,
    sides=range(6, 13),
)
