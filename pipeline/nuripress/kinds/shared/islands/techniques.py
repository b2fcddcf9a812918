"""Nurikabe's easy and medium techniques. Each is named as in the ladder, which has its sentence."""

from nuripress.engine.board import column_of, row_of
from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.geometry import beside_two, flood, neighbours
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import use_technique
from nuripress.engine.position import open_cells
from nuripress.engine.view import View
from nuripress.kinds.interfaces.technique import Technique, in_ladder_order
from nuripress.kinds.shared.islands.hard_techniques import (
    claimed_white,
    every_shape,
    island_bottleneck,
    pool_draws_island,
)
from nuripress.kinds.shared.islands.ladder import LADDER
from nuripress.kinds.shared.islands.position import Islands, has_size
from nuripress.kinds.shared.islands.survey import measure_reach
from nuripress.kinds.shared.sea.techniques import near_pool, sea_cut, sea_exit
from nuripress.puzzle import Cell, Puzzle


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
    """Measures the reach, which every later technique then relies on."""
    measure_reach(position)
    report_each(found, 0, open_cells(position) - position.once, position.inside.none())


@kernel
def just_enough_room(position: Islands, found: Findings) -> None:
    for island in position.islands:
        if island.reach.count() == island.size:
            report(found, island.clue, island.reach.none(), island.reach - position.white)


_use = in_ladder_order(
    LADDER,
    *(finished_island, between_islands, walled_in, near_pool, island_exit),
    *(stray_exit, sea_exit, island_corner, out_of_reach, just_enough_room, sea_cut),
    *(claimed_white, pool_draws_island, island_bottleneck, every_shape),
)


@use_technique.register
def _use_technique(position: Islands, index: int, found: Findings) -> None:
    _use(index, position, found)


def owner_facts(
    puzzle: Puzzle, subject: Cell, technique: Technique, position: View
) -> dict[str, int | str]:
    """The one island that can reach a step's subject, for the sentences that name it."""
    if "{owner}" not in technique.sentence:
        return {}
    row, column = subject
    span = 2 if technique.name == "pool-draws-island" else 1
    columns = ((1 << span) - 1) << column
    clue = next(
        island.clue
        for island in position.islands
        if any(bits & columns for bits in island.reach[row : row + span])
    )
    row, column = row_of(clue), column_of(clue)
    return {
        "owner": str(puzzle.clues[row][column]),
        "owner_row": row + 1,
        "owner_column": column + 1,
    }
