"""The techniques that every kind made of pieces has, with their sentences."""

from nuripress.kinds.interfaces.technique import Ladder, Technique
from nuripress.kinds.shared.islands.ladder import LADDER as NURIKABE_LADDER
from nuripress.kinds.shared.sea.techniques import SEA_CUT, SEA_FLAWS
from nuripress.puzzle import Level

FEW = 4
"""The most placements that an easy step compares."""
WEIGHABLE = 12
"""The most placements that a hard step tests one by one."""

_PLAIN = (
    *("finished-island", "between-islands", "walled-in", "near-pool"),
    *("island-exit", "stray-exit", "sea-exit"),
)
_PIECE = "{clue} in row {row}, column {column}"
_VERDICT = (
    "A cell in all the ways that are left stays white. One that is beside them all, or that no "
    "island can now cover, is painted."
)

PLAIN_STEPS: Ladder = tuple(step for step in NURIKABE_LADDER if step.name in _PLAIN)

EASY_STEPS: Ladder = (
    Technique(
        "only-placement",
        Level.EASY,
        3,
        f"The {_PIECE} fits in only one way. Its cells stay white; paint those beside it.",
    ),
    Technique(
        "few-placements",
        Level.EASY,
        4,
        f"The {_PIECE} fits in only {{ways}} ways. A cell in all of them stays white, and a cell "
        "beside all of them is painted.",
    ),
)

MEDIUM_STEPS: Ladder = (
    Technique(
        "out-of-reach",
        Level.MEDIUM,
        6,
        "However the islands lie, none can cover the cell in row {row}, column {column}. Paint it.",
    ),
    SEA_CUT,
    Technique(
        "many-placements",
        Level.MEDIUM,
        8,
        f"The {_PIECE} fits in {{ways}} ways, but they have something in common. A cell in all of "
        "them stays white, and a cell beside all of them is painted.",
    ),
)

HARD_STEPS: Ladder = (
    Technique(
        "claimed-white",
        Level.HARD,
        12,
        f"Only the {_PIECE} can cover the white cell in row {{other_row}}, column "
        f"{{other_column}}, so it must. {_VERDICT}",
    ),
    Technique(
        "pool-draws-island",
        Level.HARD,
        14,
        "The 2x2 block from row {other_row}, column {other_column} needs a white cell, and only "
        f"the {_PIECE} can reach it. {_VERDICT}",
    ),
    Technique(
        "spoils-the-sea",
        Level.HARD,
        16,
        f"The {_PIECE} fits in {{ways}} ways, but some would cut the sea in two or leave a 2x2 "
        f"block painted. {_VERDICT}",
    ),
    Technique(
        "rival-placements",
        Level.HARD,
        20,
        f"The {_PIECE} fits in {{ways}} ways, but some would leave no room for the {{other}} in "
        f"row {{other_row}}, column {{other_column}}. {_VERDICT}",
    ),
)

PIECE_FLAWS = (
    *SEA_FLAWS,
    "two letters would share an island",
    "a letter's island would not fit in any way",
    "no island could cover one of the white cells",
    "a 2x2 block could not get a white cell",
)
"""The start of a kind's `FLAWS`."""
JOINED, NO_FIT, STRANDED, DRY = range(len(SEA_FLAWS) + 1, len(PIECE_FLAWS) + 1)
