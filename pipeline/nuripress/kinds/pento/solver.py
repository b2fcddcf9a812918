"""Nurikabe Pento's propagation is that of any pieces: a pentomino has at most 40 placements."""

from nuripress.engine.position import propagate
from nuripress.kinds.interfaces.parts import Solver
from nuripress.kinds.pento.position import Pento, load
from nuripress.kinds.shared.pieces.position import propagate_pieces

propagate.register(Pento, propagate_pieces)

SOLVER = Solver(Pento, load)
