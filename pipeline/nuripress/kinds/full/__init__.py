"""Full Nurikabe: every cell shows a number, and an island of area n shows n throughout."""

from nuripress.kinds.interfaces.kind import Kind, Parts


def _parts() -> Parts:
    from nuripress.kinds.full import composer, notation, rules, solver, techniques

    return Parts(notation.NOTATION, rules, solver.SOLVER, techniques.TECHNIQUES, composer.COMPOSER)


KIND = Kind(
    name="full",
    title="Full Nurikabe",
    load_parts=_parts,
    generator=1,
    grader=1,
    sides=range(6, 16),
)
