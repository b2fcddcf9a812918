"""The shape of a solution: how it opens, and when and where its hard steps come.

The grader and the annealer both keep one. A hard step is one of the puzzle's own level.
"""

from nuripress.engine.board import Board, column_of, row_of
from nuripress.engine.findings import Findings, clear
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import CHEAP, EASY, look, rung
from nuripress.engine.memory import Struct
from nuripress.engine.position import Position, count_undecided, open_cells


class Path(Struct):
    open_wanted: int
    last_few: int
    """So many steps should be open while more cells than this are undecided. Set by Python."""
    narrow: int
    """The moments at which fewer were."""
    cells: int
    opening: int
    first_hard: int
    """The percentage decided when easy steps first run out, and at the first hard one."""
    hard_cells: Board
    """A cell of each hard step."""
    reach: int
    """The rows and the columns between the farthest two of those."""
    longest_supposition: int


@inline
def begin_path(path: Path, position: Position) -> None:
    path.cells = max(1, count_undecided(position))
    path.opening = path.first_hard = 100
    path.narrow = path.reach = path.longest_supposition = 0
    path.hard_cells = position.inside.none()


@kernel
def note_step(path: Path, position: Position, found: Findings, level: int) -> None:
    """Note the step in hand, before it is taken."""
    its_level = rung(position, found.technique)[0]
    if its_level == EASY:
        return
    done = 100 - 100 * count_undecided(position) // path.cells
    path.opening = min(path.opening, done)
    if its_level == level:
        path.first_hard = min(path.first_hard, done)
        spot = _cells_of(found).lowest()
        here = spot.first()
        for cell in path.hard_cells.cells():
            apart = abs(row_of(cell) - row_of(here)) + abs(column_of(cell) - column_of(here))
            path.reach = max(path.reach, apart)
        path.hard_cells |= spot


@kernel
def note_choice(
    path: Path, position: Position, found: Findings, others: Findings, level: int
) -> None:
    """Note whether enough steps are open beside that in hand, each with a cell of its own."""
    if min(open_cells(position).count(), count_undecided(position)) <= path.last_few:
        return
    wanted = position.inside - _cells_of(found)
    for _ in range(path.open_wanted - 1):
        clear(others, position, 1)
        others.wanted = wanted
        look(position, others, level, CHEAP)
        if not others.count:
            path.narrow += 1
            return
        wanted -= _cells_of(others)


@inline
def _cells_of(found: Findings) -> Board:
    cells = found.wanted.none()
    for layer in found.layers:
        cells |= layer.painted | layer.white
    return cells
