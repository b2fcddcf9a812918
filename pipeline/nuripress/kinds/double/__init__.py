"""Double Nurikabe: the clues split evenly into two Nurikabe."""

from nuripress.kinds.interfaces.kind import Kind, Parts


def _parts() -> Parts:
    from nuripress.kinds.double import composer, notation, rules, solver, techniques

    return Parts(notation.NOTATION, rules, solver.SOLVER, techniques.TECHNIQUES, composer.COMPOSER)


KIND = Kind(
    name="double",
    title="Double Nurikabe",
    load_parts=_parts,
    # Each grid is composed as a Nurikabe, so this rises whenever that generator does.
    generator=1,
    grader=1,
    sides=range(6, 11),
    default_size=(8, 8),
)
