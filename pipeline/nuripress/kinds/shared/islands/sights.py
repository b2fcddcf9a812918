"""The islands of a scene, as the reasons of techniques speak of them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from nuripress.engine.board import cell_at, column_of, row_of
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.cell_sets import distance
from nuripress.kinds.interfaces.scene import Scene, place_of
from nuripress.puzzle import Cell


class Sight(NamedTuple):
    """An unfinished island."""

    clue: Cell
    cells: set[Cell]
    need: int
    reach: set[Cell]


def _sight(island: View) -> Sight:
    clue = row_of(island.clue), column_of(island.clue)
    return Sight(clue, set(cells_of(island.cells)), island.need, set(cells_of(island.reach)))


def sight_of(scene: Scene, clue: Cell) -> Sight:
    return _sight(next(each for each in scene.position.islands if each.clue == cell_at(*clue)))


def islands_beside(scene: Scene, cell: Cell) -> dict[Cell, set[Cell]]:
    """The cells of each island that touches a cell, by its clue."""
    clues = set(cells_of(scene.position.clues))
    groups = (scene.island_at(side) for side in scene.beside([cell]) & scene.white_cells)
    return dict(sorted({clue: group for group in groups for clue in group & clues}.items()))


def nearest_island(scene: Scene, cells: Iterable[Cell]) -> Sight | None:
    """The island that would come closest to some cells, if nothing stood in its way."""
    targets = list(cells)

    def shortfall(island: Sight) -> int:
        steps = (distance(cell, target) for cell in island.cells for target in targets)
        return min(steps) - island.need

    growing = (_sight(island) for island in scene.position.islands if island.need > 0)
    return min(growing, key=shortfall, default=None)


def owner_names(scene: Scene, clue: Cell, name: str = "owner") -> dict[str, Any]:
    """The names for "the {owner} in row {owner_row}, column {owner_column}"."""
    return {name: scene.named(clue)} | place_of(clue, f"{name}_")
