"""Nurikabe Pento is taught by the techniques that all pieces share."""

from nuripress.engine.board import column_of, row_of
from nuripress.engine.findings import Findings
from nuripress.engine.ladder import flaw, use_technique
from nuripress.engine.view import View
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import in_ladder_order
from nuripress.kinds.pento.ladder import LADDER
from nuripress.kinds.pento.position import Pento, load
from nuripress.kinds.shared.pieces.techniques import PIECE_KERNELS, piece_facts, piece_flaw
from nuripress.puzzle import Cell, Puzzle

_use = in_ladder_order(LADDER, *PIECE_KERNELS)

flaw.register(Pento, piece_flaw)


@use_technique.register
def _use_technique(position: Pento, index: int, found: Findings) -> None:
    _use(index, position, found)


def _facts(puzzle: Puzzle, subject: Cell, ladder: View) -> dict[str, int | str]:
    def name(piece: View) -> str:
        return str(puzzle.clues[row_of(piece.clue)][column_of(piece.clue)])

    return piece_facts(LADDER[ladder.found.technique].sentence, subject, ladder.position, name)


TECHNIQUES = Techniques(Pento, load, facts=_facts)
