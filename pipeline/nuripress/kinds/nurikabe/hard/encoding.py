"""Nurikabe's rules as clauses, all but the connectedness that `cuts` adds as it is needed.

A variable says that a cell is painted, and another that it belongs to a given island.
"""

from itertools import accumulate, product

from nuripress.kinds.nurikabe.hard.formula import FALSE, TRUE, Formula
from nuripress.kinds.nurikabe.hard.remainder import Prospect, Remainder
from nuripress.kinds.shared.plain_rules import groups, neighbours
from nuripress.puzzle import Cell

_MOST_TETHER_CLAUSES = 1_500_000
# Nothing bounds a `?` island, and cuts alone are slow to pull a wide one together. So answers are
# also sought with every such island kept within each of these distances of its clue.
_LEASHES = (4, 8, 16, 32)


def clauses_needed(remainder: Remainder) -> int:
    """Roughly, and without writing any."""
    total = sum(_tether_cost(island) for island in _tethered(remainder))
    for island in remainder.islands:
        free = len(island.reach) - len(island.cells)
        need = island.size - len(island.cells) if island.size else 0
        total += 10 * len(island.reach) + 3 * free * min(need, free - need)
    return total


def _tether_cost(island: Prospect) -> int:
    return 2 * len(island.reach) * min(island.size or _LEASHES[-1], len(island.reach))


def _tethered(remainder: Remainder) -> set[Prospect]:
    """The islands whose connectedness is written out: as many as there is room for."""
    growing = [island for island in remainder.islands if island.cells != island.reach]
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
        self.leashes: dict[int, int] = {}
        """By distance, a literal which says that no `?` island goes further."""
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
        longest = island.size - len(home) if island.size else _LEASHES[-1]
        within = dict.fromkeys(home, TRUE)
        for distance in range(1, longest + 1):
            within = self._walk_on(within, holds)
            if island.size is None and distance in _LEASHES:
                if distance not in self.leashes:
                    self.leashes[distance] = self.formula.variable()
                self._keep_within(within, holds, self.leashes[distance])
        if island.size is not None:
            self._keep_within(within, holds, TRUE)

    def _walk_on(self, within: dict[Cell, int], holds: dict[Cell, int]) -> dict[Cell, int]:
        """From literals for being within some distance, those for being within one step more."""
        further = {}
        for cell, held in holds.items():
            ways = [within[other] for other in self.beside[cell] if other in within]
            if within.get(cell) == TRUE or (held == TRUE and TRUE in ways):
                further[cell] = TRUE
            elif ways:
                further[cell] = near = self.formula.variable()
                self.formula.add(-near, *ways)
                self.formula.add(-near, held)
                self.formula.add(-within.get(cell, FALSE), near)
        return further

    def _keep_within(self, within: dict[Cell, int], holds: dict[Cell, int], when: int) -> None:
        for cell, held in holds.items():
            self.formula.add(-when, -held, within.get(cell, FALSE))


def _z_order(cell: Cell) -> int:
    """Sorts cells so that any run of them is a compact patch."""
    row, column = (int(f"{part:b}", 4) for part in cell)
    return 2 * row + column
