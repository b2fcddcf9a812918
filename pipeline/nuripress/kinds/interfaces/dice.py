"""Chance in plain Python, for the ideas that composers draw."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Throws that follow from a seed alone.

    `random` promises no such thing from one Python to the next. Give it whole numbers, and
    nothing in the order of a set.
    """

    def __init__(self, seed: bytes) -> None:
        self._seed, self._throws = seed, count()

    def fork(self, number: int) -> "Dice":
        """Other dice, which are the same for this number whatever has been thrown here."""
        return Dice(b"%d/%b" % (number, self._seed))

    def below(self, limit: int) -> int:
        """From 0 to `limit` - 1."""
        digest = blake2b(b"%d:%b" % (next(self._throws), self._seed), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def between(self, least: int, most: int) -> int:
        """Both ends included."""
        return least + self.below(most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        """A key, as often as its weight says."""
        left = self.below(sum(weights.values()))
        return next(item for item, weight in weights.items() if (left := left - weight) < 0)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.below(1 << 64))
