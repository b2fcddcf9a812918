"""What breaks a rule in a trial, and where. Each function gives None if its rule holds."""

from collections.abc import Callable, Iterable, Set

from nuripress.kinds.interfaces.cell_sets import group_at, path, smallest_part
from nuripress.kinds.interfaces.scene import Reason, place_of
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.kinds.nurimeizu.trial import Trial, room_at, shortest_loop
from nuripress.phrase import Phrase
from nuripress.puzzle import Cell

Finder = Callable[[Trial], Reason | None]


def _flaw(name: str, cell: Cell, because: Iterable[Cell], **names: object) -> Reason:
    place = place_of(cell) | {"place": Phrase("places.cell", place_of(cell))}
    return Reason(Phrase(f"flaws.nurimeizu.{name}", place | names), tuple(sorted({cell, *because})))


def _block(name: str, trial: Trial, colour: Set[Cell]) -> Reason | None:
    if block := trial.scene.full_block(colour, colour):
        return _flaw(name, min(block), block, last=Phrase("places.cell", place_of(max(block))))
    return None


def painted_block(trial: Trial) -> Reason | None:
    return _block("painted-block", trial, trial.painted)


def white_block(trial: Trial) -> Reason | None:
    return _block("white-block", trial, trial.white)


def clash(trial: Trial) -> Reason | None:
    rooms = trial.scene.puzzle.rooms
    assert rooms is not None
    painted = {rooms[row][column] for row, column in trial.painted}
    both = [(row, column) for row, column in trial.white if rooms[row][column] in painted]
    return _flaw("clash", min(both), room_at(trial.scene, min(both))) if both else None


def loop(trial: Trial) -> Reason | None:
    cells = shortest_loop(trial.white, trial.white)
    return _flaw("loop", min(cells), cells, count=len(cells)) if cells else None


def split(trial: Trial) -> Reason | None:
    scene, white = trial.scene, trial.white | trial.marked(START)
    part = smallest_part(white, scene.all_cells - trial.painted)
    if white <= part:
        return None
    cut_off = part & white
    return _flaw("split", min(cut_off), cut_off | scene.beside(part), count=len(cut_off))


def trespass(trial: Trial) -> Reason | None:
    for cell in sorted(trial.on & trial.marked(TRIANGLE)):
        return _flaw("trespass", cell, _arms(trial, cell))
    return None


def branch(trial: Trial) -> Reason | None:
    for cell in sorted(trial.on):
        if trial.spare(cell, trial.on) > 0:
            return _flaw("branch", cell, _arms(trial, cell))
    return None


def short_cut(trial: Trial) -> Reason | None:
    (start,) = trial.marked(START)
    way = path(start, trial.marked(GOAL), trial.on)
    missed = trial.marked(CIRCLE) - group_at(start, trial.on)
    return _flaw("short-cut", min(missed), way) if way and missed else None


def stranded(trial: Trial) -> Reason | None:
    free = trial.scene.all_cells - trial.off
    for cell in sorted(trial.on):
        if trial.spare(cell, free) < 0:
            because = {*trial.from_mark(cell), *trial.scene.beside([cell])}
            return _flaw("stranded", cell, because)
    for cell in sorted(trial.on & trial.off):
        return _flaw("stranded", cell, _arms(trial, cell))
    return None


def _arms(trial: Trial, cell: Cell) -> set[Cell]:
    """The route from a cell to the nearest mark in each direction."""
    marks, rest = trial.marked(START, GOAL, CIRCLE), trial.on - {cell}
    ways = trial.scene.beside([cell]) & rest
    return ways.union(*(path(way, marks, rest) for way in ways))


def first_flaw(trial: Trial) -> Reason | None:
    finders = painted_block, white_block, clash, loop, split
    of_route = trespass, branch, short_cut, stranded
    return next(filter(None, (find(trial) for find in finders + of_route)), None)


def at_fault(flaw: Reason) -> set[Cell]:
    return {(row, column) for row, column in flaw.because}
