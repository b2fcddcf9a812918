"""Nurikabe: each island holds one clue, which gives its area."""

from nuripress.kinds.interfaces.kind import MAGAZINE_SIZES, Kind, Parts


def _parts() -> Parts:
    from nuripress.kinds.nurikabe import composer, notation, solver, techniques
    from nuripress.kinds.shared.islands import rules

    return Parts(notation.NOTATION, rules, solver.SOLVER, techniques.TECHNIQUES, composer.COMPOSER)


KIND = Kind(
    name="nurikabe",
    title="Nurikabe",
    load_parts=_parts,
    generator=1,
    grader=1,
    sides=range(5, 31),
    more_sizes=MAGAZINE_SIZES,
)
