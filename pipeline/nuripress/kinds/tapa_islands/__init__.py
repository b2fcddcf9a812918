"""Tapa Islands: a clue lists the painted runs around it, and one of them is its island's area."""

from nuripress.kinds.interfaces.kind import Kind

KIND = Kind(
    name="tapa-islands",
    title="Tapa Islands",
    package=__name__,
    generator=1,
    sides=range(6, 16),
)
