"""Tapa Islands: a clue lists the painted runs around it, and one of them is its island's area."""

from nuripress.kinds.interfaces.kind import Kind, Parts


def _parts() -> Parts:
    from nuripress.kinds.tapa_islands import composer, notation, rules, solver, techniques

    return Parts(notation.NOTATION, rules, solver.SOLVER, techniques.TECHNIQUES, composer.COMPOSER)


KIND = Kind(
    name="tapa-islands",
    title="Tapa Islands",
    load_parts=_parts,
    generator=1,
    grader=1,
    sides=range(6, 16),
)
