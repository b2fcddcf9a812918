"""Nurikabe's rules as clauses, all but the connectedness that `cuts` adds as it is needed.

A variable says that a cell is painted, and another that it belongs to a given island.
"""

from itertools import accumulate, product

from nuripress.kinds.nurikabe.learning.formula import FALSE, TRUE, Formula
from nuripress.kinds.nurikabe.learning.remainder import Prospect, Remainder
from nuripress.kinds.plain_rules import groups, neighbours
from nuripress.puzzle import Cell

_MOST_TETHER_CLAUSES = 1_500_000
# A tether also bounds how far an island goes. For a `?` it does not, and seldom repays its size.
_MOST_UNSIZED_REACH = 100


def clauses_needed(remainder: Remainder) -> int:
    """Roughly, and without writing any."""
    total = sum(_tether_cost(island) for island in _tethered(remainder))
    for island in remainder.islands:
        free = len(island.reach) - len(island.cells)
        need = island.size - len(island.cells) if island.size else 0
        total += 10 * len(island.reach) + 3 * free * min(need, free - need)
    return total


def _tether_cost(island: Prospect) -> int:
    return 2 * len(island.reach) * min(island.size or len(island.reach), len(island.reach))


def _tethered(remainder: Remainder) -> set[Prospect]:
    """The islands whose connectedness is written out: as many as there is room for."""
    growing = [island for island in remainder.islands if island.cells != island.reach]
    growing = [it for it in growing if it.size or len(it.reach) <= _MOST_UNSIZED_REACH]
    growing.sort(key=_tether_cost)
    spent = accumulate(map(_tether_cost, growing))
    return {
        island for island, cost in zip(growing, spent, strict=True) if cost <= _MOST_TETHER_CLAUSES
    }


class Encoding:
    def __init__(self, remainder: Remainder) -> None:
        self.formula = Formula()
        self.puzzle, self.islands = remainder.puzzle, remainder.islands
        self.beside = neighbours(self.puzzle.width, self.puzzle.height)
        self.painted: dict[Cell, int] = {}
        self.holds: list[dict[Cell, int]] = [{} for _ in self.islands]
        """For each island, a literal for each cell in its reach."""
        self.suitors: dict[Cell, list[int]] = {cell: [] for cell in self.beside}
        """For each cell, the islands that reach it."""
        for index, island in enumerate(self.islands):
            for cell in sorted(island.reach):
                self.suitors[cell].append(index)
        for cell in self.beside:
            self._share_out(cell, cell in remainder.white)
        self._forbid_pools()
        tethered = _tethered(remainder)
        for island, holds in zip(self.islands, self.holds, strict=True):
            self._shape(island, holds)
            if island in tethered:
                self._tether(island, holds)

    def _share_out(self, cell: Cell, white: bool) -> None:
        """A cell is painted or belongs to one island."""
        suitors = self.suitors[cell]
        painted = FALSE if white else self.formula.variable() if suitors else TRUE
        self.painted[cell] = painted
        for index in suitors:
            if cell in self.islands[index].cells:
                self.holds[index][cell] = TRUE
            else:
                self.holds[index][cell] = self.formula.variable() if suitors[1:] else -painted
        options = [painted, *(self.holds[index][cell] for index in suitors)]
        self.formula.add(*options)
        self.formula.at_most_one(options)

    def _forbid_pools(self) -> None:
        for row, column in product(range(self.puzzle.height - 1), range(self.puzzle.width - 1)):
            block = product((row, row + 1), (column, column + 1))
            self.formula.add(*(-self.painted[cell] for cell in block))

    def _shape(self, island: Prospect, holds: dict[Cell, int]) -> None:
        add = self.formula.add
        for cell, held in holds.items():
            for other in self.beside[cell]:
                add(-held, self.painted[other], holds.get(other, FALSE))
            # An island that meets itself at a corner alone would shut in some sea.
            for across in ((cell[0] + 1, cell[1] - 1), (cell[0] + 1, cell[1] + 1)):
                if across in holds:
                    between = (cell[0], across[1]), (across[0], cell[1])
                    add(-held, -holds[across], *(holds.get(each, FALSE) for each in between))
        if island.size is not None:
            free = sorted(island.reach - island.cells, key=_z_order)
            need = island.size - len(island.cells)
            self.formula.exactly([holds[cell] for cell in free], need)

    def _tether(self, island: Prospect, holds: dict[Cell, int]) -> None:
        """Every cell of an island is a short enough walk from its clue, inside the island."""
        (home,) = (it for it in groups(self.puzzle, sorted(island.cells)) if island.clue in it)
        size = island.size or len(island.reach)
        within = dict.fromkeys(home, TRUE)
        for left in reversed(range(size - len(home))):
            further = dict.fromkeys(home, TRUE)
            for cell in holds:
                ways = [within[other] for other in self.beside[cell] if other in within]
                if ways and cell not in further:
                    further[cell] = near = self.formula.variable() if left else holds[cell]
                    self.formula.add(-near, *ways)
                    self.formula.add(-near, holds[cell])
                    self.formula.add(-within.get(cell, FALSE), near)
            within = further
        for cell in holds.keys() - within.keys():
            self.formula.add(-holds[cell])


def _z_order(cell: Cell) -> int:
    """Sorts cells so that any run of them is a compact patch."""
    row, column = (int(f"{part:b}", 4) for part in cell)
    return 2 * row + column
