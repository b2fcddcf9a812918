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

from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.plain_bits import room_bits
from nuripress.puzzle import Clue, Puzzle, clue_places

_EMPTY, _WALL = ".", "|"
_SIGNS = str.maketrans("01", _EMPTY + _WALL)
_FIRST_SYMBOL = 0x100


def fingerprint(puzzle: Puzzle) -> str:
    """32 hex digits, shared only by puzzles that are the same but for their presentation."""
    notation = kind_named(puzzle.kind).notation
    places, clues = clue_places(puzzle)
    key, symbols = _legend(notation.essence, frozenset(clues))
    width, height, step = puzzle.width, puzzle.height, 1 if puzzle.rooms is None else 2
    across = step * (width - 1) + 1
    picture = list(_EMPTY * width * height if puzzle.rooms is None else _walls(puzzle))
    for place, clue in zip(places, clues, strict=True):
        picture[step * (place // width * across + place % width)] = symbols[clue]
    text = "".join(picture)
    rows = [text[start : start + across] for start in range(0, len(text), across)]
    columns = [text[start::across] for start in range(across)]
    views = list(map("/".join, (rows, rows[::-1], columns, columns[::-1])))
    least = min(views + [view[::-1] for view in views])
    parts = (notation.kind, key, " ".join(sorted(puzzle.words or ())), least)
    return blake2b("\n".join(parts).encode(), digest_size=16).hexdigest()


@lru_cache(maxsize=1024)
def _legend(essence: Callable[[Clue], str], clues: frozenset[Clue]) -> tuple[str, dict[Clue, str]]:
    """The key to a picture's characters, and the character for each clue."""
    key = sorted(set(map(essence, clues)))
    symbol_of = {meaning: chr(_FIRST_SYMBOL + place) for place, meaning in enumerate(key)}
    return " ".join(key), {clue: symbol_of[essence(clue)] for clue in clues}


def _walls(puzzle: Puzzle) -> str:
    """The picture of some rooms, without its clues."""
    rooms = room_bits(puzzle)
    grid, across = rooms.grid, 2 * puzzle.width - 1
    length = grid.down * grid.height
    beside, below = (
        _EMPTY.join(f"{grid.every ^ doors:0{length}b}"[::-1].translate(_SIGNS))
        for doors in (rooms.across, rooms.below)
    )
    lines = (
        _EMPTY + beside[start : start + across - 1] + below[start : start + across]
        for start in range(0, 2 * length, 2 * grid.down)
    )
    return "".join(lines)[:-across]
