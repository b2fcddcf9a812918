"""What is said of a step or a flaw that rests on the placements of a piece."""

from collections.abc import Callable, Iterable

from nuripress.engine.board import cell_at, column_of, row_of
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.cell_sets import block_from, distance
from nuripress.kinds.interfaces.scene import Reason, Scene, block_named, place_of, short
from nuripress.kinds.shared.sea.ways import Way, agreed, harm, outcome, verdict
from nuripress.puzzle import Cell

Placements = Callable[[Scene, Cell], list[Way]]
"""A kind's list of the ways to lay the piece of a clue, where they are few enough to list."""


def piece_at(scene: Scene, cell: Cell) -> View:
    return next(piece for piece in scene.position.pieces if piece.clue == cell_at(*cell))


def clue_of(piece: View) -> Cell:
    return row_of(piece.clue), column_of(piece.clue)


def _about_piece(scene: Scene, because: Iterable[Cell], **names: object) -> Reason:
    piece = piece_at(scene, scene.subject)
    names = place_of(scene.other, "other_") | {"ways": piece.ways, "count": piece.ways} | names
    if scene.clue_at(scene.other):
        names["other"] = scene.named(scene.other)
    return scene.reason([*cells_of(piece.cells), *because], "", **names)


def common(scene: Scene) -> Reason:
    piece = piece_at(scene, scene.subject)
    return _about_piece(scene, cells_of(piece.reach), so=agreed(scene, piece.ways, piece.ways))


def out_of_reach(scene: Scene) -> Reason:
    growing = [p for p in scene.position.pieces if scene.open_cells & {*cells_of(p.reach)}]
    if not growing:
        return scene.reason(scene.beside([scene.subject]), "finished", so=scene.so)
    piece = min(growing, key=lambda piece: distance(clue_of(piece), scene.subject))
    clue = clue_of(piece)
    names = place_of(clue, "other_") | {"other": scene.named(clue), "so": scene.so}
    return scene.reason(cells_of(piece.reach), "near", **names)


def claimed_white(placements: Placements, scene: Scene) -> Reason:
    return _sent(placements, scene, {scene.other})


def pool_draws_island(placements: Placements, scene: Scene) -> Reason:
    block = block_from(scene.other)
    return _sent(placements, scene, block, **block_named(block))


def _sent(placements: Placements, scene: Scene, target: set[Cell], **names: object) -> Reason:
    ways = placements(scene, scene.subject)
    left = [way for way in ways if way & target]
    so = outcome(scene, left, len(ways))
    return _about_piece(scene, target.union(*left), count=len(left), so=so, **names)


def spoils_the_sea(placements: Placements, scene: Scene) -> Reason:
    ways = placements(scene, scene.subject)
    harmed = (harm(scene, way, scene.beside(way))[1] for way in ways)
    example = min(filter(None, harmed), key=len, default=set())
    return _about_piece(scene, example.union(*ways), so=verdict(scene, ways))


def rival_placements(placements: Placements, scene: Scene) -> Reason:
    ways, rivals = placements(scene, scene.subject), placements(scene, scene.other)
    taken = [way | scene.beside(way) for way in ways]
    left = [way for way, near in zip(ways, taken, strict=True) if any(map(near.isdisjoint, rivals))]
    so = outcome(scene, left, len(ways))
    return _about_piece(scene, {scene.other}.union(*rivals), count=len(ways) - len(left), so=so)


def joined(scene: Scene) -> Reason:
    first, second = sorted(scene.decided)[:2]
    island = scene.island_at(first)
    return scene.reason(island, first=short(first), second=short(second))


def no_fit(scene: Scene) -> Reason:
    island = scene.island_at(scene.subject)
    return scene.reason(island | scene.beside(island) - scene.open_cells)
