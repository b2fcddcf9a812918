"""Nurikabe's techniques, easiest first."""

from nuripress.kinds.interfaces.technique import SUPPOSE, Ladder, Technique
from nuripress.kinds.shared.sea.techniques import NEAR_POOL, SEA_CUT, SEA_EXIT, SEA_FLAWS
from nuripress.puzzle import Level

LADDER: Ladder = (
    Technique(
        "finished-island",
        Level.EASY,
        1,
        "The {clue} in row {row}, column {column} has all its cells. Paint the cells beside it.",
    ),
    Technique(
        "between-islands",
        Level.EASY,
        1,
        "The cell in row {row}, column {column} touches two islands, which may not join. Paint it.",
    ),
    Technique(
        "walled-in",
        Level.EASY,
        1,
        "The cell in row {row}, column {column} is walled in and has no clue. Paint it.",
    ),
    NEAR_POOL,
    Technique(
        "island-exit",
        Level.EASY,
        1,
        "The {clue} in row {row}, column {column} needs more cells and has only one way to grow. "
        "That cell stays white.",
    ),
    Technique(
        "stray-exit",
        Level.EASY,
        2,
        "The white cell in row {row}, column {column} must join a clue and has only one way out. "
        "That cell stays white.",
    ),
    SEA_EXIT,
    Technique(
        "island-corner",
        Level.EASY,
        2,
        "The {clue} in row {row}, column {column} needs one more cell and has two choices. Either "
        "way it will touch the cell between them, so paint that.",
    ),
    Technique(
        "out-of-reach",
        Level.MEDIUM,
        4,
        "No island can stretch as far as row {row}, column {column}. Paint that cell.",
    ),
    Technique(
        "just-enough-room",
        Level.MEDIUM,
        5,
        "The {clue} in row {row}, column {column} has just enough room, so all of it stays white.",
    ),
    SEA_CUT,
    Technique(
        "claimed-white",
        Level.HARD,
        12,
        "Only the {owner} in row {owner_row}, column {owner_column} can reach the white cell in "
        "row {row}, column {column}. What it must cross on the way stays white; what no island "
        "can then use is painted.",
    ),
    Technique(
        "pool-draws-island",
        Level.HARD,
        14,
        "The 2x2 block from row {row}, column {column} needs a white cell, and only the {owner} in "
        "row {owner_row}, column {owner_column} can reach it. What it must cross on the way stays "
        "white; what no island can then use is painted.",
    ),
    Technique(
        "island-bottleneck",
        Level.HARD,
        16,
        "The {clue} in row {row}, column {column} cannot grow to its size without one certain "
        "cell. That cell stays white.",
    ),
    Technique(
        "every-shape",
        Level.HARD,
        20,
        "The {clue} in row {row}, column {column} can take only a few shapes that break no rule. "
        "A cell that is white with each of them stays white; one painted with each is painted.",
    ),
    SUPPOSE,
)

FLAWS = (
    *SEA_FLAWS,
    "two clues would share an island",
    "an island would be too large",
    "an island would not have enough room",
    "a white cell could not join any clue",
    "a 2x2 block could not get a white cell",
)
JOINED, TOO_LARGE, CRAMPED, STRANDED, DRY = range(len(SEA_FLAWS) + 1, len(FLAWS) + 1)
