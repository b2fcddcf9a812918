"""What is said of Full Nurikabe's steps and flaws."""

from typing import cast

from nuripress.kinds.interfaces.cell_sets import block_from, group_at
from nuripress.kinds.interfaces.scene import Reason, Scene, block_named, place_of
from nuripress.kinds.shared.sea.ways import Way, harm, shapes, sifted, verdict
from nuripress.puzzle import Cell


def _group(scene: Scene, cell: Cell) -> set[Cell]:
    """The unpainted cells that equal numbers connect to this one."""
    number = scene.clue_at(cell)
    alike = {other for other, clue in scene.puzzle.given() if clue == number}
    return group_at(cell, alike - scene.painted_cells)


def _island(scene: Scene) -> set[Cell]:
    return group_at(scene.subject, _group(scene, scene.subject) & scene.white_cells)


def _islands_through(scene: Scene, cell: Cell, without: set[Cell]) -> list[Way]:
    room = _group(scene, cell) - without
    return list(shapes(scene, {cell}, room, cast(int, scene.clue_at(cell))))


def about_island(scene: Scene) -> Reason:
    island = _island(scene)
    return scene.reason(island, count=len(island), so=scene.so)


def about_group(scene: Scene) -> Reason:
    group = _group(scene, scene.subject)
    return scene.reason(group, count=len(group), so=scene.so)


def island_exit(scene: Scene) -> Reason:
    return scene.leaving(_island(scene))


def pool_needs_group(scene: Scene) -> Reason:
    group = _group(scene, scene.subject)
    block = scene.full_block(group | scene.painted_cells, [scene.subject])
    return scene.reason(group | block, count=len(group), so=scene.so, **block_named(block))


def false_island(scene: Scene) -> Reason:
    group = _group(scene, scene.subject)
    rim = scene.beside(group)
    touched = rim & scene.white_cells
    cause, cells = ("mixed", touched) if touched else harm(scene, group, rim)
    names = block_named(cells) | {"count": len(group), "so": scene.so}
    return scene.reason(group | cells, cause, **names)


def every_shape(scene: Scene) -> Reason:
    ways = _islands_through(scene, scene.subject, set())
    return scene.reason(set().union(*ways), count=len(ways), so=verdict(scene, ways))


def no_shape(scene: Scene) -> Reason:
    ways = _islands_through(scene, scene.subject, set())
    if not ways:
        return scene.reason(_group(scene, scene.subject), "too-large", so=scene.so)
    names = {"count": len(ways), "failures": sifted(scene, ways)[1], "so": scene.so}
    return scene.reason(set().union(*ways), "harmful", **names)


def pool_needs_island(scene: Scene) -> Reason:
    block = block_from(scene.subject)
    cells = sorted(block - scene.painted_cells)
    ways = [
        way for at, cell in enumerate(cells) for way in _islands_through(scene, cell, {*cells[:at]})
    ]
    names = block_named(block) | {"count": len(ways), "so": verdict(scene, ways)}
    return scene.reason(block.union(*sifted(scene, ways)[0]), "", **names)


def mixed(scene: Scene) -> Reason:
    white = scene.beside([scene.subject]) & scene.white_cells
    other = min(cell for cell in white if scene.clue_at(cell) != scene.clue_at(scene.subject))
    names = place_of(other, "other_") | {"other": scene.clue_at(other)}
    return scene.reason([scene.subject, other], "", **names)
