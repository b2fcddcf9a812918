"""What is said of a step or a flaw that rests on the sea's rules."""

from collections.abc import Set

from nuripress.kinds.interfaces.cell_sets import distance, group_at, groups_in
from nuripress.kinds.interfaces.scene import Reason, Scene, block_named, place_of, way_to
from nuripress.puzzle import Cell


def pool_with(scene: Scene, paint: Set[Cell]) -> set[Cell]:
    """A 2x2 block that this paint would fill, or no cells."""
    return scene.full_block(scene.painted_cells | paint, paint)


def cut_off(
    scene: Scene, white: Set[Cell] = frozenset(), paint: Set[Cell] = frozenset()
) -> set[Cell]:
    """The least part of the sea that would be cut off with these colours added, or no cells."""
    painted = scene.painted_cells | paint
    regions = groups_in(scene.all_cells - scene.white_cells - white)
    parts = [part for region in regions if (part := region & painted)]
    # On a broken position, paint on a white cell is in no region.
    return min(parts, key=len) if len(parts) > 1 else painted.difference(*parts)


def near_pool(scene: Scene) -> Reason:
    block = pool_with(scene, {scene.subject})
    return scene.reason(block - {scene.subject}, so=scene.so, **block_named(block))


def sea_exit(scene: Scene) -> Reason:
    piece = group_at(scene.subject, scene.painted_cells)
    start, way = way_to(piece, min(scene.decided))
    return scene.reason(piece, count=len(piece), way=way, so=scene.so, **place_of(start))


def sea_cut(scene: Scene) -> Reason:
    part = cut_off(scene, {scene.subject})
    nearest = min(sorted(part), key=lambda cell: distance(cell, scene.subject))
    return scene.reason(part, count=len(part), so=scene.so, **place_of(nearest, "other_"))


def split(scene: Scene) -> Reason:
    part = cut_off(scene) or scene.decided
    return scene.reason(part, count=len(part), **place_of(min(part)))
