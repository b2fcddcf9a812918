"""The path of one word in a draft."""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.geometry import block_cells, neighbours, touched_blocks
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.random import Random, any_of, chance
from nuripress.kinds.word.lexicon import LONGEST


class Route(Struct):
    cells: Annotated[Stack[int], Capacity(fixed=LONGEST)]
    backwards: bool
    """The cells are not in the word's order, because its start is being worked on."""


@kernel
def turn(route: Route) -> None:
    """Bring the other end of a route to the end of its list."""
    cells = route.cells
    route.backwards = not route.backwards
    for index in range(len(cells) // 2):
        mirror = len(cells) - 1 - index
        cells[index], cells[mirror] = cells[mirror], cells[index]


@kernel
def extend(route: Route, random: Random, length: int, room: Board, pools: Board) -> Board:
    """Walk on from one end, and from the other when that is stuck. Returns the new cells."""
    cells, free, turned = route.cells, room, False
    while len(cells) < length:
        options = neighbours(room.only(cells[len(cells) - 1])) & free if len(cells) else free
        if options:
            if len(cells) > 1 and chance(random, 15 + 7 * length):
                options = _straight_on(cells, options)
            draining = options & block_cells(pools)
            spot = any_of(random, draining if draining and chance(random, 85) else options)
            pools -= touched_blocks(spot)
            free -= spot
            cells.append(spot.first())
        elif turned:
            break
        else:
            turn(route)
            turned = True
    return room - free


@inline
def _straight_on(cells: Stack[int], options: Board) -> Board:
    """The option straight ahead, if it is one. A long word that coils up is seldom settled."""
    ahead = 2 * cells[len(cells) - 1] - cells[len(cells) - 2]
    for cell in options.cells():
        if cell == ahead:
            return options.only(cell)
    return options


@kernel
def telling_cells(route: Route, letters: Stack[int], start: int, none: Board) -> Board:
    """The cells whose letter, if given, shows which way round the word runs.

    It rules out the word read backwards, and an end that curls back read the other way round. The
    rarer ways to read a route are left for the techniques to find.
    """
    cells, last = route.cells, len(route.cells) - 1
    head, tail = neighbours(none.only(cells[0])), neighbours(none.only(cells[last]))
    telling = _changed(letters, start, 0, last)
    for index in range(3, last + 1):
        if head.has(cells[index]):
            telling &= _changed(letters, start, 0, index - 1)
        if tail.has(cells[last - index]):
            telling &= _changed(letters, start, last - index + 1, last)
    found = none
    for index in range(last + 1):
        if telling >> index & 1:
            found |= none.only(cells[index])
    return found


@inline
def _changed(letters: Stack[int], start: int, low: int, high: int) -> int:
    """A bit for each letter that changes if a part is read backwards; every bit if none does."""
    changed = 0
    for index in range(low, high + 1):
        changed |= (letters[start + index] != letters[start + low + high - index]) << index
    return changed if changed else -1
