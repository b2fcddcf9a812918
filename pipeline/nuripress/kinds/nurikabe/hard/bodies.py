"""Bounds for a connected body of known size: an island, or the sea when few cells are left to it.

A body holds `cells`, which may lie in several pieces, and takes `need` more from `room`. Distance
counts only the cells that it has yet to take, so crossing a piece of its own costs nothing.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import block_cells, flood, neighbours, spread, touched_blocks
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Stack
from nuripress.kinds.shared.islands.position import SCRATCH_BOARDS, Island, has_size
from nuripress.kinds.shared.islands.propagation import reach_through

LONGEST = SCRATCH_BOARDS // 2 - 1
"""The largest need that `reach_of_body` has room for."""


@inline
def _absorb(reached: Board, free: Board) -> Board:
    return flood(reached, free) if (neighbours(reached) & free) - reached else reached


@kernel
def _reach_past(
    home: Board, gate: Board, cells: Board, room: Board, need: int, rings: Stack[Board]
) -> Board:
    """What `home` can reach if it must also take a cell of `gate`. Empty if it cannot.

    A cell stays in reach if some tree that joins it to both is cheap enough. The trees are grown by
    cost from every junction: a cell that costs i from home and j more from the gate costs i + j.
    """
    near, far, distance = home, gate & room, 0
    for _ in range(need + 1):
        rings.append(near)
        rings.append(far)
        distance += not near & gate
        near = _absorb(spread(near) & room, cells)
        far = spread(_absorb(far, cells)) & room
    reach = home.none()
    for cost in range(distance, need + 1):
        reach = spread(reach) & room
        for steps in range(cost + 1):
            reach |= rings[2 * steps] & rings[2 * (cost - steps) + 1]
        reach = _absorb(reach, cells)
        if reach == room:
            break
    rings.resize(0)
    return reach


@kernel
def reach_of_body(
    root: Board, cells: Board, room: Board, need: int, blocks: Board, rings: Stack[Board]
) -> Board:
    """What a body can reach while it joins all its pieces and enters each of `blocks`."""
    home = flood(root, cells)
    left = cells - home
    while room and (left or blocks):
        if left:
            piece = flood(left.lowest(), cells)
            left -= piece
            gate = neighbours(piece) - piece
        else:
            gate = block_cells(blocks.lowest())
            blocks -= blocks.lowest()
        room = _reach_past(home, gate, cells, room, need, rings)
    return reach_through(home, cells, room, need) & room


@kernel
def bottlenecks(island: Island, reach: Board, blocks: Board, candidates: Board) -> Board:
    """The candidates without which an island could not join up, enter `blocks` or grow to size."""
    cells, forced = island.cells, reach.none()
    home = flood(cells.only(island.clue), cells)
    least = island.size if has_size(island) else 0
    for spot in candidates:
        rest = reach_through(home, cells, reach - spot, island.need)
        if cells - rest or blocks - touched_blocks(rest) or rest.count() < least:
            forced |= spot
    return forced
