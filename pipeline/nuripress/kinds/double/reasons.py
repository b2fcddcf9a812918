"""What is said of a step in one of the grids, and of one that deals a clue."""

from dataclasses import replace
from typing import cast

from nuripress.engine.view import cells_of
from nuripress.kinds.double.position import GRIDS, SECOND, SPLIT
from nuripress.kinds.interfaces.cell_sets import group_at, within_steps
from nuripress.kinds.interfaces.scene import Reason, Say, Scene, block_named, listed, place_of
from nuripress.kinds.shared.sea.ways import shapes, sifted
from nuripress.phrase import Phrase
from nuripress.puzzle import Cell


def _grid_of(scene: Scene) -> int:
    """The grid in which the step colours a cell, or to which it deals a clue."""
    return (scene.paint + scene.white)[0][2]


def grid_names(scene: Scene) -> dict[str, Phrase]:
    """The names for the grid of a step and for the other, which a user's own lines may use."""
    grid = _grid_of(scene)
    return {"grid": Phrase(f"places.{GRIDS[grid]}"), "other": Phrase(f"places.{GRIDS[1 - grid]}")}


def _within(grid: int, say: Say, scene: Scene) -> Reason:
    """The reason that one grid would give if it were a Nurikabe."""
    position = scene.position.second if grid == SECOND else scene.position.first
    paint, white = (tuple(cell[:2] for cell in cells) for cells in (scene.paint, scene.white))
    sentence, because = say(replace(scene, position=position, paint=paint, white=white))
    return Reason(sentence, tuple((*cell, grid) for cell in because))


def _seen_in(grid: int, say: Say, scene: Scene, line: str) -> Reason:
    sentence, because = _within(grid, say, scene)
    names = {**sentence.names, **grid_names(scene), "step": sentence}
    return Reason(Phrase(f"steps.double.{line}.{GRIDS[grid]}", names), because)


def in_its_grid(say: Say, scene: Scene) -> Reason:
    return _seen_in(_grid_of(scene), say, scene, "in-grid")


def flaw_in(grid: int, say: Say, scene: Scene) -> Reason:
    sentence, cells = _within(grid, say, scene)
    return Reason(Phrase(f"flaws.double.{GRIDS[grid]}", {"flaw": sentence}), cells)


def _turned_away(say: Say) -> Say:
    """The reason for dealing a clue, given why the other grid cannot have it."""
    return lambda scene: _seen_in(1 - _grid_of(scene), say, scene, "not-in-grid")


def first_clue(scene: Scene) -> Reason:
    sentence, _ = scene.reason((), "", **grid_names(scene))
    return Reason(sentence, ((*scene.subject, _grid_of(scene)),))


@_turned_away
def clue_by_island(scene: Scene) -> Reason:
    """The clue lies beside another, or in or beside its island."""
    clues = {*cells_of(scene.position.clues)}
    island = group_at(scene.subject, scene.white_cells)
    owner = min(scene.beside([scene.subject]) & clues or island & clues)
    names = place_of(owner, "owner_") | {"owner": scene.clue_at(owner)}
    return scene.reason({scene.subject} | scene.island_at(owner), "", **names)


painted_clue = _turned_away(Scene.reason)


def half_dealt(scene: Scene) -> Reason:
    grid = _grid_of(scene)
    full = scene.position.first if grid == SECOND else scene.position.second
    names = {"cells": listed(scene.white), "count": len(scene.white), **grid_names(scene)}
    sentence, because = scene.reason(
        cells_of(full.clues), GRIDS[grid], total=len(scene.position.clues), **names
    )
    return Reason(sentence, tuple((*cell, 1 - grid) for cell in because))


def _size(scene: Scene) -> int:
    return cast(int, scene.clue_at(scene.subject))


def _reach(scene: Scene) -> set[Cell]:
    """The cells that the subject's island could hold, if it were dealt to this grid."""
    owned = {*cells_of(scene.position.owned)}
    room = scene.all_cells - scene.painted_cells - owned - scene.beside(owned)
    island = scene.island_at(scene.subject)
    return within_steps(island, room, _size(scene) - len(island))


@_turned_away
def no_room(scene: Scene) -> Reason:
    reach = _reach(scene)
    case = "too-large" if len(reach) > _size(scene) else "cramped"
    return scene.reason(reach, case, count=len(reach))


@_turned_away
def no_shape(scene: Scene) -> Reason:
    reach = _reach(scene)
    ways = list(shapes(scene, {scene.subject}, reach, _size(scene)))
    if not ways:
        return scene.reason(reach, "too-large")
    return scene.reason(reach, "harmful", count=len(ways), failures=sifted(scene, ways)[1])


def only_clue(scene: Scene) -> Reason:
    grid = _grid_of(scene)
    shared = {*cells_of(scene.position.prospects[grid].shared)}

    def say(scene: Scene) -> Reason:
        alone = _reach(scene).difference(
            shared, *(cells_of(i.reach) for i in scene.position.islands)
        )
        if white := alone & scene.white_cells:
            return scene.reason(
                [scene.subject, min(white)], "white", **place_of(min(white), "other_")
            )
        unreached = (alone | scene.painted_cells) - scene.white_cells
        # Only a broken position has no such block here.
        block = scene.full_block(unreached, alone) or {scene.subject}
        return scene.reason(block | {scene.subject}, "block", **block_named(block))

    return _seen_in(grid, say, scene, "needed-in-grid")


def homeless(scene: Scene) -> Reason:
    return Reason(scene.reason().sentence, tuple((*scene.subject, grid) for grid in range(SPLIT)))


def lopsided(scene: Scene) -> Reason:
    grid = int(scene.subject in cells_of(scene.position.second.clues))
    names = {"count": len(scene.decided), "total": len(scene.position.clues)}
    sentence, clues = scene.reason(scene.decided, GRIDS[grid], **names)
    return Reason(sentence, tuple((*cell, grid) for cell in clues))
