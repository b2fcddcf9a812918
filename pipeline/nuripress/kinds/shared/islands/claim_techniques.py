"""The techniques that start from white without a clue, or from a 2x2 block that needs some."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, mention, report, show
from nuripress.engine.geometry import (
    beside_two,
    block_cells,
    flood,
    full_blocks,
    narrows,
    neighbours,
)
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.cell_sets import block_from
from nuripress.kinds.interfaces.scene import Reason, Scene, block_named, listed, short
from nuripress.kinds.interfaces.technique import Look, Technique
from nuripress.kinds.shared.islands.position import ANY_SIZE, Island, Islands, alone_in_reach
from nuripress.kinds.shared.islands.reach_via import crossed, gets_to, reach_via
from nuripress.kinds.shared.islands.sights import owner_names, sight_of
from nuripress.kinds.shared.islands.survey import REACH, watcher
from nuripress.kinds.shared.sea.position import dry_blocks
from nuripress.phrase import OneOf, Phrase
from nuripress.puzzle import Level

_NEAR = 3
"""The most cells that an island may lack, for its ways to a place to be seen without tracing."""
_barring_news, _shutting_news = watcher(), watcher()


def _white_claims(most_need: int) -> Look:
    news = watcher()

    @kernel
    def look(position: Islands, found: Findings) -> None:
        near = news(position)
        for island in position.islands:
            claimed = alone_in_reach(position, island) & position.white
            while claimed and island.need <= most_need and island.reach & near:
                spot = claimed.lowest()
                piece = flood(spot, position.white)
                claimed -= piece
                _send(position, found, island, spot.first(), spot, neighbours(piece))

    return look


def _pool_claims(most_need: int) -> Look:
    news = watcher()

    @kernel
    def look(position: Islands, found: Findings) -> None:
        near = news(position)
        for island in position.islands:
            if island.need <= most_need and island.reach & near:
                for block in _own_blocks(position, island):
                    target = block_cells(block) - position.painted
                    _send(position, found, island, block.first(), target, block.none())

    return look


@inline
def _own_blocks(position: Islands, island: Island) -> Board:
    """The blocks that need a white cell, and that only this island can reach."""
    return dry_blocks(position) & full_blocks(alone_in_reach(position, island) | position.painted)


@kernel
def _send(
    position: Islands, found: Findings, island: Island, subject: int, target: Board, shore: Board
) -> None:
    """Report what follows if an island holds a cell of `target`, and no other one of `shore`."""
    reach = reach_via(island.cells, target, island.reach, island.need, position.scratch)
    if not reach:
        return
    undecided = open_cells(position)
    lost = ((alone_in_reach(position, island) | shore) - reach) & undecided
    candidates = (narrows(reach) | island.exits | neighbours(target)) & reach & undecided
    candidates &= found.may_whiten
    mention(found, island.clue)
    report(found, subject, lost, crossed(island.cells, target, reach, island.need, candidates))


@kernel
def bars_the_way(position: Islands, found: Findings) -> None:
    near = _barring_news(position)
    for island in position.islands:
        if not island.reach & near:
            continue
        for spot in alone_in_reach(position, island) & position.white:
            _keep_clear(position, found, island, spot.first(), spot)
        for block in _own_blocks(position, island):
            _keep_clear(
                position, found, island, block.first(), block_cells(block) - position.painted
            )


@kernel
def _keep_clear(
    position: Islands, found: Findings, island: Island, subject: int, target: Board
) -> None:
    reach = reach_via(island.cells, target, island.reach, island.need, position.scratch)
    for spot in (beside_two(reach) - reach) & open_cells(position) & found.may_paint:
        if not gets_to(island.cells, target, reach - neighbours(spot), island.need):
            mention(found, island.clue)
            show(found, neighbours(spot) & reach, 0)
            report(found, subject, spot, spot.none())


def _claim(scene: Scene, case: str = "", **names: object) -> Reason:
    """The subject is a white cell, or the corner of a block that has none."""
    island, is_white = sight_of(scene, scene.other), scene.subject in scene.white_cells
    target = scene.island_at(scene.subject) if is_white else block_from(scene.subject)
    names |= owner_names(scene, island.clue) | block_named(target)
    return scene.reason(island.cells | target, case, count=island.need, **names)


def _sent(scene: Scene) -> Reason:
    cells = {"white": listed(scene.white), "paint": listed(scene.paint)}
    return _claim(scene, outcome=Phrase(f"steps.islands.sent.{scene.colours}", cells))


def _barred(scene: Scene) -> Reason:
    case = "white" if scene.subject in scene.white_cells else "block"
    ways = OneOf(listed(scene.shown))
    return _claim(scene, case, ways=ways, place=short(scene.paint[0]), so=scene.so)


@kernel
def shut_in(position: Islands, found: Findings) -> None:
    unpainted = position.inside - position.painted
    hopeful = open_cells(position) & found.may_whiten & _shutting_news(position)
    for spot in narrows(unpainted) & hopeful:
        rest = unpainted - spot
        cut = rest - flood((position.owned | position.maybe_clues) & rest, rest)
        if cut & position.white or full_blocks(position.painted | cut | spot):
            show(found, flood(neighbours(spot) & cut, cut), 0)
            report(found, spot.first(), spot.none(), spot)


def _shut_in(scene: Scene) -> Reason:
    if strays := scene.shown & scene.white_cells:
        return scene.reason(scene.shown, "white", stray=short(min(strays)), so=scene.so)
    sea = scene.painted_cells | scene.shown | scene.decided
    blocks = scene.blocks_at(scene.shown | scene.decided)
    block = next((block for block in blocks if block <= sea), scene.decided)
    return scene.reason(block | scene.shown, "block", **block_named(block), so=scene.so)


CLAIM_STEPS = (
    Technique("islands.near-white", Level.MEDIUM, 7, _white_claims(_NEAR), _sent, REACH),
    Technique("islands.near-block", Level.MEDIUM, 8, _pool_claims(_NEAR), _sent, REACH),
    Technique("islands.shut-in", Level.MEDIUM, 8, shut_in, _shut_in),
    Technique("islands.claimed-white", Level.HARD, 12, _white_claims(ANY_SIZE), _sent, REACH),
    Technique("islands.pool-draws-island", Level.HARD, 14, _pool_claims(ANY_SIZE), _sent, REACH),
    Technique("islands.bars-the-way", Level.HARD, 18, bars_the_way, _barred, REACH),
)
