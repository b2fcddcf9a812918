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
    width, step = puzzle.width, 1 if puzzle.rooms is None else 2
    down = step * (width - 1) + 2
    picture = list(_blank(puzzle))
    for place, clue in zip(places, clues, strict=True):
        picture[step * (place // width * down + place % width)] = symbols[clue]
    text = "".join(picture)
    rows, columns = text.split("/"), [text[start::down] for start in range(down - 1)]
    views = [text, "/".join(rows[::-1]), "/".join(columns), "/".join(columns[::-1])]
    least = min(views + [view[::-1] for view in views])
    parts = (notation.kind, key, " ".join(sorted(puzzle.words or ())), least)
    return blake2b("\n".join(parts).encode(), digest_size=16).hexdigest()


@lru_cache(maxsize=1024)
def _legend(essence: Callable[[Clue], str], clues: frozenset[Clue]) -> tuple[str, dict[Clue, str]]:
    """The key to a picture's characters, and the character for each clue."""
    key = sorted(set(map(essence, clues)))
    symbol_of = {meaning: chr(_FIRST_SYMBOL + place) for place, meaning in enumerate(key)}
    return " ".join(key), {clue: symbol_of[essence(clue)] for clue in clues}


def _blank(puzzle: Puzzle) -> str:
    """The picture without its clues, with `/` between its rows."""
    if puzzle.rooms is None:
        return "/".join([_EMPTY * puzzle.width] * puzzle.height)
    rooms = room_bits(puzzle)
    grid, across = rooms.grid, 2 * puzzle.width - 1
    length = 2 * grid.down * grid.height
    # Read in base 4 and written in base 2, digits stand two places apart.
    beside, below = (
        f"{int(f'{grid.every ^ doors:b}', 4) << shift:0{length}b}"[::-1].translate(_SIGNS)
        for doors, shift in ((rooms.across, 1), (rooms.below, 0))
    )
    starts = range(0, length, 2 * grid.down)
    return "/".join([line[at : at + across] for at in starts for line in (beside, below)][:-1])
