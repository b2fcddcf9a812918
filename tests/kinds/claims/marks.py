"""The marks that a solver would have, and the names of a sentence as plain values."""

from dataclasses import dataclass, replace
from itertools import product
from types import SimpleNamespace

from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Puzzle

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


CLAIMS = {}


@dataclass(frozen=True)
class Marks:
    puzzle: Puzzle
    painted: frozenset = frozenset()
    white: frozenset = frozenset()

    def plus(self, paint, white):
        return replace(self, painted=self.painted | {*paint}, white=self.white | {*white})

    @property
    def cells(self):
        return {*product(range(self.puzzle.height), range(self.puzzle.width))}

    @property
    def open(self):
        return self.cells - self.painted - self.white

    def clue(self, cell):
        return self.puzzle.clues[cell[0]][cell[1]]

    def around(self, cells):
        return {moved(cell, way) for cell in cells for way in WAYS.values()} & self.cells - {*cells}

    def island(self, cell):
        return flood(cell, self.white)

    def group(self, cell):
        return flood(
            cell, {c for c in self.cells - self.painted if self.clue(c) == self.clue(cell)}
        )

    def has_pool(self):
        return any(block((r, c), (r + 1, c + 1)) <= self.painted for r, c in self.painted)

    def is_split(self):
        return bool(
            self.painted and self.painted - flood(min(self.painted), self.cells - self.white)
        )

    def spared_by(self, shape):
        after = self.plus(self.around(shape), shape)
        return not after.has_pool() and not after.is_split()


def moved(cell, way):
    return cell[0] + way[0], cell[1] + way[1]


def flood(cell, among):
    found = [cell]
    for here in found:
        found += [c for way in WAYS.values() if (c := moved(here, way)) in among and c not in found]
    return set(found)


def block(first, last):
    assert last == moved(first, (1, 1))
    return {first, last, (first[0], last[1]), (last[0], first[1])}


def said(sentence, because, paint=(), white=()):
    """A sentence's names as plain values: cells as pairs from zero, a direction as a step."""
    names = {name: _plain(value) for name, value in sentence.names.items()}
    for prefix in ("", "other_", "owner_"):
        if f"{prefix}row" in names:
            names[f"{prefix}cell"] = names[f"{prefix}row"] - 1, names[f"{prefix}column"] - 1
    more = {"because": {*because}, "paint": {*paint}, "white": {*white}, "key": sentence.key}
    return SimpleNamespace(**names | more)


def _plain(value):
    if isinstance(value, Phrase) and value.key == "places.short":
        return value.names["row"] - 1, value.names["column"] - 1
    if isinstance(value, Phrase) and value.key.startswith("places.directions."):
        return WAYS[value.key.rpartition(".")[2]]
    return [*map(_plain, value)] if isinstance(value, tuple) else value


def parts(value):
    """The sentences that are joined in a value."""
    return (
        [p for each in value.values for p in parts(each)] if isinstance(value, Joined) else [value]
    )


def claim(*keys):
    return lambda check: CLAIMS.update(dict.fromkeys(keys, check)) or check


def check_ways(marks, s, ways, left):
    """The sentences in `so` colour just the step's cells, and are true of the ways left."""
    ruled_out, named = 0, set()
    for part in parts(s.so):
        if ".fail." in part.key:
            ruled_out += part.names["count"]
            continue
        cells = {*_plain(part.names["cells"])}
        named |= cells
        if part.key.endswith("lost"):
            assert cells <= s.paint and not any(cells & way for way in left)
            continue
        *_, among, verb = part.key.split(".")
        assert (among in ("only", "last")) == (len(left) == 1)
        assert (among in ("only", "each")) == (len(left) == len(ways))
        assert cells <= (s.white if verb == "covers" else s.paint)
        assert all(cells <= (way if verb == "covers" else marks.around(way)) for way in left)
    assert named == s.paint | s.white and ruled_out in (0, len(ways) - len(left))
