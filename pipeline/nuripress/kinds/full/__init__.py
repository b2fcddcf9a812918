"""Full Nurikabe: every cell shows a number, and an island of area n shows n throughout."""

from nuripress.kinds.interfaces.kind import Kind

KIND = Kind(
    name="full",
    title="Full Nurikabe",
    package=__name__,
    generator=1,
    sides=range(6, 16),
)
