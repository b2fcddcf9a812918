"""Word Nurikabe's techniques, easiest first."""

from nuripress.kinds.interfaces.technique import SUPPOSE, Ladder, Technique
from nuripress.kinds.shared.pieces.ladder import (
    EASY_STEPS,
    HARD_STEPS,
    MEDIUM_STEPS,
    PIECE_FLAWS,
    PLAIN_STEPS,
)
from nuripress.puzzle import Level

_GIVEN = "{letter} in row {row}, column {column}"

_WORD_STEPS = (
    Technique(
        "only-word",
        Level.EASY,
        1,
        f"Of the words not yet used, only {{word}} has the {_GIVEN}. That is its word.",
    ),
    Technique(
        "spell-word",
        Level.EASY,
        1,
        "{word} can be written in its island in only one way: {spelling}.",
    ),
    Technique(
        "only-letter",
        Level.EASY,
        2,
        "{word} needs a given letter, and of those that are still free it has only the "
        f"{_GIVEN}. That is its letter.",
    ),
    Technique(
        "word-exit",
        Level.EASY,
        2,
        f"Whichever word has the {_GIVEN}, it needs more cells and has only one way to grow. That "
        "cell stays white.",
    ),
    Technique(
        "middle-letter",
        Level.EASY,
        2,
        f"The {_GIVEN} cannot be the first or last letter of its word, so it needs a letter on two "
        "sides. Only two cells beside it are free, and both stay white.",
    ),
    Technique(
        "too-far",
        Level.EASY,
        2,
        "Count the steps from each given letter to the far end of its word: none gets to the cell "
        "in row {row}, column {column}. Paint it.",
    ),
    Technique(
        "closed-island",
        Level.EASY,
        3,
        f"The island of the {_GIVEN} is closed. Of the words not yet used, only {{word}} can be "
        "written in it.",
    ),
    Technique(
        "only-word-that-fits",
        Level.MEDIUM,
        7,
        f"Of the words not yet used, only {{word}} has room to run through the {_GIVEN}.",
    ),
    Technique(
        "only-room-for-word",
        Level.MEDIUM,
        7,
        "Of the given letters that are still free, {word} has room to run through only the "
        f"{_GIVEN}.",
    ),
)

LADDER: Ladder = tuple(
    sorted(
        (*PLAIN_STEPS, *EASY_STEPS, *MEDIUM_STEPS, *HARD_STEPS, *_WORD_STEPS, SUPPOSE),
        key=lambda technique: technique.weight,
    )
)

FLAWS = (*PIECE_FLAWS, "two islands would need the same word", "a word would have no place")
WORD_TWICE, HOMELESS = range(len(PIECE_FLAWS) + 1, len(FLAWS) + 1)
