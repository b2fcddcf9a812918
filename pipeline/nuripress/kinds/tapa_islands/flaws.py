"""The rules of Tapa Islands that a person can see to be broken."""

from collections.abc import Callable

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.interfaces.technique import Flaw
from nuripress.kinds.shared.sea.techniques import SEA_FLAWS
from nuripress.kinds.tapa_islands import reasons
from nuripress.kinds.tapa_islands.patterns import BY_RUNS, weigh_patterns
from nuripress.kinds.tapa_islands.position import RingClue, TapaIslands
from nuripress.kinds.tapa_islands.rings import run_from


def _first_clue(fails: Callable[[TapaIslands, RingClue], bool]) -> Callable[[TapaIslands], Board]:
    @kernel
    def look(position: TapaIslands) -> Board:
        for clue in position.clues:
            if fails(position, clue):
                return position.inside.only(clue.cell)
        return position.inside.none()

    return look


@inline
def _joined(position: TapaIslands, clue: RingClue) -> bool:
    return (clue.cells & position.clue_cells).several()


@inline
def _too_large(position: TapaIslands, clue: RingClue) -> bool:
    return clue.area > clue.largest


@inline
def _cramped(position: TapaIslands, clue: RingClue) -> bool:
    return clue.reach.count() < run_from(clue.runs, clue.area)


@inline
def _no_pattern(position: TapaIslands, clue: RingClue) -> bool:
    if clue.spent >> BY_RUNS & 1:
        return False
    weigh_patterns(position, clue, BY_RUNS)
    return position.agreement.ways == 0


FLAWS = (
    *SEA_FLAWS,
    Flaw("tapa-islands.joined", _first_clue(_joined), reasons.joined),
    Flaw("tapa-islands.too-large", _first_clue(_too_large), reasons.about_island),
    Flaw("tapa-islands.cramped", _first_clue(_cramped), reasons.cramped),
    Flaw("tapa-islands.no-pattern", _first_clue(_no_pattern), reasons.no_pattern),
)
