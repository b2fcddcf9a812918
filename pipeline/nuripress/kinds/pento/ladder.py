"""Nurikabe Pento's techniques, easiest first."""

from nuripress.kinds.interfaces.technique import SUPPOSE, Ladder
from nuripress.kinds.shared.pieces.ladder import (
    EASY_STEPS,
    HARD_STEPS,
    MEDIUM_STEPS,
    PIECE_FLAWS,
    PLAIN_STEPS,
)

LADDER: Ladder = (*PLAIN_STEPS, *EASY_STEPS, *MEDIUM_STEPS, *HARD_STEPS, SUPPOSE)

FLAWS = PIECE_FLAWS
