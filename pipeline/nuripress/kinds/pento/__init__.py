"""Nurikabe Pento: each island is the pentomino that its letter names."""

from nuripress.kinds.interfaces.kind import Kind

KIND = Kind(
    name="pento",
    title="Nurikabe Pento",
    package=__name__,
    generator=1,
    sides=range(6, 16),
)
