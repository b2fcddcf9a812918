"""Full Nurikabe's propagation: groups too small are painted, and white grows within its group."""

from nuripress.engine.kernel import inline
from nuripress.engine.position import propagate
from nuripress.kinds.full.numbers import group_of, unlike_neighbours
from nuripress.kinds.full.position import Full, load, survey_groups
from nuripress.kinds.interfaces.parts import Solver
from nuripress.kinds.shared.sea.position import join_sea, settle_sea


@propagate.register
def _propagate(position: Full) -> bool:
    while settle_sea(position):
        survey_groups(position)
        if not _tend_groups(position):
            return False
        if position.painted | position.white == position.seen:
            if not join_sea(position):
                return False
            if position.painted | position.white == position.seen:
                return True
    return False


@inline
def _tend_groups(position: Full) -> bool:
    numbers, exact = position.numbers, position.just_enough
    white = position.white | group_of(numbers, position.white & exact, exact)
    painted = position.painted | position.too_few
    for island in position.islands:
        if island.need < 0 or not island.exits:
            return False
        if island.need == 0:
            painted |= island.exits
        elif not island.exits.several():
            white |= island.exits
    position.painted = painted | (unlike_neighbours(numbers, white) & position.inside)
    position.white = white
    return not (position.painted & white)


SOLVER = Solver(Full, load)
