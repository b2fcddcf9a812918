"""What a glance at an island, or at a cell between islands, shows."""

from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.geometry import beside_two, flood, neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.scene import Reason, Scene, listed, place_of, short, way_to
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.islands.position import Islands, has_size
from nuripress.kinds.shared.islands.sights import islands_beside, owner_names, sight_of
from nuripress.kinds.shared.sea.techniques import NEAR_POOL, SEA_EXIT
from nuripress.phrase import OneOf
from nuripress.puzzle import Level


@inline
def finished_island(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.need == 0:
            report(found, island.clue, island.exits, island.exits.none())


def _finished(scene: Scene) -> Reason:
    cells = sight_of(scene, scene.subject).cells
    return scene.reason(cells, count=len(cells), so=scene.so)


@inline
def between_islands(position: Islands, found: Findings) -> None:
    report_each(found, 0, position.beside_twice & open_cells(position), position.inside.none())


def _between(scene: Scene) -> Reason:
    islands = islands_beside(scene, scene.subject)
    clues = list(islands)
    names = owner_names(scene, clues[0]) | owner_names(scene, clues[-1], "other")
    return scene.reason(islands[clues[0]] | islands[clues[-1]], "", **names, so=scene.so)


@inline
def walled_in(position: Islands, found: Findings) -> None:
    alone = open_cells(position) - neighbours(position.inside - position.painted)
    alone -= position.maybe_clues
    report_each(found, 0, alone, alone.none())


def _walled_in(scene: Scene) -> Reason:
    return scene.reason(scene.beside(scene.decided), so=scene.so)


@inline
def island_exit(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.exit_count == 1 and island.need > 0 and has_size(island):
            report(found, island.clue, island.exits.none(), island.exits)


def _one_exit(scene: Scene) -> Reason:
    island = sight_of(scene, scene.subject)
    _, way = way_to(island.cells, min(scene.decided))
    return scene.reason(island.cells, count=island.need, way=way, so=scene.so)


@kernel
def stray_exit(position: Islands, found: Findings) -> None:
    undecided = open_cells(position)
    strays = position.white - position.owned
    strays -= flood((beside_two(undecided) | position.maybe_clues) & strays, strays)
    while strays:
        piece = flood(strays.lowest(), strays)
        strays -= piece
        exits = neighbours(piece) & undecided
        if not exits.several():
            report(found, piece.first(), exits.none(), exits)


def _stray(scene: Scene) -> Reason:
    piece = scene.island_at(scene.subject)
    start, way = way_to(piece, min(scene.decided))
    return scene.reason(piece, "", count=len(piece), way=way, so=scene.so, **place_of(start))


@inline
def island_corner(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.need == 1 and island.exit_count == 2:
            corner = beside_two(island.exits) & open_cells(position)
            report(found, island.clue, corner, corner.none())


@kernel
def blocked_corner(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.need > 1 and island.exit_count == 2 and has_size(island):
            taken = open_cells(position) & (position.beside_once - island.exits)
            for corner in beside_two(island.exits) & taken:
                report(found, island.clue, corner, corner.none())


def _corner(scene: Scene) -> Reason:
    cells = sight_of(scene, scene.subject).cells
    exits = scene.beside(cells) & scene.open_cells
    return scene.reason(cells | exits, exits=OneOf(listed(exits)), so=scene.so)


def _blocked(scene: Scene) -> Reason:
    (corner,), (sentence, because) = scene.decided, _corner(scene)
    owner, cells = min(islands_beside(scene, corner).items())
    names = {**sentence.names, "corner": short(corner), **owner_names(scene, owner)}
    return scene.reason({(cell[0], cell[1]) for cell in because} | cells, "", **names)


@kernel
def overfull_join(position: Islands, found: Findings) -> None:
    shores = neighbours(position.white - position.owned)
    for island in position.islands:
        for spot in island.exits & shores:
            if flood(island.cells | spot, position.white).count() > island.size:
                report(found, island.clue, spot, spot.none())


def _overfull(scene: Scene) -> Reason:
    (cell,) = scene.decided
    joined = scene.island_at(cell)
    return scene.reason(joined - {cell}, place=short(cell), count=len(joined), so=scene.so)


PLAIN_STEPS = (
    Technique("islands.finished-island", Level.EASY, 1, finished_island, _finished),
    Technique("islands.between-islands", Level.EASY, 1, between_islands, _between),
    Technique("islands.walled-in", Level.EASY, 1, walled_in, _walled_in),
    NEAR_POOL,
    Technique("islands.island-exit", Level.EASY, 1, island_exit, _one_exit),
    Technique("islands.stray-exit", Level.EASY, 2, stray_exit, _stray),
    SEA_EXIT,
)
"""The steps that hold for pieces too."""

COUNTING_STEPS = (
    Technique("islands.island-corner", Level.EASY, 2, island_corner, _corner),
    Technique("islands.blocked-corner", Level.MEDIUM, 5, blocked_corner, _blocked),
    Technique("islands.overfull-join", Level.MEDIUM, 5, overfull_join, _overfull),
)
