"""Nurikabe Pento is solved by the techniques that all pieces share."""

from nuripress.engine.view import cells_of
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.scene import Scene
from nuripress.kinds.pento.position import Pento, load, placements_over
from nuripress.kinds.shared.pieces.reasons import piece_at
from nuripress.kinds.shared.pieces.techniques import PIECE_FLAWS, piece_steps
from nuripress.kinds.shared.sea.ways import Way
from nuripress.puzzle import Cell


def _placements(scene: Scene, clue: Cell) -> list[Way]:
    room = {*cells_of(piece_at(scene, clue).reach)}
    ways = map(set, placements_over(str(scene.clue_at(clue)), clue))
    return [way for way in ways if way <= room and not scene.beside(way) & scene.white_cells]


TECHNIQUES = Techniques(
    Pento,
    load,
    piece_steps(_placements),
    PIECE_FLAWS,
    subsumed=("finished-island", "between-islands", "island-exit"),
)
