"""Clauses that rule out a painting whose islands or sea fall apart, and many like it.

The sea is cut exactly where white closes a loop by corners, the grid's rim counting as white. Such
a loop is forbidden by its cells, and also by the islands that form it, whatever their shapes.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from nuripress.kinds.interfaces.cell_sets import shortest_path
from nuripress.kinds.nurikabe.hard.encoding import Encoding
from nuripress.kinds.nurikabe.hard.formula import FALSE, TRUE
from nuripress.kinds.shared.plain_rules import groups
from nuripress.puzzle import Cell

RIM = -1
_MOST_SEAS = 16


class Cuts:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding, self._formula = encoding, encoding.formula
        self._contacts: dict[tuple[int, int], int] = {}
        self._rim = _rim(encoding.puzzle.width, encoding.puzzle.height)
        self.cells_visited = 0

    def refute(self, model: set[int]) -> bool:
        """Add clauses against a model, unless it is an answer. Says whether any were needed."""
        encoding = self._encoding
        shapes = [[cell for cell in holds if holds[cell] in model] for holds in encoding.holds]
        self.cells_visited += len(encoding.painted) + sum(map(len, encoding.holds))
        strays = sum(self._join_island(index, shape) for index, shape in enumerate(shapes))
        seas = groups(encoding.puzzle, [c for c, it in encoding.painted.items() if it in model])
        if len(seas) > 1:
            self._join_seas(seas)
            self._break_loops({cell: index for index, shape in enumerate(shapes) for cell in shape})
        return strays > 0 or len(seas) > 1

    def _shore(self, cells: list[Cell]) -> set[Cell]:
        return {other for cell in cells for other in self._encoding.beside[cell]} - set(cells)

    def _join_island(self, index: int, shape: list[Cell]) -> int:
        """A piece without the clue must grow. Returns how many there are."""
        holds, clue = self._encoding.holds[index], self._encoding.islands[index].clue
        strays = [piece for piece in groups(self._encoding.puzzle, shape) if clue not in piece]
        for piece in strays:
            exits = [holds[cell] for cell in sorted(self._shore(piece)) if cell in holds]
            grows = self._formula.variable()
            self._formula.add(-grows, *exits)
            for cell in piece:
                self._formula.add(-holds[cell], grows)
        return len(strays)

    def _join_seas(self, seas: list[list[Cell]]) -> None:
        """Two cells of different seas are not both painted, or the wall between them opens."""
        painted = self._encoding.painted
        *smaller, largest = sorted(seas, key=len)
        for sea in smaller[:_MOST_SEAS]:
            wall = self._wall(self._shore(sea), largest[0])
            inner, outer = self._witness(sea, wall), self._witness(largest, wall)
            self._formula.add(-inner, -outer, *(painted[cell] for cell in wall))
            self.cells_visited += len(painted)

    def _witness(self, sea: list[Cell], wall: list[Cell]) -> int:
        """The literal of a cell that is likely to be painted whenever the wall is white."""
        literals = {cell: self._encoding.painted[cell] for cell in sea}
        shore = self._shore(wall)
        return literals[min(sea, key=lambda cell: (literals[cell] != TRUE, cell not in shore))]

    def _wall(self, shore: set[Cell], outside: Cell) -> list[Cell]:
        """The part of a shore that can be seen from a cell outside it."""
        seen, waiting = {outside}, [outside]
        for cell in waiting:
            fresh = [other for other in self._encoding.beside[cell] if other not in seen]
            seen.update(fresh)
            waiting += [other for other in fresh if other not in shore]
        return sorted(seen & shore)

    def _break_loops(self, owners: dict[Cell, int]) -> None:
        touching: dict[int, list[int]] = defaultdict(list)
        for one, other in sorted(set(self._touches(owners))):
            if route := shortest_path(one, {other}, touching.__getitem__):
                loop = pairwise([*route, route[0]])
                self._formula.add(*(-self._contact(min(pair), max(pair)) for pair in loop))
            self._contact(one, other)
            touching[one].append(other)
            touching[other].append(one)

    def _touches(self, owners: dict[Cell, int]) -> Iterator[tuple[int, int]]:
        yield from ((RIM, owners[cell]) for cell in self._rim if cell in owners)
        for cell, owner in owners.items():
            for across in _corners(cell):
                if owners.get(across, owner) > owner:
                    yield owner, owners[across]

    def _contact(self, one: int, other: int) -> int:
        """A literal that holds if two islands, or the rim and one, touch: they do so only once."""
        if (one, other) not in self._contacts:
            formula, holds = self._formula, self._encoding.holds[other]
            self._contacts[one, other] = contact = formula.variable()
            if one == RIM:
                along = [holds.get(cell, FALSE) for cell in self._rim]
                ways = [(-before, held) for before, held in pairwise(along[-1:] + along)]
            else:
                ways = [
                    (held, holds.get(across, FALSE))
                    for cell, held in self._encoding.holds[one].items()
                    for across in _corners(cell)
                ]
            places = []
            for first, second in ways:
                if FALSE not in (first, second):
                    places.append(formula.variable())
                    formula.add(-first, -second, places[-1])
            formula.at_most_one([*places, -contact])
        return self._contacts[one, other]


def _corners(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down in (-1, 1) for right in (-1, 1)]


def _rim(width: int, height: int) -> list[Cell]:
    """The outermost cells, clockwise. A grid one cell thick has no way round, and gives none."""
    if min(width, height) == 1:
        return []
    return [
        *((0, column) for column in range(width - 1)),
        *((row, width - 1) for row in range(height - 1)),
        *((height - 1, column) for column in range(width - 1, 0, -1)),
        *((row, 0) for row in range(height - 1, 0, -1)),
    ]
