"""Nurimeizu's techniques, easiest first. Every step colours whole rooms."""

from nuripress.kinds.interfaces.technique import SUPPOSE, Ladder, Technique
from nuripress.puzzle import Level

_ROOM = "the room at row {row}, column {column}"

LADDER: Ladder = (
    Technique(
        "marked-room",
        Level.EASY,
        1,
        "The room at row {row}, column {column} holds a mark, so it stays white.",
    ),
    Technique(
        "whole-room",
        Level.EASY,
        1,
        "A room has one colour, so the cell in row {row}, column {column} is like the rest of its "
        "room.",
    ),
    Technique(
        "white-block",
        Level.EASY,
        1,
        f"If {_ROOM} were white, a 2x2 block would be all white. Paint the room.",
    ),
    Technique(
        "painted-block",
        Level.EASY,
        1,
        f"Painting {_ROOM} would fill a 2x2 block, so it stays white.",
    ),
    Technique(
        "white-exit",
        Level.EASY,
        2,
        f"All white cells must join up, and {_ROOM} is the only way out for those beside it. It "
        "stays white.",
    ),
    Technique(
        "walled-in",
        Level.EASY,
        3,
        f"Paint shuts {_ROOM} off from the white cells, so it is painted too.",
    ),
    Technique(
        "paint-reaches-rim",
        Level.MEDIUM,
        4,
        "White may not ring any paint, so all paint leads to the edge of the grid, diagonal steps "
        f"allowed. For the paint next to {_ROOM}, that room is the only way on. Paint it.",
    ),
    Technique(
        "closes-loop",
        Level.MEDIUM,
        5,
        f"If {_ROOM} were white, the white cells would form a loop. Paint it.",
    ),
    Technique(
        "cuts-maze",
        Level.MEDIUM,
        5,
        f"Painting {_ROOM} would cut the white cells in two, so it stays white.",
    ),
    Technique(
        "route-way",
        Level.MEDIUM,
        6,
        "The route passes {place}. It cannot enter paint, a triangle or a dead end, nor touch "
        "itself, so it has no way to spare there. Each room that it must use stays white.",
    ),
    Technique(
        "route-never-branches",
        Level.MEDIUM,
        7,
        f"If {_ROOM} were white, it would join two parts of the route, and so be on it. The route "
        "would then branch or pass a triangle. Paint the room.",
    ),
    Technique(
        "route-bottleneck",
        Level.HARD,
        12,
        "The route cannot link S, G and all the circles without the cell in row {row}, column "
        "{column}: every other way is shut by paint, a triangle or the route itself. That room "
        "stays white.",
    ),
    Technique(
        "no-short-cut",
        Level.HARD,
        13,
        f"If {_ROOM} were white, it would join S to G, and the route would miss {{place}}. Paint "
        "the room.",
    ),
    Technique(
        "side-passage",
        Level.HARD,
        14,
        f"If {_ROOM} were white, a white path through it would link two parts of the route, and "
        "so be on it. The route would then branch or pass a triangle. Paint the room.",
    ),
    Technique(
        "loose-ends",
        Level.HARD,
        18,
        "The loose ends of the route must pair up. An odd number of them lie on one side of the "
        "cell in row {row}, column {column}, their only way out. That room stays white.",
    ),
    SUPPOSE,
)

FIRST_ROUTE_TECHNIQUE = [technique.name for technique in LADDER].index("route-way")
"""From here on, techniques read the marks as clues to the route."""

FLAWS = (
    "the room at {place} would have to be both painted and white",
    "the 2x2 block from {place} would be all painted",
    "the 2x2 block from {place} would be all white",
    "the white cells would form a loop through {place}",
    "the white cell in {place} would be cut off from other white cells",
    "the route would have to pass the triangle in {place}",
    "the route would have to branch at {place}",
    "the route would be led to {place} and find no way through",
)
CLASH, PAINTED_BLOCK, WHITE_BLOCK, LOOP, SPLIT, TRESPASS, BRANCH, STRANDED = range(
    1, len(FLAWS) + 1
)
