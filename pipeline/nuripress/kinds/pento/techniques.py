"""Nurikabe Pento is solved by the techniques that all pieces share."""

from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.pento.position import Pento, load
from nuripress.kinds.shared.pieces.techniques import PIECE_FLAWS, PIECE_STEPS

TECHNIQUES = Techniques(Pento, load, PIECE_STEPS, PIECE_FLAWS)
