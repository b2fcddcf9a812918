"""What is said of the steps and flaws of Tapa Islands."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple, cast

from nuripress.engine.board import cell_at
from nuripress.engine.view import bits_of, cells_of
from nuripress.kinds.interfaces.cell_sets import around, group_at, within_steps
from nuripress.kinds.interfaces.scene import Reason, Scene, listed, short
from nuripress.kinds.shared.sea.reasons import pool_with
from nuripress.kinds.shared.sea.ways import among, harm, ruled_out, shapes
from nuripress.kinds.tapa_islands.rings import runs_around
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell


class RingPattern(NamedTuple):
    """Colours for the undecided cells around a clue."""

    paint: set[Cell]
    white: set[Cell]


def _runs(scene: Scene) -> tuple[int, ...]:
    row, column = scene.subject
    return tuple(sorted(cast(tuple[int, ...], scene.puzzle.clues[row][column])))


def _ring(scene: Scene) -> set[Cell]:
    return around({scene.subject}) & scene.all_cells


def _reach(scene: Scene) -> set[Cell]:
    clue = next(clue for clue in scene.position.clues if clue.cell == cell_at(*scene.subject))
    return {*cells_of(clue.reach)}


def _patterns(scene: Scene) -> Iterator[RingPattern]:
    ring, runs = _ring(scene), _runs(scene)
    free, known = ring & scene.open_cells, ring & scene.painted_cells
    if sum(runs) >= len(known):
        for paint in map(set, combinations(sorted(free), sum(runs) - len(known))):
            if runs_around(bits_of(known | paint, scene.puzzle.height), *scene.subject) == runs:
                yield RingPattern(paint, free - paint)


def _agreed(scene: Scene, left: int, tried: int) -> Phrase:
    names = {"paint": listed(scene.paint), "white": listed(scene.white)}
    return Phrase(f"steps.tapa-islands.{among(left, tried)}.{scene.colours}", names)


def _clues_in(scene: Scene, cells: set[Cell]) -> list[Cell]:
    return sorted(filter(scene.clue_at, cells))


def about_island(scene: Scene) -> Reason:
    island = scene.island_at(scene.subject)
    return scene.reason(island, count=len(island), most=_runs(scene)[-1], so=scene.so)


def between_islands(scene: Scene) -> Reason:
    islands = map(scene.island_at, scene.beside([scene.subject]) & scene.white_cells)
    first, second = _clues_in(scene, set().union(*islands))[:2]
    because = scene.island_at(first) | scene.island_at(second)
    return scene.reason(because, first=short(first), second=short(second), so=scene.so)


def island_exit(scene: Scene) -> Reason:
    return scene.leaving(scene.island_at(scene.subject))


def patterns(scene: Scene) -> Reason:
    count = len(list(_patterns(scene)))
    return scene.reason(_ring(scene), count=count, so=_agreed(scene, count, count))


def _failure(scene: Scene, pattern: RingPattern) -> str:
    """The line that rules out a pattern by its island's area, if one does."""
    island, runs = group_at(scene.subject, scene.white_cells | pattern.white), _runs(scene)
    room = _reach(scene) - pattern.paint
    if len(island) > runs[-1]:
        return "too-large"
    if island - room:
        return "joined"
    if pool_with(scene, pattern.paint):
        return "pool"
    least = min(run for run in runs if run >= len(island))
    return "cramped" if len(within_steps(island, room, runs[-1] - len(island))) < least else ""


def pattern_and_area(scene: Scene) -> Reason:
    causes = [_failure(scene, pattern) for pattern in _patterns(scene)]
    because = _ring(scene) | scene.island_at(scene.subject)
    so = Joined((*ruled_out(causes).values, _agreed(scene, causes.count(""), len(causes))))
    return scene.reason(because, count=len(causes), so=so)


def every_shape(scene: Scene) -> Reason:
    because, count = _ring(scene), 0
    for pattern, area in product(_patterns(scene), {*_runs(scene)}):
        if _failure(scene, pattern):
            continue
        room = _reach(scene) - pattern.paint
        for shape in shapes(scene, {scene.subject}, room, area, pattern.white):
            if not harm(scene, shape | pattern.white, scene.beside(shape) | pattern.paint)[0]:
                because, count = because | shape, count + 1
    return scene.reason(because, count=count, so=_agreed(scene, count, count))


def joined(scene: Scene) -> Reason:
    island = scene.island_at(scene.subject)
    first, second = _clues_in(scene, island)[:2]
    return scene.reason(island, first=short(first), second=short(second))


def cramped(scene: Scene) -> Reason:
    island = scene.island_at(scene.subject)
    room = _reach(scene) | island
    least = min(run for run in _runs(scene) if run >= len(island))
    return scene.reason(room, count=len(room), least=least)


def no_pattern(scene: Scene) -> Reason:
    return scene.reason(_ring(scene))
