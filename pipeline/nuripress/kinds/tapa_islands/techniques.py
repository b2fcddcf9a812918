"""Tapa Islands' techniques."""

from nuripress.engine.findings import Findings, report, report_each
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.interfaces.technique import Technique
from nuripress.kinds.shared.sea.polyominoes import report_agreement
from nuripress.kinds.shared.sea.techniques import NEAR_POOL, SEA_CUT, SEA_EXIT
from nuripress.kinds.tapa_islands import reasons
from nuripress.kinds.tapa_islands.flaws import FLAWS
from nuripress.kinds.tapa_islands.patterns import (
    BY_AREA,
    BY_RUNS,
    BY_SHAPE,
    TOO_MANY,
    weigh_patterns,
)
from nuripress.kinds.tapa_islands.position import TapaIslands, load
from nuripress.kinds.tapa_islands.rings import has_run
from nuripress.puzzle import Level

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


_STEPS = (
    Technique("tapa-islands.finished-island", Level.EASY, 1, finished_island, reasons.about_island),
    Technique(
        "tapa-islands.between-islands", Level.EASY, 1, between_islands, reasons.between_islands
    ),
    NEAR_POOL,
    Technique("tapa-islands.only-pattern", Level.EASY, 1, only_pattern, reasons.patterns),
    Technique("tapa-islands.island-exit", Level.EASY, 2, island_exit, reasons.island_exit),
    SEA_EXIT,
    Technique("tapa-islands.few-patterns", Level.EASY, 3, few_patterns, reasons.patterns),
    Technique("tapa-islands.many-patterns", Level.MEDIUM, 5, many_patterns, reasons.patterns),
    SEA_CUT,
    Technique(
        "tapa-islands.pattern-and-area", Level.MEDIUM, 7, pattern_and_area, reasons.pattern_and_area
    ),
    Technique("tapa-islands.every-shape", Level.HARD, 18, every_shape, reasons.every_shape),
)

TECHNIQUES = Techniques(
    TapaIslands, load, _STEPS, FLAWS, subsumed=("only-pattern", "many-patterns")
)
