"""Double Nurikabe's techniques, easiest first: its own for the split, and Nurikabe's in each grid.

Sentences may use `{grid}`, the grid that a step colours or deals a clue to, and `{other}`.
"""

from dataclasses import replace

from nuripress.kinds.interfaces.technique import SUPPOSE, Ladder, Technique
from nuripress.kinds.shared.islands import ladder as nurikabe
from nuripress.puzzle import Level

SPLIT_TECHNIQUES = (
    Technique(
        "first-clue",
        Level.EASY,
        1,
        "It does not matter which grid is which, so put the {clue} in row {row}, column {column} "
        "in the {grid} grid.",
    ),
    Technique(
        "touching-clues",
        Level.EASY,
        1,
        "The {clue} in row {row}, column {column} touches a clue of the {other} grid, so it "
        "belongs to the {grid}.",
    ),
    Technique(
        "painted-clue",
        Level.EASY,
        1,
        "The {clue} in row {row}, column {column} is under paint in the {other} grid, so it "
        "belongs to the {grid}.",
    ),
    Technique(
        "clue-by-island",
        Level.EASY,
        1,
        "In the {other} grid, the {clue} in row {row}, column {column} would join the island of "
        "another clue. It belongs to the {grid}.",
    ),
    Technique(
        "half-dealt",
        Level.EASY,
        1,
        "The {other} grid has its half of the clues, so all that are left belong to the {grid}.",
    ),
    Technique(
        "no-room",
        Level.MEDIUM,
        3,
        "The {other} grid has no room for an island of exactly {clue} at row {row}, column "
        "{column}. That clue belongs to the {grid}.",
    ),
    Technique(
        "only-clue",
        Level.MEDIUM,
        4,
        "The {grid} grid has a white cell, or a 2x2 block in need of one, that only the {clue} in "
        "row {row}, column {column} can reach. That clue belongs to it.",
    ),
    Technique(
        "no-shape",
        Level.HARD,
        12,
        "In the {other} grid, every island for the {clue} in row {row}, column {column} would be "
        "too large, fill a 2x2 block with its rim or cut the sea. That clue belongs to the {grid}.",
    ),
)


def _in_one_grid(technique: Technique) -> Technique:
    sentence = technique.sentence
    return replace(technique, sentence=f"In the {{grid}} grid: {sentence[0].lower()}{sentence[1:]}")


LADDER: Ladder = (
    *sorted(
        (*SPLIT_TECHNIQUES, *map(_in_one_grid, nurikabe.LADDER[:-1])),
        key=lambda technique: technique.weight,
    ),
    SUPPOSE,
)

FLAWS = (
    *(f"{flaw} in the {grid} grid" for grid in ("first", "second") for flaw in nurikabe.FLAWS),
    "a clue would fit in neither grid",
    "one grid would have more than half of the clues",
)
FLAWS_PER_GRID = len(nurikabe.FLAWS)
HOMELESS, LOPSIDED = len(FLAWS) - 1, len(FLAWS)
