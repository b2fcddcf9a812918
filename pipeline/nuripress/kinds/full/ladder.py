"""Full Nurikabe's techniques, easiest first."""

from nuripress.kinds.interfaces.technique import SUPPOSE, Ladder, Technique
from nuripress.kinds.shared.sea.techniques import NEAR_POOL, SEA_CUT, SEA_EXIT, SEA_FLAWS
from nuripress.puzzle import Level

LADDER: Ladder = (
    Technique(
        "unequal-neighbours",
        Level.EASY,
        1,
        "The {clue} in row {row}, column {column} is white, and an island shows one number "
        "throughout. Paint the other numbers beside its island.",
    ),
    Technique(
        "finished-island",
        Level.EASY,
        1,
        "The island of the {clue} in row {row}, column {column} has all its cells. Paint the cells "
        "beside it.",
    ),
    NEAR_POOL,
    Technique(
        "island-exit",
        Level.EASY,
        1,
        "The island of the {clue} in row {row}, column {column} needs more cells, and only one "
        "more {clue} lies beside it. That cell stays white.",
    ),
    Technique(
        "too-few",
        Level.EASY,
        2,
        "The {clue} in row {row}, column {column} cannot join enough other {clue}s to make an "
        "island. Paint it, and any that it could join.",
    ),
    Technique(
        "just-enough",
        Level.EASY,
        2,
        "The white {clue} in row {row}, column {column} can join just enough other {clue}s to make "
        "its island. They all stay white.",
    ),
    SEA_EXIT,
    Technique(
        "pool-needs-group",
        Level.MEDIUM,
        4,
        "A 2x2 block needs a white cell, and only the {clue}s joined to row {row}, column {column} "
        "can give it one. There are just enough for an island, so they all stay white.",
    ),
    SEA_CUT,
    Technique(
        "false-island",
        Level.MEDIUM,
        7,
        "The {clue}s joined to row {row}, column {column} are just enough for an island, but its "
        "painted rim would fill a 2x2 block or be cut off from the sea. Paint them all.",
    ),
    Technique(
        "every-shape",
        Level.HARD,
        14,
        "The island of the {clue} in row {row}, column {column} can take only a few shapes without "
        "filling a 2x2 block or cutting the sea. A cell in all of them stays white; a cell beside "
        "all of them is painted.",
    ),
    Technique(
        "no-shape",
        Level.HARD,
        16,
        "Every island that could hold the {clue} in row {row}, column {column} would be too large, "
        "fill a 2x2 block with its rim or cut the sea. Paint that cell.",
    ),
    Technique(
        "pool-needs-island",
        Level.HARD,
        20,
        "The 2x2 block from row {row}, column {column} needs a white cell, and only a few islands "
        "could give it one. A cell in all of them stays white; a cell beside all of them is "
        "painted.",
    ),
    SUPPOSE,
)

FLAWS = (
    *SEA_FLAWS,
    "an island would show two different numbers",
    "an island would be too large",
    "an island would not have enough cells of its number",
)
MIXED, TOO_LARGE, CRAMPED = range(len(SEA_FLAWS) + 1, len(FLAWS) + 1)
