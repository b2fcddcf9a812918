"""What a person deduces from the placements of a piece. `piece_ladder` has the sentences."""

from collections.abc import Callable

from nuripress.engine.board import Board, cell_at, column_of, row_of
from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.geometry import block_cells, full_blocks, joins, spread
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import NO_FLAW
from nuripress.engine.position import open_cells
from nuripress.engine.view import View
from nuripress.kinds.shared.islands.techniques import (
    between_islands,
    finished_island,
    island_exit,
    stray_exit,
    walled_in,
)
from nuripress.kinds.shared.pieces.ladder import DRY, FEW, JOINED, NO_FIT, STRANDED, WEIGHABLE
from nuripress.kinds.shared.pieces.position import (
    MOST_PLACEMENTS,
    Piece,
    Pieces,
    agreement,
    list_placements,
    weigh_pieces,
)
from nuripress.kinds.shared.sea.position import dry_blocks
from nuripress.kinds.shared.sea.techniques import near_pool, sea_cut, sea_exit, sea_flaw
from nuripress.puzzle import Cell


@inline
def only_placement(position: Pieces, found: Findings) -> None:
    """Weighs the pieces, which every later technique then relies on."""
    weigh_pieces(position)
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
            report(found, piece.clue, piece.shore & undecided, piece.common & undecided)


@inline
def out_of_reach(position: Pieces, found: Findings) -> None:
    report_each(found, 0, open_cells(position) - position.once, position.inside.none())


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
    if not found.count:
        position.remark = remark
    undecided = open_cells(position)
    paint = shore | (_alone(position, piece) - reach)
    report(found, piece.clue, paint & undecided, common & undecided)


@kernel
def piece_flaw(position: Pieces) -> int:
    broken = sea_flaw(position)
    if broken != NO_FLAW:
        return broken
    weigh_pieces(position)
    for piece in position.pieces:
        if piece.ways == 0:
            return JOINED if (piece.cells & position.clues).several() else NO_FIT
    unreached = position.inside - position.once
    if unreached & position.white:
        return STRANDED
    return DRY if full_blocks(unreached) else NO_FLAW


PIECE_KERNELS = (
    *(finished_island, between_islands, walled_in, near_pool, island_exit, stray_exit, sea_exit),
    *(only_placement, few_placements, out_of_reach, sea_cut, many_placements),
    *(claimed_white, pool_draws_island, spoils_the_sea, rival_placements),
)


def piece_facts(
    sentence: str, subject: Cell, position: View, name: Callable[[View], str]
) -> dict[str, int | str]:
    """The values that a step's sentence uses. `name` is what a piece is called."""
    pieces = {piece.clue: piece for piece in position.pieces}
    facts: dict[str, int | str] = {}
    if "{clue}" in sentence:
        facts["clue"] = name(pieces[cell_at(*subject)])
    if "{ways}" in sentence:
        facts["ways"] = pieces[cell_at(*subject)].ways
    if "{other_row}" in sentence:
        facts["other_row"] = row_of(position.remark) + 1
        facts["other_column"] = column_of(position.remark) + 1
    if "{other}" in sentence:
        facts["other"] = name(pieces[position.remark])
    return facts
