"""Nurimeizu: paint whole rooms to leave a maze with one route from S to G."""

from nuripress.kinds.interfaces.kind import MAGAZINE_SIZES, Kind

KIND = Kind(
    name="nurimeizu",
    title="Nurimeizu",
    package=__name__,
    generator=1,
    sides=range(5, 31),
    more_sizes=MAGAZINE_SIZES,
    aliases=("nurimaze",),
)
