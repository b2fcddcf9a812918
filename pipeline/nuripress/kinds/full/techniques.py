"""Full Nurikabe's easy and medium techniques. Each is named as in the ladder."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report
from nuripress.engine.geometry import block_cells, full_blocks
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import NO_FLAW, flaw, use_technique
from nuripress.engine.position import open_cells
from nuripress.kinds.full.hard_techniques import every_shape, no_shape, pool_needs_island
from nuripress.kinds.full.ladder import CRAMPED, LADDER, MIXED, TOO_LARGE
from nuripress.kinds.full.numbers import group_of, unlike_neighbours
from nuripress.kinds.full.position import Full, load
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import in_ladder_order
from nuripress.kinds.shared.sea.polyominoes import spares_the_sea, wall_of
from nuripress.kinds.shared.sea.techniques import near_pool, sea_cut, sea_exit, sea_flaw


@kernel
def unequal_neighbours(position: Full, found: Findings) -> None:
    numbers, undecided = position.numbers, open_cells(position)
    waiting = unlike_neighbours(numbers, undecided) & position.white
    while waiting:
        island = group_of(numbers, waiting.lowest(), position.white)
        waiting -= island
        report(found, island.first(), unlike_neighbours(numbers, island) & undecided, island.none())


@inline
def finished_island(position: Full, found: Findings) -> None:
    for island in position.islands:
        if island.need == 0:
            report(found, island.cells.first(), island.exits, island.exits.none())


@inline
def island_exit(position: Full, found: Findings) -> None:
    for island in position.islands:
        if island.need > 0 and not island.exits.several():
            report(found, island.cells.first(), island.exits.none(), island.exits)


@kernel
def too_few(position: Full, found: Findings) -> None:
    waiting = position.too_few - position.white
    while waiting:
        group = group_of(position.numbers, waiting.lowest(), waiting)
        waiting -= group
        report(found, group.first(), group, group.none())


@kernel
def just_enough(position: Full, found: Findings) -> None:
    for island in position.islands:
        if island.cells & position.just_enough:
            group = _exact_group(position, island.cells)
            report(found, island.cells.first(), group.none(), group - position.white)


@inline
def _exact_group(position: Full, cells: Board) -> Board:
    return group_of(position.numbers, cells.lowest(), position.just_enough)


@kernel
def pool_needs_group(position: Full, found: Findings) -> None:
    exact = position.just_enough - position.white
    waiting = block_cells(full_blocks(exact | position.painted)) & exact
    while waiting:
        group = _exact_group(position, waiting)
        waiting -= group
        needy = block_cells(full_blocks(group | position.painted)) & group
        if needy:
            report(found, needy.first(), group.none(), group - position.white)


@kernel
def false_island(position: Full, found: Findings) -> None:
    waiting = position.just_enough - position.white
    while waiting:
        group = _exact_group(position, waiting)
        waiting -= group
        if not spares_the_sea(position, wall_of(position, group), group):
            report(found, group.first(), group - position.white, group.none())


_use = in_ladder_order(
    LADDER,
    *(unequal_neighbours, finished_island, near_pool, island_exit, too_few, just_enough, sea_exit),
    *(pool_needs_group, sea_cut, false_island, every_shape, no_shape, pool_needs_island),
)


@use_technique.register
def _use_technique(position: Full, index: int, found: Findings) -> None:
    _use(index, position, found)


@flaw.register
def _flaw(position: Full) -> int:
    broken = sea_flaw(position)
    if broken != NO_FLAW:
        return broken
    if unlike_neighbours(position.numbers, position.white) & position.white:
        return MIXED
    for island in position.islands:
        if island.need < 0:
            return TOO_LARGE
    return CRAMPED if position.too_few & position.white else NO_FLAW


TECHNIQUES = Techniques(Full, load)
