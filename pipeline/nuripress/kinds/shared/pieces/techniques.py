"""What a person deduces from the placements of a piece."""

from collections.abc import Callable
from functools import partial

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, mention, report
from nuripress.engine.geometry import block_cells, full_blocks, joins, spread
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.scene import Reason, Say, about_block
from nuripress.kinds.interfaces.technique import Flaw, Look, Technique
from nuripress.kinds.shared.islands.flaws import dry, stranded
from nuripress.kinds.shared.islands.room_techniques import out_of_reach
from nuripress.kinds.shared.islands.techniques import PLAIN_STEPS
from nuripress.kinds.shared.pieces import reasons
from nuripress.kinds.shared.pieces.position import (
    MOST_PLACEMENTS,
    Piece,
    Pieces,
    agreement,
    list_placements,
    weigh_pieces,
)
from nuripress.kinds.shared.sea.position import dry_blocks
from nuripress.kinds.shared.sea.techniques import SEA_CUT, SEA_FLAWS
from nuripress.puzzle import Level

FEW = 4
"""The most placements that an easy step compares."""
WEIGHABLE = 12
"""The most placements that a hard step tests one by one."""
WEIGHED = (weigh_pieces,)


@inline
def only_placement(position: Pieces, found: Findings) -> None:
    _report_common(position, found, 1, 1)


@inline
def few_placements(position: Pieces, found: Findings) -> None:
    _report_common(position, found, 2, FEW)


@inline
def many_placements(position: Pieces, found: Findings) -> None:
    _report_common(position, found, FEW + 1, MOST_PLACEMENTS)


@kernel
def _report_common(position: Pieces, found: Findings, fewest: int, most: int) -> None:
    undecided = open_cells(position)
    for piece in position.pieces:
        if fewest <= piece.ways <= most:
            mention(found, piece.clue)
            report(found, piece.clue, piece.shore & undecided, piece.common & undecided)


@inline
def _alone(position: Pieces, piece: Piece) -> Board:
    """The cells that only this piece can cover, and need not."""
    return piece.reach - (position.twice | piece.common)


@kernel
def claimed_white(position: Pieces, found: Findings) -> None:
    for piece in position.pieces:
        for spot in _alone(position, piece) & position.white:
            _send(position, found, piece, spot, spot.first())


@kernel
def pool_draws_island(position: Pieces, found: Findings) -> None:
    dry = dry_blocks(position)
    for piece in position.pieces:
        for block in dry & full_blocks(_alone(position, piece) | position.painted):
            _send(position, found, piece, block_cells(block), block.first())


@kernel
def _send(position: Pieces, found: Findings, piece: Piece, target: Board, remark: int) -> None:
    """Report what follows if a piece covers a cell of `target`."""
    if piece.ways <= MOST_PLACEMENTS and not list_placements(position, piece):
        kept = 0
        for index in range(len(position.placements)):
            if position.placements[index] & target:
                kept |= 1 << index
        _conclude(position, found, piece, kept, remark)
    position.placements.resize(0)


@kernel
def spoils_the_sea(position: Pieces, found: Findings) -> None:
    for piece in position.pieces:
        if 1 < piece.ways <= WEIGHABLE and not list_placements(position, piece):
            kept = 0
            for index in range(len(position.placements)):
                shape = position.placements[index]
                sea = position.painted | ((spread(shape) & position.inside) - shape)
                passable = position.inside - (position.white | shape)
                if not full_blocks(sea) and joins(sea, passable):
                    kept |= 1 << index
            _conclude(position, found, piece, kept, piece.clue)
        position.placements.resize(0)


@kernel
def rival_placements(position: Pieces, found: Findings) -> None:
    for piece in position.pieces:
        if 1 < piece.ways <= WEIGHABLE and not list_placements(position, piece):
            near = spread(piece.reach)
            for rival in position.pieces:
                if rival.clue != piece.clue and rival.ways <= WEIGHABLE and rival.reach & near:
                    _conclude(position, found, piece, _leaving_room(position, rival), rival.clue)
        position.placements.resize(0)


@kernel
def _leaving_room(position: Pieces, rival: Piece) -> int:
    """A bit for each listed placement beside which the rival still fits."""
    listed, kept = len(position.placements), 0
    if list_placements(position, rival):
        kept = -1
    for index in range(listed):
        taken = spread(position.placements[index])
        for other in range(listed, len(position.placements)):
            if not position.placements[other] & taken:
                kept |= 1 << index
    position.placements.resize(listed)
    return kept


@kernel
def _conclude(position: Pieces, found: Findings, piece: Piece, kept: int, remark: int) -> None:
    """Report what the kept placements agree on."""
    common, shore, reach = agreement(position, kept)
    if not reach:
        return
    mention(found, remark)
    undecided = open_cells(position)
    paint = shore | (_alone(position, piece) - reach)
    report(found, piece.clue, paint & undecided, common & undecided)


@kernel
def _unplaceable(position: Pieces) -> Board:
    """The clues in the first island that has no placement."""
    for piece in position.pieces:
        if piece.ways == 0:
            return piece.cells & position.clues
    return position.inside.none()


@inline
def _joined(position: Pieces) -> Board:
    clues = _unplaceable(position)
    return clues if clues.several() else clues.none()


PIECE_FLAWS = (
    *SEA_FLAWS,
    Flaw("pieces.joined", _joined, reasons.joined, WEIGHED),
    Flaw("pieces.no-fit", _unplaceable, reasons.no_fit, WEIGHED),
    Flaw("pieces.stranded", stranded, needs=WEIGHED),
    Flaw("pieces.dry", dry, about_block, WEIGHED),
)


def piece_steps(placements: reasons.Placements) -> tuple[Technique, ...]:
    """The techniques of pieces, for a kind that lists a piece's placements in this way."""

    def step(name: str, level: Level, weight: int, look: Look, reason: Say) -> Technique:
        return Technique(f"pieces.{name}", level, weight, look, reason, WEIGHED)

    def hard(name: str, weight: int, look: Look, reason: Callable[..., Reason]) -> Technique:
        return step(name, Level.HARD, weight, look, partial(reason, placements))

    return (
        *PLAIN_STEPS,
        step("only-placement", Level.EASY, 3, only_placement, reasons.common),
        step("few-placements", Level.EASY, 4, few_placements, reasons.common),
        step("out-of-reach", Level.MEDIUM, 6, out_of_reach, reasons.out_of_reach),
        SEA_CUT,
        step("many-placements", Level.MEDIUM, 8, many_placements, reasons.common),
        hard("claimed-white", 12, claimed_white, reasons.claimed_white),
        hard("pool-draws-island", 14, pool_draws_island, reasons.pool_draws_island),
        hard("spoils-the-sea", 16, spoils_the_sea, reasons.spoils_the_sea),
        hard("rival-placements", 20, rival_placements, reasons.rival_placements),
    )
