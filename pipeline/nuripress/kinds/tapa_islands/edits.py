"""What a repair may write in a Tapa Islands."""

from itertools import combinations_with_replacement
from typing import cast

from nuripress.kinds.interfaces.edits import Edits
from nuripress.puzzle import Clue, Puzzle

_RING = 8
_CLUES = [
    runs
    for count in range(1, _RING // 2 + 1)
    for runs in combinations_with_replacement(range(1, _RING + 1), count)
    if count == 1 or sum(runs) + count <= _RING
]


def _clues(puzzle: Puzzle, clue: Clue | None) -> list[tuple[int, ...]]:
    old = tuple(sorted(cast(tuple[int, ...], clue or ())))
    others = (runs for runs in _CLUES if runs != old)
    return sorted(others, key=lambda runs: abs(sum(runs) - sum(old)) + abs(len(runs) - len(old)))


EDITS = Edits(_clues)
