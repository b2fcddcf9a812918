"""A maze in plain sets, on which a reason tries a colour and looks at what follows.

The kernels find that a step holds. This finds the rooms and paths that its sentence names.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from typing import Self

from nuripress.engine.view import cells_of
from nuripress.kinds.interfaces.cell_sets import path, sides
from nuripress.kinds.interfaces.scene import Scene, place_of
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START
from nuripress.phrase import Phrase
from nuripress.puzzle import Cell


@dataclass(frozen=True)
class Trial:
    scene: Scene
    white: Set[Cell]
    painted: Set[Cell]
    on: Set[Cell]
    off: Set[Cell]
    """Cells known to lie on the route, and known not to."""

    @classmethod
    def of(cls, scene: Scene) -> Self:
        on, off = set(cells_of(scene.position.on)), set(cells_of(scene.position.off))
        return cls(scene, scene.white_cells, scene.painted_cells, on, off | scene.painted_cells)

    def marked(self, *marks: str) -> set[Cell]:
        return {cell for cell, mark in self.scene.puzzle.given() if mark in marks}

    def ways(self, cell: Cell) -> set[Cell]:
        """The neighbours by which the route runs from a cell, or still may."""
        return self.scene.beside([cell]) - self.off

    def spare(self, cell: Cell, ways: Set[Cell]) -> int:
        """How many more neighbours a cell has among `ways` than the route needs there."""
        needed = 1 if self.scene.clue_at(cell) in (START, GOAL) else 2
        return sum(side in ways for side in sides(cell)) - needed

    def coloured(self, cells: Set[Cell], *, painted: bool) -> Self:
        if painted:
            return replace(self, painted=self.painted | cells)
        return replace(self, white=self.white | cells)

    def fillers(self, *, painted: bool) -> list[set[Cell]]:
        """The open rooms that would complete a 2x2 block of a colour."""
        colour = self.painted if painted else self.white
        rests = (block - colour for block in self.scene.blocks_at(colour))
        seeds = {min(rest) for rest in rests if rest and rest <= self.scene.open_cells}
        rooms = rooms_at(self.scene, seeds)
        return [room for room in rooms if self.scene.full_block(colour | room, room)]

    def pencilled(self) -> Self:
        """With the white paths between cells of the route on it, and what it cannot use off it."""
        on = self.on | paths_between(self.on, self.white)
        off = self.off | self.painted
        free = self.scene.all_cells - off
        full = {cell for cell in on if self.spare(cell, on) >= 0}
        barred = {cell for cell in free if self.spare(cell, free) < 0 or self.spare(cell, on) > 0}
        return replace(self, on=on, off=off | ((barred | self.scene.beside(full)) - on))

    def from_mark(self, cell: Cell) -> list[Cell]:
        """The route from the nearest mark to one of its cells."""
        return path(cell, self.marked(START, GOAL, CIRCLE), self.on)[::-1] or [cell]

    def on_its_way(self, cell: Cell) -> Phrase:
        """A cell of the route, named with the mark that the route comes from."""
        first = self.from_mark(cell)[0]
        place = mark_named(self.scene, first)
        if first == cell:
            return place
        return Phrase("places.on-its-way", place_of(cell) | {"mark": place})


def mark_named(scene: Scene, cell: Cell) -> Phrase:
    mark = scene.clue_at(cell)
    return Phrase(f"places.marks.{mark}" if mark else "places.cell", place_of(cell))


def room_at(scene: Scene, cell: Cell) -> set[Cell]:
    rooms = scene.puzzle.rooms
    assert rooms is not None
    number, room, edge = rooms[cell[0]][cell[1]], {cell}, {cell}
    while edge := {side for side in scene.beside(edge) - room if rooms[side[0]][side[1]] == number}:
        room |= edge
    return room


def rooms_at(scene: Scene, cells: Iterable[Cell]) -> list[set[Cell]]:
    """Each room that holds one of the cells, once."""
    rooms: list[set[Cell]] = []
    for cell in sorted(cells):
        if not any(cell in room for room in rooms):
            rooms.append(room_at(scene, cell))
    return rooms


def paths_between(cells: Set[Cell], white: Set[Cell]) -> set[Cell]:
    """The white that is left when dead ends are peeled off, as far as `cells`."""
    left, waiting = set(white), list(white - cells)
    for cell in waiting:
        ways = [side for side in sides(cell) if side in left]
        if cell in left and len(ways) < 2:
            left.remove(cell)
            waiting += [way for way in ways if way not in cells]
    return left


def shortest_loop(white: Set[Cell], through: Set[Cell]) -> list[Cell]:
    """Among the white loops that pass a cell of `through`. Empty if there is none."""
    rings = paths_between(set(), white)
    loops = (
        [cell, *way]
        for cell in sorted(rings & through)
        for side in rings.intersection(sides(cell))
        if (way := path(side, set(sides(cell)) - {side}, rings - {cell}))
    )
    return min(loops, key=lambda loop: (len(loop), loop), default=[])
