"""Full Nurikabe's easy and medium techniques, and its flaws."""

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report
from nuripress.engine.geometry import block_cells, full_blocks
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import open_cells
from nuripress.kinds.full import reasons
from nuripress.kinds.full.hard_techniques import HARD_STEPS
from nuripress.kinds.full.numbers import group_of, unlike_neighbours
from nuripress.kinds.full.position import Full, load
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import Flaw, Technique
from nuripress.kinds.shared.sea.polyominoes import spares_the_sea, wall_of
from nuripress.kinds.shared.sea.techniques import NEAR_POOL, SEA_CUT, SEA_EXIT, SEA_FLAWS
from nuripress.puzzle import Level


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


@inline
def _mixed(position: Full) -> Board:
    return unlike_neighbours(position.numbers, position.white) & position.white


@kernel
def _too_large(position: Full) -> Board:
    for island in position.islands:
        if island.need < 0:
            return island.cells
    return position.inside.none()


@inline
def _cramped(position: Full) -> Board:
    return position.too_few & position.white


_STEPS = (
    Technique("full.unequal-neighbours", Level.EASY, 1, unequal_neighbours, reasons.about_island),
    Technique("full.finished-island", Level.EASY, 1, finished_island, reasons.about_island),
    NEAR_POOL,
    Technique("full.island-exit", Level.EASY, 1, island_exit, reasons.island_exit),
    Technique("full.too-few", Level.EASY, 2, too_few, reasons.about_group),
    Technique("full.just-enough", Level.EASY, 2, just_enough, reasons.about_group),
    SEA_EXIT,
    Technique("full.pool-needs-group", Level.MEDIUM, 4, pool_needs_group, reasons.pool_needs_group),
    SEA_CUT,
    Technique("full.false-island", Level.MEDIUM, 7, false_island, reasons.false_island),
    *HARD_STEPS,
)
_FLAWS = (
    *SEA_FLAWS,
    Flaw("full.mixed", _mixed, reasons.mixed),
    Flaw("full.too-large", _too_large, reasons.about_island),
    Flaw("full.cramped", _cramped, reasons.about_group),
)

TECHNIQUES = Techniques(Full, load, _STEPS, _FLAWS)
