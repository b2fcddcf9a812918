"""Nurikabe: each island holds one clue, which gives its area."""

from nuripress.kinds.interfaces.kind import MAGAZINE_SIZES, Kind, Parts

KIND = Kind(
    name="nurikabe",
    title="Nurikabe",
    parts=Parts(__name__, rules="nuripress.kinds.shared.islands.rules"),
    generator=2,
    grader=2,
    sides=range(5, 31),
    more_sizes=MAGAZINE_SIZES,
)
