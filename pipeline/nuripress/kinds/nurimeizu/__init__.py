"""Nurimeizu: paint whole rooms to leave a maze with one route from S to G."""

from nuripress.kinds.interfaces.kind import MAGAZINE_SIZES, Kind, Parts


def _parts() -> Parts:
    from nuripress.kinds.nurimeizu import composer, notation, rules, solver, techniques

    return Parts(
        notation.NOTATION,
        rules,
        solver.SOLVER,
        techniques.TECHNIQUES,
        composer.COMPOSER,
        rules.route,
    )


KIND = Kind(
    name="nurimeizu",
    title="Nurimeizu",
    load_parts=_parts,
    generator=1,
    grader=1,
    sides=range(5, 31),
    more_sizes=MAGAZINE_SIZES,
    aliases=("nurimaze",),
)
