"""Seeded random numbers (xoshiro128**), in integers alone so that every machine agrees."""

import hashlib
import struct

from nuripress.engine.board import Board
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Struct
from nuripress.engine.view import View

_MASK = 0xFFFF_FFFF


class Random(Struct):
    """Four words of 32 bits, held in wider integers so that no product overflows."""

    word0: int
    word1: int
    word2: int
    word3: int


def seed_random(random: View, seed: bytes) -> None:
    """Start a generator from any bytes."""
    words = struct.unpack("<4I", hashlib.blake2b(seed, digest_size=16).digest())
    random.word0, random.word1, random.word2 = words[:3]
    # A state of all zeros would never leave it.
    random.word3 = words[3] | 1


@inline
def _rotate(word: int, by: int) -> int:
    return ((word << by) | (word >> (32 - by))) & _MASK


@kernel
def next_word(random: Random) -> int:
    """32 random bits."""
    result = (_rotate((random.word1 * 5) & _MASK, 7) * 9) & _MASK
    carried = (random.word1 << 9) & _MASK
    random.word2 ^= random.word0
    random.word3 ^= random.word1
    random.word1 ^= random.word2
    random.word0 ^= random.word3
    random.word2 ^= carried
    random.word3 = _rotate(random.word3, 11)
    return result


@inline
def below(random: Random, limit: int) -> int:
    """A number from 0 to `limit` - 1, for a limit under 2**31."""
    return (next_word(random) * limit) >> 32


@inline
def between(random: Random, low: int, high: int) -> int:
    """A number from `low` to `high`, both included."""
    return low + below(random, high - low + 1)


@inline
def chance(random: Random, percent: int) -> bool:
    return below(random, 100) < percent


@inline
def scrambled(number: int) -> int:
    """62 bits that look random, for a number under 2**31. With `^` they hash a set."""
    mixed = (number + 1) * 0x9E37_79B1
    return ((mixed ^ mixed >> 29) & 0x7FFF_FFFF) * 0x6A09_E667


@kernel
def any_of(random: Random, cells: Board) -> Board:
    """One of the cells, as a board; empty if there are none."""
    if not cells:
        return cells
    return cells.only(cells.nth(below(random, cells.count())))
