"""The techniques that list every shape that an island could take."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, show
from nuripress.engine.geometry import (
    cut_off,
    fourth_corners,
    full_blocks,
    neighbours,
    spread,
    within_steps,
)
from nuripress.engine.kernel import kernel
from nuripress.engine.position import open_cells
from nuripress.engine.view import cells_of
from nuripress.kinds.interfaces.scene import Reason, Scene, listed
from nuripress.kinds.interfaces.technique import Look, Technique
from nuripress.kinds.shared.islands.position import Island, Islands, alone_in_reach, has_size
from nuripress.kinds.shared.islands.sights import sight_of
from nuripress.kinds.shared.islands.survey import REACH, watcher
from nuripress.kinds.shared.sea.polyominoes import (
    LONGEST_LISTING,
    add_way,
    next_shape,
    report_agreement,
    start_agreement,
    start_shapes,
    wall_of,
)
from nuripress.kinds.shared.sea.position import cuts_among
from nuripress.kinds.shared.sea.ways import harm, outcome, ruled_out, shapes
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell, Level
from nuripress.wording.fault import counted

ALONE, WITH_RIVALS, WITH_SEA = range(3)
"""How far a shape is followed: to its own wall, to the room that it leaves other islands, or also
to the cells that the sea must then pass."""
_PARTIAL_PER_SHAPE = 24
_DRAFTS_WITHIN = 100
"""With more open cells, listing shapes would take most of a draft's time and spare it no test."""


def _shapes(most_need: int, most_shapes: int, depth: int) -> Look:
    news = watcher()

    @kernel
    def look(position: Islands, found: Findings) -> None:
        if position.is_draft and open_cells(position).count() > _DRAFTS_WITHIN:
            return
        agreement, near = position.agreement, news(position)
        for island in position.islands:
            listable = 0 < island.need <= most_need and bool(island.reach & near)
            if listable and position.is_draft:
                # With this much room to spare, there are nearly always too many shapes.
                listable = (island.reach - position.white).count() - island.need < most_shapes
            if listable and _list_shapes(position, found, island, most_shapes, depth):
                show(found, island.reach, agreement.ways)
                report_agreement(position, agreement, found, island.clue)

    return look


@kernel
def _list_shapes(position: Islands, found: Findings, island: Island, most: int, depth: int) -> bool:
    """Gather what the island's shapes agree on. False if there are too many to list."""
    listing, agreement = position.shapes, position.agreement
    start_agreement(agreement, open_cells(position))
    agreement.painted &= found.may_paint
    agreement.white &= found.may_whiten
    start_shapes(listing, island.cells, island.reach)
    listing.patience = _PARTIAL_PER_SHAPE * most
    while agreement.ways <= most and agreement.painted | agreement.white:
        shape = next_shape(listing, position.white, island.size)
        if not shape:
            return listing.patience > 0
        paint = wall_of(position, shape) | (alone_in_reach(position, island) - shape)
        if _allows(position, paint, shape):
            if depth == ALONE:
                add_way(agreement, paint, shape)
            else:
                _follow(position, island, paint, shape, depth)
    return False


@kernel
def _allows(position: Islands, paint: Board, white: Board) -> bool:
    """The paint walls the white in, so the sea stays whole if that wall and the new paint meet."""
    if paint & (position.white | white) or full_blocks(position.painted | paint):
        return False
    fresh = white - position.white
    shores = (paint - position.painted) | (paint & neighbours(fresh))
    return not cut_off(shores, position.inside - (position.white | white))


@kernel
def _follow(position: Islands, island: Island, paint: Board, white: Board, depth: int) -> None:
    """Add a shape with what it leads to, unless that breaks a rule."""
    taken, reached = spread(white), position.maybe_reach | position.owned | white
    for rival in position.islands:
        reach = rival.reach
        if rival.clue == island.clue:
            continue
        if reach & taken:
            reach = within_steps(rival.cells, reach - taken, rival.need)
            if has_size(rival) and reach.count() < rival.size:
                return
            if reach.count() == rival.size:
                paint, white = paint | wall_of(position, reach), white | reach
        reached |= reach
    paint |= position.inside - reached
    if not _allows(position, paint, white):
        return
    if depth == WITH_SEA:
        passable = position.inside - (position.white | white)
        paint |= cuts_among(position.inside, position.painted | paint, passable)
        if full_blocks(position.painted | paint):
            return
        white |= fourth_corners(position.painted | paint)
    add_way(position.agreement, paint, white)


def _sifted(scene: Scene) -> Reason:
    island = sight_of(scene, scene.subject)
    alone = island.reach - set(cells_of(scene.position.twice))

    def cause(shape: set[Cell]) -> str:
        if (alone - shape) & scene.white_cells:
            return "stranded"
        return harm(scene, shape, scene.beside(shape) | (alone - shape))[0]

    tried = list(shapes(scene, island.cells, island.reach, len(island.cells) + island.need))
    causes = list(map(cause, tried))
    left = [shape for shape, its in zip(tried, causes, strict=True) if not its]
    verdict = Joined((*ruled_out(causes).values, outcome(scene, left, len(tried))))
    names = {"count": len(tried), "need": counted("cells", island.need), "verdict": verdict}
    return scene.reason(island.cells.union(*left) - scene.decided, "", **names, so=scene.so)


def _agreed(scene: Scene) -> Reason:
    cells = {"white": listed(scene.white), "paint": listed(scene.paint)}
    common = Phrase(f"steps.islands.agreed.{scene.colours}", cells)
    island = sight_of(scene, scene.subject)
    need = counted("cells", island.need)
    return scene.reason(
        scene.shown - scene.decided, count=scene.number, need=need, outcome=common, so=scene.so
    )


SHAPE_STEPS = (
    Technique("islands.few-shapes", Level.MEDIUM, 10, _shapes(3, 4, ALONE), _sifted, REACH),
    Technique("islands.every-shape", Level.HARD, 20, _shapes(6, 8, ALONE), _sifted, REACH),
    Technique(
        "islands.rival-shapes",
        Level.HARD,
        24,
        _shapes(LONGEST_LISTING, 16, WITH_RIVALS),
        _agreed,
        REACH,
    ),
    Technique(
        "islands.sea-passage",
        Level.HARD,
        28,
        _shapes(LONGEST_LISTING, 16, WITH_SEA),
        _agreed,
        REACH,
    ),
    Technique(
        "islands.many-shapes",
        Level.EXPERT,
        36,
        _shapes(LONGEST_LISTING, 32, WITH_SEA),
        _agreed,
        REACH,
    ),
)
