"""Full Nurikabe: every cell shows a number, and an island of area n shows n throughout."""

from nuripress.kinds.interfaces.kind import Kind, Parts

KIND = Kind(
    name="full",
    title="Full Nurikabe",
    parts=Parts(__name__),
    generator=2,
    grader=1,
    sides=range(6, 16),
)
