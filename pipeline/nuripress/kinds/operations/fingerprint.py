"""One name for a puzzle, however it is turned or mirrored.

Stored files hold these values, so nothing here may ever change what is hashed.

The puzzle is laid out as a picture with one character a cell. With rooms, the picture also has a
character between each two cells, so walls turn with it and room numbers play no part. Of the
picture's eight turns and mirror images the least is hashed, with the kind, the key to the
characters and the sorted words.
"""

from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from operator import ne

from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Clue, Puzzle

_EMPTY, _WALL = ".", "|"
_FIRST_SYMBOL = 0x100


def fingerprint(puzzle: Puzzle) -> str:
    """32 hex digits, shared only by puzzles that are the same but for their presentation."""
    notation = kind_named(puzzle.kind).notation
    cells, width = list(chain.from_iterable(puzzle.clues)), puzzle.width
    key, symbols = _legend(notation.essence, frozenset(cells))
    text = "".join(map(symbols.__getitem__, cells))
    picture = [text[start : start + width] for start in range(0, len(text), width)]
    if puzzle.rooms is not None:
        picture = _with_walls(picture, puzzle.rooms)
    parts = [
        notation.kind,
        key,
        " ".join(sorted(puzzle.words or ())),
        min(_views(picture)),
    ]
    return blake2b("\n".join(parts).encode(), digest_size=16).hexdigest()


@lru_cache(maxsize=1024)
def _legend(
    essence: Callable[[Clue], str], cells: frozenset[Clue | None]
) -> tuple[str, dict[Clue | None, str]]:
    """The key to a picture's characters, and the character for each sort of cell."""
    essences = {clue: essence(clue) for clue in cells if clue is not None}
    key = sorted(set(essences.values()))
    symbol_of = {meaning: chr(_FIRST_SYMBOL + place) for place, meaning in enumerate(key)}
    return " ".join(key), {None: _EMPTY, **{clue: symbol_of[essences[clue]] for clue in essences}}


def _with_walls(picture: list[str], rooms: tuple[tuple[int, ...], ...]) -> list[str]:
    sign = (_EMPTY, _WALL).__getitem__
    lines = []
    for row, (cells, here) in enumerate(zip(picture, rooms, strict=True)):
        if row:
            lines.append(_EMPTY.join(map(sign, map(ne, rooms[row - 1], here))))
        line = list(_EMPTY.join(cells))
        line[1::2] = map(sign, map(ne, here, here[1:]))
        lines.append("".join(line))
    return lines


def _views(rows: list[str]) -> list[str]:
    cells, width = "".join(rows), len(rows[0])
    columns = [cells[column::width] for column in range(width)]
    views = list(map("/".join, (rows, rows[::-1], columns, columns[::-1])))
    return views + [view[::-1] for view in views]
