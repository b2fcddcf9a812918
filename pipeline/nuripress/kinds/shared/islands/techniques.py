"""The easy and medium techniques of islands."""

from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.geometry import beside_two, flood, neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.islands.position import Islands, has_size
from nuripress.kinds.shared.islands.survey import REACH
from nuripress.kinds.shared.sea.techniques import NEAR_POOL, SEA_CUT, SEA_EXIT
from nuripress.puzzle import Level


@inline
def finished_island(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.need == 0:
            report(found, island.clue, island.exits, island.exits.none())


@inline
def between_islands(position: Islands, found: Findings) -> None:
    report_each(found, 0, position.beside_twice & open_cells(position), position.inside.none())


@inline
def walled_in(position: Islands, found: Findings) -> None:
    alone = open_cells(position) - neighbours(position.inside - position.painted)
    alone -= position.maybe_clues
    report_each(found, 0, alone, alone.none())


@inline
def island_exit(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.exit_count == 1 and island.need > 0 and has_size(island):
            report(found, island.clue, island.exits.none(), island.exits)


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


@inline
def island_corner(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.need == 1 and island.exit_count == 2:
            corner = beside_two(island.exits) & open_cells(position)
            report(found, island.clue, corner, corner.none())


@kernel
def out_of_reach(position: Islands, found: Findings) -> None:
    report_each(found, 0, open_cells(position) - position.once, position.inside.none())


@kernel
def just_enough_room(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.reach.count() == island.size:
            report(found, island.clue, island.reach.none(), island.reach - position.white)


PLAIN_STEPS = (
    Technique("islands.finished-island", Level.EASY, 1, finished_island),
    Technique("islands.between-islands", Level.EASY, 1, between_islands),
    Technique("islands.walled-in", Level.EASY, 1, walled_in),
    NEAR_POOL,
    Technique("islands.island-exit", Level.EASY, 1, island_exit),
    Technique("islands.stray-exit", Level.EASY, 2, stray_exit),
    SEA_EXIT,
)
"""The steps that hold for pieces too."""

COUNTING_STEPS = (
    Technique("islands.island-corner", Level.EASY, 2, island_corner),
    Technique("islands.out-of-reach", Level.MEDIUM, 4, out_of_reach, needs=REACH),
    Technique("islands.just-enough-room", Level.MEDIUM, 5, just_enough_room, needs=REACH),
    SEA_CUT,
)
