"""Word Nurikabe: each island spells one word of a list."""

from nuripress.kinds.interfaces.kind import Kind, Parts
from nuripress.kinds.word.sizes import SIDES, USUAL_SIZE

KIND = Kind(
    name="word",
    title="Word Nurikabe",
    parts=Parts(__name__, edits=".edits:EDITS"),
    generator=2,
    grader=1,
    sides=SIDES,
    default_size=USUAL_SIZE,
)
