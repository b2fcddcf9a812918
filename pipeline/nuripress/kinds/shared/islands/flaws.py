"""The rules of islands that a person can see to be broken."""

from nuripress.engine.board import Board
from nuripress.engine.geometry import full_blocks
from nuripress.engine.kernel import inline, kernel
from nuripress.kinds.interfaces.scene import Reason, Scene, about_block
from nuripress.kinds.interfaces.technique import Flaw
from nuripress.kinds.shared.islands.position import Islands, has_size
from nuripress.kinds.shared.islands.sights import owner_names, sight_of
from nuripress.kinds.shared.islands.survey import REACH
from nuripress.kinds.shared.sea.techniques import SEA_FLAWS


@kernel
def joined(position: Islands) -> Board:
    for island in position.islands:
        if (island.cells & position.clues).several():
            return island.cells & position.clues
    return position.inside.none()


@kernel
def _too_large(position: Islands) -> Board:
    for island in position.islands:
        if island.need < 0:
            return island.cells & position.clues
    return position.inside.none()


@kernel
def _cramped(position: Islands) -> Board:
    for island in position.islands:
        if has_size(island) and island.reach.count() < island.size:
            return island.cells & position.clues
    return position.inside.none()


@inline
def stranded(position: Islands) -> Board:
    return position.white - (position.once | position.owned)


@inline
def dry(position: Islands) -> Board:
    return full_blocks(position.inside - (position.once | position.owned))


def _two_clues(scene: Scene) -> Reason:
    cells = scene.island_at(scene.subject)
    return scene.reason(cells, "", **owner_names(scene, max(scene.decided), "other"))


def _counted_cells(scene: Scene) -> Reason:
    cells = scene.island_at(scene.subject)
    return scene.reason(cells, count=len(cells))


def _counted_room(scene: Scene) -> Reason:
    reach = sight_of(scene, scene.subject).reach
    return scene.reason(reach, count=len(reach))


def _lost_white(scene: Scene) -> Reason:
    return scene.reason(scene.island_at(scene.subject))


ISLAND_FLAWS = (
    *SEA_FLAWS,
    Flaw("islands.joined", joined, _two_clues),
    Flaw("islands.too-large", _too_large, _counted_cells),
    Flaw("islands.cramped", _cramped, _counted_room, REACH),
    Flaw("islands.stranded", stranded, _lost_white, REACH),
    Flaw("islands.dry", dry, about_block, REACH),
)
