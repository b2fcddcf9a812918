"""The techniques that count how far an island can reach, and how much room it has."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.geometry import beside_two, narrows, neighbours, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.cell_sets import within_steps as reached
from nuripress.kinds.interfaces.scene import Reason, Scene, listed, short
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.islands.position import ANY_SIZE, Island, Islands, has_size
from nuripress.kinds.shared.islands.sights import nearest_island, owner_names, sight_of
from nuripress.kinds.shared.islands.survey import REACH, watcher
from nuripress.puzzle import Level

_SNUG = 3
"""The most cells that an island may lack, for its room to be counted at a glance."""
_bottleneck_news, _crowding_news = watcher(), watcher()


@kernel
def out_of_reach(position: Islands, found: Findings) -> None:
    report_each(found, 0, open_cells(position) - position.once, position.inside.none())


def _unreached(scene: Scene) -> Reason:
    island = nearest_island(scene, [scene.subject])
    if island is None:
        return scene.reason((), "none-left", so=scene.so)
    names = owner_names(scene, island.clue)
    return scene.reason(island.cells, "nearest", count=island.need, so=scene.so, **names)


@inline
def snug_room(position: Islands, found: Findings) -> None:
    _fill_rooms(position, found, _SNUG)


@inline
def just_enough_room(position: Islands, found: Findings) -> None:
    _fill_rooms(position, found, ANY_SIZE)


@kernel
def _fill_rooms(position: Islands, found: Findings, most_need: int) -> None:
    for island in position.islands:
        if island.need <= most_need and island.reach.count() == island.size:
            report(found, island.clue, island.reach.none(), island.reach - position.white)


def _filled(scene: Scene) -> Reason:
    island = sight_of(scene, scene.subject)
    return scene.reason(island.reach - scene.decided, count=island.need, so=scene.so)


@inline
def _room_without(island: Island, cells: Board) -> int:
    return within_steps(island.cells, island.reach - cells, island.need).count()


@kernel
def island_bottleneck(position: Islands, found: Findings) -> None:
    undecided, near = open_cells(position) & found.may_whiten, _bottleneck_news(position)
    for island in position.islands:
        if has_size(island) and island.need > 1 and island.reach & near:
            for spot in (narrows(island.reach) | island.exits) & island.reach & undecided:
                if _room_without(island, spot) < island.size:
                    report(found, island.clue, spot.none(), spot)


@kernel
def crowds_island(position: Islands, found: Findings) -> None:
    """A cell beside just one of the island's would make that one a bottleneck."""
    undecided, near = open_cells(position) & found.may_paint, _crowding_news(position)
    for island in position.islands:
        if has_size(island) and island.need > 0 and island.reach & near:
            for spot in (beside_two(island.reach) - island.reach) & undecided:
                if _room_without(island, neighbours(spot)) < island.size:
                    report(found, island.clue, spot, spot.none())


def _squeezed(scene: Scene) -> Reason:
    island, (cell,) = sight_of(scene, scene.subject), scene.decided
    lost = scene.beside([cell]) & island.reach if scene.paint else {cell}
    left = reached(island.cells, island.reach - lost, island.need)
    names = {"place": short(cell), "lost": listed(lost), "count": len(left), "so": scene.so}
    return scene.reason(left, "", **names)


ROOM_STEPS = (
    Technique("islands.snug-room", Level.EASY, 3, snug_room, _filled, REACH),
    Technique("islands.out-of-reach", Level.MEDIUM, 4, out_of_reach, _unreached, REACH),
    Technique("islands.just-enough-room", Level.MEDIUM, 5, just_enough_room, _filled, REACH),
    Technique("islands.island-bottleneck", Level.HARD, 14, island_bottleneck, _squeezed, REACH),
    Technique("islands.crowds-island", Level.HARD, 16, crowds_island, _squeezed, REACH),
)
