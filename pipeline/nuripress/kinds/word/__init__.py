"""Word Nurikabe: each island spells one word of a list."""

from nuripress.kinds.interfaces.kind import Kind, Parts
from nuripress.kinds.word.sizes import SIDES, USUAL_SIZE


def _parts() -> Parts:
    from nuripress.kinds.word import composer, notation, rules, solver, techniques

    return Parts(notation.NOTATION, rules, solver.SOLVER, techniques.TECHNIQUES, composer.COMPOSER)


KIND = Kind(
    name="word",
    title="Word Nurikabe",
    load_parts=_parts,
    generator=1,
    grader=1,
    sides=SIDES,
    default_size=USUAL_SIZE,
)
