"""Tapa Islands' techniques. Each is named as in the ladder, which has its sentence."""

from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import NO_FLAW, flaw, use_technique
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import in_ladder_order
from nuripress.kinds.shared.sea.polyominoes import report_agreement
from nuripress.kinds.shared.sea.techniques import near_pool, sea_cut, sea_exit, sea_flaw
from nuripress.kinds.tapa_islands.ladder import CRAMPED, JOINED, LADDER, NO_PATTERN, TOO_LARGE
from nuripress.kinds.tapa_islands.patterns import (
    BY_AREA,
    BY_RUNS,
    BY_SHAPE,
    TOO_MANY,
    weigh_patterns,
)
from nuripress.kinds.tapa_islands.position import TapaIslands, load
from nuripress.kinds.tapa_islands.rings import has_run, run_from

_FEW_PATTERNS = 4
_FEW_SHAPES = 10


@inline
def finished_island(position: TapaIslands, found: Findings) -> None:
    for clue in position.clues:
        if clue.area == clue.largest:
            report(found, clue.cell, clue.exits, clue.exits.none())


@inline
def between_islands(position: TapaIslands, found: Findings) -> None:
    once = twice = position.inside.none()
    for clue in position.clues:
        twice |= once & clue.exits
        once |= clue.exits
    report_each(found, 0, twice, twice.none())


@inline
def island_exit(position: TapaIslands, found: Findings) -> None:
    for clue in position.clues:
        if not has_run(clue.runs, clue.area) and not clue.exits.several():
            report(found, clue.cell, clue.exits.none(), clue.exits)


@inline
def only_pattern(position: TapaIslands, found: Findings) -> None:
    _compare_patterns(position, found, BY_RUNS, 1)


@inline
def few_patterns(position: TapaIslands, found: Findings) -> None:
    _compare_patterns(position, found, BY_RUNS, _FEW_PATTERNS)


@inline
def many_patterns(position: TapaIslands, found: Findings) -> None:
    _compare_patterns(position, found, BY_RUNS, TOO_MANY)


@inline
def pattern_and_area(position: TapaIslands, found: Findings) -> None:
    _compare_patterns(position, found, BY_AREA, TOO_MANY)


@inline
def every_shape(position: TapaIslands, found: Findings) -> None:
    _compare_patterns(position, found, BY_SHAPE, _FEW_SHAPES)


@kernel
def _compare_patterns(position: TapaIslands, found: Findings, depth: int, most_ways: int) -> None:
    agreement = position.agreement
    for clue in position.clues:
        if clue.spent >> depth & 1:
            continue
        weigh_patterns(position, clue, depth)
        if agreement.ways <= most_ways:
            report_agreement(position, agreement, found, clue.cell)
        # Whether a shape cuts the sea depends on far cells too, so that is never spent.
        if depth != BY_SHAPE and not (agreement.painted | agreement.white):
            clue.spent |= 1 << depth


_use = in_ladder_order(
    LADDER,
    *(finished_island, between_islands, near_pool, only_pattern, island_exit, sea_exit),
    *(few_patterns, many_patterns, sea_cut, pattern_and_area, every_shape),
)


@use_technique.register
def _use_technique(position: TapaIslands, index: int, found: Findings) -> None:
    _use(index, position, found)


@flaw.register
def _flaw(position: TapaIslands) -> int:
    broken = sea_flaw(position)
    if broken != NO_FLAW:
        return broken
    for clue in position.clues:
        if (clue.cells & position.clue_cells).several():
            return JOINED
        if clue.area > clue.largest:
            return TOO_LARGE
        if clue.reach.count() < run_from(clue.runs, clue.area):
            return CRAMPED
        if not clue.spent >> BY_RUNS & 1:
            weigh_patterns(position, clue, BY_RUNS)
            if not position.agreement.ways:
                return NO_PATTERN
    return NO_FLAW


TECHNIQUES = Techniques(TapaIslands, load)
