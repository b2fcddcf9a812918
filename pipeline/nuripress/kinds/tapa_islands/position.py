"""A Tapa Islands part solved: the sea, and each clue that is not yet satisfied."""

from typing import cast

from nuripress.engine.board import Board
from nuripress.engine.geometry import flood, neighbours, spread, spread_diagonally, within_steps
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import survey
from nuripress.engine.memory import Stack, Struct
from nuripress.engine.position import frontier, open_cells, set_up
from nuripress.engine.view import View, clue_cells
from nuripress.kinds.shared.sea.polyominoes import Agreement, Shapes
from nuripress.kinds.shared.sea.position import Sea, set_up_sea
from nuripress.kinds.tapa_islands.rings import LONGEST_RUN, has_run, ring_of, runs_code, runs_of
from nuripress.puzzle import Puzzle


class RingClue(Struct):
    cell: int
    runs: int
    largest: int
    area: int
    spent: int
    """A bit for each way of weighing it that has shown nothing since a cell nearby changed."""
    cells: Board
    """The white that is joined to it."""
    exits: Board
    reach: Board
    """Every cell that might end up in its island."""


class TapaIslands(Sea):
    clues: Stack[RingClue]
    clue_cells: Board
    owned: Board
    """The white that is joined to some clue."""
    seen: Board
    """The decided cells at the last survey."""
    shapes: Shapes
    agreement: Agreement


@set_up.register
def _set_up(position: TapaIslands) -> None:
    set_up_sea(position)
    none = cells = position.inside.none()
    for clue in position.clues:
        clue.cells, clue.reach = none.only(clue.cell), position.inside
        clue.largest = LONGEST_RUN
        while not has_run(clue.runs, clue.largest):
            clue.largest -= 1
        cells |= clue.cells
    position.white = position.owned = position.clue_cells = cells
    position.painted = position.seen = none
    position.shapes.pending.resize(0)


@survey.register
@kernel
def survey_clues(position: TapaIslands) -> None:
    """A clue leaves the list once its ring and its island are whole and right."""
    decided = position.painted | position.white
    # A cell bears on an island from as far as a 2x2 block on its rim.
    stirred = spread(spread_diagonally(decided - position.seen))
    position.seen = decided
    for index in range(len(position.clues) - 1, -1, -1):
        clue = position.clues[index]
        if clue.reach & stirred:
            _resurvey(position, clue)
            if not clue.exits and _satisfied(position, clue):
                position.clues.discard(index)


@inline
def _resurvey(position: TapaIslands, clue: RingClue) -> None:
    cells = flood(clue.cells, position.white)
    position.owned |= cells
    clue.cells, clue.area, clue.spent = cells, cells.count(), 0
    clue.exits = neighbours(cells) & open_cells(position)
    room = clue.reach - (position.painted | spread(position.owned - cells))
    clue.reach = within_steps(cells, room, clue.largest - clue.area)


@inline
def _satisfied(position: TapaIslands, clue: RingClue) -> bool:
    return (
        has_run(clue.runs, clue.area)
        and not (clue.cells & position.clue_cells).several()
        and not ring_of(open_cells(position), clue.cell)
        and runs_of(ring_of(position.painted, clue.cell)) == clue.runs
    )


@frontier.register
def _frontier(position: TapaIslands, index: int) -> Board:
    near = open_cells(position) & spread_diagonally(position.painted | position.white)
    return near if near else open_cells(position)


def load(puzzle: Puzzle, position: View) -> None:
    cells, clues = clue_cells(puzzle)
    runs = [runs_code(cast(tuple[int, ...], clue)) for clue in clues]
    position.clues.fill_fields(cell=cells, runs=runs)
