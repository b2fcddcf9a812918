"""Nurikabe: each island holds one clue, which gives its area."""

from nuripress.kinds.interfaces.kind import MAGAZINE_SIZES, Kind

KIND = Kind(
    name="nurikabe",
    title="Nurikabe",
    package=__name__,
    generator=1,
    sides=range(5, 31),
    more_sizes=MAGAZINE_SIZES,
)
