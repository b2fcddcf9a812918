"""Nurikabe Pento is solved by the techniques that all pieces share."""

from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.scene import Scene
from nuripress.kinds.pento.position import Pento, load
from nuripress.kinds.shared.pieces.techniques import PIECE_FLAWS, piece_steps

TECHNIQUES = Techniques(Pento, load, piece_steps(Scene.clue_at), PIECE_FLAWS)
