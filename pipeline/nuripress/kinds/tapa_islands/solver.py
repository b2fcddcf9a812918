"""Tapa Islands' propagation: what a clue's patterns agree on, and what its island's area forces."""

from nuripress.engine.kernel import inline
from nuripress.engine.position import propagate
from nuripress.kinds.interfaces.parts import Solver
from nuripress.kinds.shared.sea.position import join_sea, settle_sea
from nuripress.kinds.tapa_islands.patterns import BY_AREA, weigh_patterns
from nuripress.kinds.tapa_islands.position import RingClue, TapaIslands, load, survey_clues
from nuripress.kinds.tapa_islands.rings import has_run


@propagate.register
def _propagate(position: TapaIslands) -> bool:
    while settle_sea(position):
        if position.painted | position.white == position.seen:
            if not join_sea(position):
                return False
            if position.painted | position.white == position.seen:
                return True
        survey_clues(position)
        for clue in position.clues:
            if not clue.spent and not _tend(position, clue):
                return False
    return False


@inline
def _tend(position: TapaIslands, clue: RingClue) -> bool:
    clue.spent = 1
    weigh_patterns(position, clue, BY_AREA)
    if not position.agreement.ways or (clue.cells & position.clue_cells).several():
        return False
    position.painted |= position.agreement.painted | (clue.exits - clue.reach)
    position.white |= position.agreement.white
    if not has_run(clue.runs, clue.area) and not (clue.exits & clue.reach).several():
        position.white |= clue.exits & clue.reach
    return not (position.painted & position.white)


SOLVER = Solver(TapaIslands, load)
