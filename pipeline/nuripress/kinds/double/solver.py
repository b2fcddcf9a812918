"""Double Nurikabe's propagation: Nurikabe's own in each grid, and the dealing of clues."""

from nuripress.engine.kernel import inline, kernel
from nuripress.engine.position import colour, count_undecided, propagate
from nuripress.engine.view import View
from nuripress.kinds.double.halves import halves
from nuripress.kinds.double.position import (
    FIRST,
    SECOND,
    SPLIT,
    Double,
    dealt_to,
    follow_layer,
    has_its_half,
    is_lopsided,
    load,
    undealt,
)
from nuripress.kinds.double.prospects import needed_clues, weigh_prospects
from nuripress.kinds.interfaces.parts import Solver
from nuripress.kinds.shared.islands.propagation import propagate_islands
from nuripress.puzzle import Answer, Puzzle


@propagate.register
def _propagate(position: Double) -> bool:
    # Swapping the grids gives no new answer.
    colour(position, SPLIT, position.clue_cells.lowest(), False)
    while True:
        before = count_undecided(position)
        for index in range(SPLIT):
            if _misdealt(position) or not _tend_grid(position, index):
                return False
        if count_undecided(position) == before:
            return True


@inline
def _misdealt(position: Double) -> bool:
    return bool(dealt_to(position, FIRST) & dealt_to(position, SECOND)) or is_lopsided(position)


@kernel
def _tend_grid(position: Double, index: int) -> bool:
    grid, layer = follow_layer(position, index), position.layers[index]
    weigh_prospects(position, index)
    if not propagate_islands(grid):
        return False
    layer.painted, layer.white = grid.painted, grid.white
    barred = (
        undealt(position) if has_its_half(position, index) else position.prospects[index].cramped
    )
    colour(position, SPLIT, barred, index == FIRST)
    colour(position, SPLIT, needed_clues(position, index), index == SECOND)
    return True


def _read_answer(puzzle: Puzzle, position: View) -> Answer:
    layers = position.layers
    return halves(puzzle, layers[SPLIT].white, layers[FIRST].painted, layers[SECOND].painted)


SOLVER = Solver(Double, load, _read_answer, step_cost=5)
