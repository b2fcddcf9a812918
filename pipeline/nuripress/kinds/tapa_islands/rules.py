"""The rules of Tapa Islands, checked cell by cell."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, product
from typing import cast

from nuripress.kinds.shared import plain_rules as plain
from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Clue, Puzzle, Rows
from nuripress.wording.fault import Fault, fault

Runs = tuple[int, ...]

_CLOCKWISE = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    def wrong_clue(island: plain.Island, cell: Cell, clue: Clue) -> Fault | None:
        runs = _runs(_ring(cast(Rows, answer), cell))
        if runs != _in_order(clue):
            code = "runs" if runs else "no_runs"
            return fault(code, cell, found=_listed(runs), runs=_listed(clue))
        return plain.wrong_area(island, cell, runs)

    islands = plain.island_faults(puzzle, answer, wrong_clue, clueless=True)
    return plain.first(chain(plain.sea_faults(puzzle, answer), islands))


def plain_cause(puzzle: Puzzle) -> Fault | None:
    return plain.first(chain(plain.touching_clues(puzzle), _clues_without_room(puzzle)))


def _clues_without_room(puzzle: Puzzle) -> Iterator[Fault]:
    for cell, clue in puzzle.given():
        if _in_order(clue) not in _possible_runs(_room(puzzle.width, puzzle.height, cell)):
            yield fault("oversized_runs", cell, runs=_listed(clue))


@lru_cache(maxsize=1024)
def _room(width: int, height: int, cell: Cell) -> str:
    return _ring((PAINTED * width,) * height, cell)


def _ring(rows: Rows, cell: Cell) -> str:
    """The colours around a cell. Beyond the rim is white."""
    around = ((cell[0] + down, cell[1] + right) for down, right in _CLOCKWISE)
    height, width = len(rows), len(rows[0])
    return "".join(rows[r][c] if 0 <= r < height and 0 <= c < width else WHITE for r, c in around)


@cache
def _runs(ring: str) -> Runs:
    before, _, after = ring.partition(WHITE)
    return tuple(sorted(len(run) for run in (after + before).split(WHITE) if run))


@cache
def _possible_runs(paintable: str) -> set[Runs]:
    return {_runs("".join(ring)) for ring in product(*({cell, WHITE} for cell in paintable))}


def _in_order(clue: Clue) -> Runs:
    return tuple(sorted(cast(Runs, clue)))


def _listed(runs: Clue) -> str:
    return " ".join(map(str, cast(Runs, runs)))


summary = plain.island_count
