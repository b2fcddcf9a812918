"""The techniques that keep islands from cutting the sea."""

from dataclasses import replace

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report, report_each, show
from nuripress.engine.geometry import (
    block_cells,
    flood,
    narrows,
    neighbours,
    rim_of,
    touched_blocks,
    within_steps,
)
from nuripress.engine.kernel import kernel
from nuripress.engine.position import open_cells
from nuripress.engine.view import cells_of
from nuripress.kinds.interfaces.cell_sets import block_from
from nuripress.kinds.interfaces.scene import Reason, Scene, block_named, listed
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.islands.loops import chained_to, loopless_reach
from nuripress.kinds.shared.islands.position import Island, Islands, alone_in_reach, has_size
from nuripress.kinds.shared.islands.sights import sight_of
from nuripress.kinds.shared.islands.survey import REACH, watcher
from nuripress.kinds.shared.sea.position import cuts_among, dry_blocks
from nuripress.kinds.shared.sea.techniques import SEA_CUT
from nuripress.phrase import OneOf, Phrase
from nuripress.puzzle import Level

_MOST_OPTIONS = 3
_cutting_news, _ring_news = watcher(), watcher()


@kernel
def sea_cut(position: Islands, found: Findings) -> None:
    hopeful = found.may_paint & _cutting_news(position)
    cuts = cuts_among(hopeful, position.painted, position.inside - position.white)
    report_each(found, 0, cuts, cuts.none())


@kernel
def shut_out(position: Islands, found: Findings) -> None:
    if position.painted:
        dry = open_cells(position) - flood(position.painted, position.inside - position.white)
        while dry:
            piece = flood(dry.lowest(), dry)
            dry -= piece
            report(found, piece.first(), piece.none(), piece)


def _shut_out(scene: Scene) -> Reason:
    cells = scene.decided
    return scene.reason(scene.beside(cells), count=len(cells), cells=listed(cells), so=scene.so)


@kernel
def either_way(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.need > 0 and has_size(island):
            _one_of(position, found, island.clue, island.exits)
    for block in dry_blocks(position) & touched_blocks(position.painted):
        options = block_cells(block) - position.painted
        if options.count() == 2:
            _one_of(position, found, block.first(), options)


@kernel
def _one_of(position: Islands, found: Findings, subject: int, options: Board) -> None:
    """Report the cells that the sea needs, whichever of the options is white."""
    if 1 < options.count() <= _MOST_OPTIONS:
        needed, passable = (
            (open_cells(position) & found.may_paint) - options,
            position.inside - position.white,
        )
        for spot in options:
            needed = cuts_among(needed, position.painted, passable - spot)
        show(found, options, 0)
        report(found, subject, needed, needed.none())


def _either(scene: Scene) -> Reason:
    names = {"ways": OneOf(listed(scene.shown)), "needed": listed(scene.paint), "so": scene.so}
    if scene.subject in scene.white_cells:
        return scene.reason(sight_of(scene, scene.subject).cells | scene.shown, "island", **names)
    block = block_from(scene.subject)
    return scene.reason(block, "block", **block_named(block), **names)


@kernel
def no_ring(position: Islands, found: Findings) -> None:
    ashore = chained_to(position, rim_of(position.inside) & position.owned)
    near = _ring_news(position)
    for island in position.islands:
        if island.need > 0 and has_size(island) and island.reach & near:
            room = loopless_reach(position, island, ashore)
            if island.reach - room:
                _grow_within(position, found, island, room, ashore)


@kernel
def _grow_within(
    position: Islands, found: Findings, island: Island, room: Board, ashore: Board
) -> None:
    reach, undecided = within_steps(island.cells, room, island.need), open_cells(position)
    white = reach.none()
    for spot in (narrows(reach) | island.exits) & reach & undecided & found.may_whiten:
        if within_steps(island.cells, reach - spot, island.need).count() < island.size:
            white |= spot
    if reach.count() == island.size:
        white = reach & undecided
    barred = (neighbours(reach) & island.reach) - room
    show(found, barred, 1 if island.cells & ashore else 0)
    report(found, island.clue, (alone_in_reach(position, island) - reach) & undecided, white)


def _ringless(scene: Scene) -> Reason:
    owned, chain = set(cells_of(scene.position.owned)), [scene.subject]
    for row, column in chain:
        around = {(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}
        chain += (around & owned).difference(chain)
    cells = {"white": listed(scene.white), "paint": listed(scene.paint)}
    return scene.reason(
        chain,
        "rim" if scene.number else "ring",
        barred=OneOf(listed(scene.shown)),
        outcome=Phrase(f"steps.islands.confined.{scene.colours}", cells),
    )


SEA_STEPS = (
    replace(SEA_CUT, look=sea_cut),
    Technique("islands.shut-out", Level.MEDIUM, 6, shut_out, _shut_out),
    Technique("islands.no-ring", Level.HARD, 18, no_ring, _ringless, REACH),
    Technique("islands.either-way", Level.HARD, 22, either_way, _either, costly=True),
)
