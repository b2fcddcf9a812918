"""Nurimeizu: paint whole rooms to leave a maze with one route from S to G."""

from nuripress.kinds.interfaces.kind import MAGAZINE_SIZES, Kind, Parts

KIND = Kind(
    name="nurimeizu",
    title="Nurimeizu",
    parts=Parts(__name__, edits=".edits:EDITS", route=".rules:route"),
    generator=2,
    grader=2,
    sides=range(5, 31),
    more_sizes=MAGAZINE_SIZES,
    aliases=("nurimaze",),
)
