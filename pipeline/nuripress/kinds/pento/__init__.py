"""Nurikabe Pento: each island is the pentomino that its letter names."""

from nuripress.kinds.interfaces.kind import Kind, Parts


def _parts() -> Parts:
    from nuripress.kinds.pento import composer, notation, rules, solver, techniques

    return Parts(notation.NOTATION, rules, solver.SOLVER, techniques.TECHNIQUES, composer.COMPOSER)


KIND = Kind(
    name="pento",
    title="Nurikabe Pento",
    load_parts=_parts,
    generator=1,
    grader=1,
    sides=range(6, 16),
)
