"""Puts Double Nurikabe's ladder together: Nurikabe's techniques look at each grid in turn."""

from nuripress.engine.findings import Findings
from nuripress.engine.kernel import inline
from nuripress.engine.ladder import NO_FLAW, flaw, survey, use_technique
from nuripress.engine.view import View, cells_of
from nuripress.kinds.double.ladder import (
    FLAWS_PER_GRID,
    HOMELESS,
    LADDER,
    LOPSIDED,
    SPLIT_TECHNIQUES,
)
from nuripress.kinds.double.position import (
    FIRST,
    SECOND,
    SPLIT,
    Double,
    dealt_to,
    follow_layer,
    grid_of,
    is_lopsided,
    load,
)
from nuripress.kinds.double.prospects import weigh_prospects
from nuripress.kinds.double.split_techniques import (
    clue_by_island,
    first_clue,
    half_dealt,
    no_room,
    no_shape,
    only_clue,
    painted_clue,
    touching_clues,
)
from nuripress.kinds.interfaces.parts import Cells, Techniques
from nuripress.kinds.interfaces.technique import in_ladder_order
from nuripress.kinds.shared.islands.ladder import LADDER as NURIKABE_LADDER
from nuripress.kinds.shared.islands.techniques import owner_facts
from nuripress.puzzle import Cell, Puzzle

_GRID_NAMES = ("first", "second")
_NAMES = [technique.name for technique in (*SPLIT_TECHNIQUES, *NURIKABE_LADDER)]
_PLACES = tuple(_NAMES.index(technique.name) for technique in LADDER)
"""For each rung, its place among the techniques of the split and then those of Nurikabe."""
_SPLIT_COUNT = len(SPLIT_TECHNIQUES)

_use_on_split = in_ladder_order(
    SPLIT_TECHNIQUES,
    *(first_clue, touching_clues, painted_clue, clue_by_island, half_dealt),
    *(no_room, only_clue, no_shape),
)


@survey.register
def _survey(position: Double) -> None:
    for index in range(SPLIT):
        survey(follow_layer(position, index))


@use_technique.register
def _use_technique(position: Double, index: int, found: Findings) -> None:
    place = _PLACES[index]
    if place < _SPLIT_COUNT:
        _use_on_split(place, position, found)
        return
    # Nurikabe's techniques report to the first layer, so each grid's layer takes a turn there.
    for grid in range(SPLIT):
        use_technique(grid_of(position, grid), place - _SPLIT_COUNT, found)
        _swap_grids(found)


@inline
def _swap_grids(found: Findings) -> None:
    one, other = found.layers[FIRST], found.layers[SECOND]
    one.painted, other.painted = other.painted, one.painted
    one.white, other.white = other.white, one.white


@flaw.register
def _flaw(position: Double) -> int:
    for index in range(SPLIT):
        weigh_prospects(position, index)
    in_both = dealt_to(position, FIRST) & dealt_to(position, SECOND)
    if in_both | (position.prospects[FIRST].cramped & position.prospects[SECOND].cramped):
        return HOMELESS
    for index in range(SPLIT):
        broken = flaw(grid_of(position, index))
        if broken != NO_FLAW:
            return broken + index * FLAWS_PER_GRID
    return LOPSIDED if is_lopsided(position) else NO_FLAW


def _cells(puzzle: Puzzle, layers: View) -> tuple[Cells, Cells]:
    """A clue that is dealt to a grid is a white cell of that grid."""
    dealt = (layers[SPLIT].white, layers[SPLIT].painted)
    paint: list[tuple[int, ...]] = []
    white: list[tuple[int, ...]] = []
    for grid in range(SPLIT):
        paint += [(*cell, grid) for cell in cells_of(layers[grid].painted)]
        white += [(*cell, grid) for cell in cells_of(layers[grid].white) + cells_of(dealt[grid])]
    return tuple(paint), tuple(white)


def _facts(puzzle: Puzzle, subject: Cell, ladder: View) -> dict[str, int | str]:
    paint, white = _cells(puzzle, ladder.found.layers)
    grid = (paint + white)[0][2]
    nurikabe = ladder.position.second if grid == SECOND else ladder.position.first
    facts = owner_facts(puzzle, subject, LADDER[ladder.found.technique], nurikabe)
    return facts | {"grid": _GRID_NAMES[grid], "other": _GRID_NAMES[1 - grid]}


TECHNIQUES = Techniques(
    Double,
    load,
    _cells,
    _facts,
    (
        *((f"painted in the {grid} grid", f"white in the {grid} grid") for grid in _GRID_NAMES),
        ("a clue of the second grid", "a clue of the first grid"),
    ),
)
