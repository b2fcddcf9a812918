"""Tapa Islands: a clue lists the painted runs around it, and one of them is its island's area."""

from nuripress.kinds.interfaces.kind import Kind, Parts

KIND = Kind(
    name="tapa-islands",
    title="Tapa Islands",
    parts=Parts(__name__, edits=".edits:EDITS"),
    generator=2,
    grader=1,
    sides=range(6, 16),
)
