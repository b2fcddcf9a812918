"""An island that must get to some cells: what it can still reach, and what it must cross.

With the target m steps away, a cell stays in reach if a tree that joins the island, the target and
the cell is small enough. Such trees are grown by size from every junction on the way.
"""

from nuripress.engine.board import Board
from nuripress.engine.geometry import neighbours, spread, within_steps
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Stack
from nuripress.kinds.shared.islands.position import SCRATCH_BOARDS

_LONGEST = SCRATCH_BOARDS // 2 - 1


@kernel
def reach_via(home: Board, target: Board, room: Board, need: int, rings: Stack[Board]) -> Board:
    """The reach of `home` with `need` more cells, one of them in `target`. Empty if it cannot."""
    if need > _LONGEST:
        reach = within_steps(home, room, need)
        return reach if reach & target else reach.none()
    # Rings interleave: the cells within i steps of home, then those within i of the target.
    near, far, distance = home, target & room, 0
    for _ in range(need + 1):
        rings.append(near)
        rings.append(far)
        distance += not near & target
        near, far = spread(near) & room, spread(far) & room
    reach = home if distance <= need else home.none()
    for size in range(distance, need + 1):
        if size > distance:
            reach = spread(reach) & room
        for steps in range(1, size + 1):
            reach |= rings[2 * steps] & rings[2 * (size - steps) + 1]
    rings.resize(0)
    return reach


@kernel
def crossed(home: Board, target: Board, room: Board, need: int, candidates: Board) -> Board:
    """The candidates without which `home` could not get to `target`."""
    forced = home.none()
    for spot in candidates:
        if not gets_to(home, target, room - spot, need):
            forced |= spot
    return forced


@kernel
def gets_to(reached: Board, target: Board, room: Board, steps: int) -> bool:
    for _ in range(steps):
        grown = reached | (neighbours(reached) & room)
        if grown & target or grown == reached:
            return bool(grown & target)
        reached = grown
    return False
