"""Tapa Islands' techniques, easiest first."""

from nuripress.kinds.interfaces.technique import SUPPOSE, Ladder, Technique
from nuripress.kinds.shared.sea.techniques import NEAR_POOL, SEA_CUT, SEA_EXIT, SEA_FLAWS
from nuripress.puzzle import Level

LADDER: Ladder = (
    Technique(
        "finished-island",
        Level.EASY,
        1,
        "The island of the clue {clue} in row {row}, column {column} is as large as its clue "
        "allows. Paint the cells beside it.",
    ),
    Technique(
        "between-islands",
        Level.EASY,
        1,
        "The cell in row {row}, column {column} would join two clues in one island. Paint it.",
    ),
    NEAR_POOL,
    Technique(
        "only-pattern",
        Level.EASY,
        1,
        "The painted runs of the clue {clue} in row {row}, column {column} can lie around it in "
        "only one way, which settles every cell around it.",
    ),
    Technique(
        "island-exit",
        Level.EASY,
        2,
        "The island of the clue {clue} in row {row}, column {column} needs more cells and has only "
        "one way to grow. That cell stays white.",
    ),
    SEA_EXIT,
    Technique(
        "few-patterns",
        Level.EASY,
        3,
        "The painted runs of the clue {clue} in row {row}, column {column} can lie around it in "
        "only a few ways. A cell painted in all of them is painted; one white in all stays white.",
    ),
    Technique(
        "many-patterns",
        Level.MEDIUM,
        5,
        "The painted runs of the clue {clue} in row {row}, column {column} can lie around it in "
        "many ways, but these cells have the same colour in all of them.",
    ),
    SEA_CUT,
    Technique(
        "pattern-and-area",
        Level.MEDIUM,
        7,
        "Some ways to paint the runs of the clue {clue} in row {row}, column {column} would fill a "
        "2x2 block, or make its island too small, too large or touch another. These cells have the "
        "same colour in all the other ways.",
    ),
    Technique(
        "every-shape",
        Level.HARD,
        18,
        "Only a few islands fit the clue {clue} in row {row}, column {column}, with its runs "
        "around it, no 2x2 block filled and the sea in one piece. These cells have the same colour "
        "with all of them.",
    ),
    SUPPOSE,
)

FLAWS = (
    *SEA_FLAWS,
    "two clues would share an island",
    "an island would be larger than its clue allows",
    "an island could not grow to an area that its clue allows",
    "the runs of a clue would not fit around it",
)
JOINED, TOO_LARGE, CRAMPED, NO_PATTERN = range(len(SEA_FLAWS) + 1, len(FLAWS) + 1)
