"""Nurikabe Pento: each island is the pentomino that its letter names."""

from nuripress.kinds.interfaces.kind import Kind, Parts

KIND = Kind(
    name="pento",
    title="Nurikabe Pento",
    parts=Parts(__name__, edits=".edits:EDITS"),
    generator=2,
    grader=1,
    sides=range(6, 16),
)
