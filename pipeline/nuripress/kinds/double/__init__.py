"""Double Nurikabe: the clues split evenly into two Nurikabe."""

from nuripress.kinds.interfaces.kind import Kind, Parts

KIND = Kind(
    name="double",
    title="Double Nurikabe",
    parts=Parts(__name__),
    # Each grid is composed as a Nurikabe, so this rises whenever that generator does.
    generator=2,
    grader=2,
    sides=range(6, 11),
    default_size=(8, 8),
)
