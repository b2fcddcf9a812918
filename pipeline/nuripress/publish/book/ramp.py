"""Choosing a section's puzzles so that their scores spread over its level.

Most draws score near the middle. So each puzzle is the one, of a block of draws, whose score lies
farthest from those chosen before. Every count is then spread evenly, and a larger one only adds.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from nuripress.puzzle import Level, Record
from nuripress.recipe import Recipe

_CELLS_IN_A_BLOCK = 2000
_SMALLEST_BLOCK, _LARGEST_BLOCK = 4, 32


def block_size(recipe: Recipe) -> int:
    """The draws for each puzzle: fewer where they are slow."""
    cells = recipe.width * recipe.height * (3 if recipe.level is Level.EXPERT else 1)
    return max(_SMALLEST_BLOCK, min(_LARGEST_BLOCK, _CELLS_IN_A_BLOCK // cells))


def spread(draws: Iterable[Record], size: int, kept: Iterable[Record]) -> Iterator[Record]:
    """One from each block of `size` draws. The first of all is its block's easiest."""
    scores = {record.score or 0 for record in kept}

    def gap(record: Record) -> int:
        own = record.score or 0
        return min((abs(own - score) for score in scores), default=-own)

    for _, block in groupby(draws, lambda record: record.origin and record.origin.index // size):
        chosen = max(block, key=gap)
        scores.add(chosen.score or 0)
        yield chosen
