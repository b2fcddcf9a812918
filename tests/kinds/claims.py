"""What the sentences of steps and flaws claim, checked by code that shares nothing with them.

A check takes the marks as a solver would have them, and the names of a sentence with its `because`.
"""

from dataclasses import dataclass, replace
from itertools import combinations, groupby, product
from types import SimpleNamespace

from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Puzzle

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
PENTOMINOES = {
    "F": ".##/##./.#.",
    "I": "#####",
    "L": "####/#...",
    "N": "###./..##",
    "P": "###/##.",
    "T": "###/.#./.#.",
    "U": "#.#/###",
    "V": "#../#../###",
    "W": "#../##./.##",
    "X": ".#./###/.#.",
    "Y": "####/.#..",
    "Z": "##./.#./.##",
}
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


@claim("steps.sea.near-pool")
def near_pool(marks, s):
    assert block(s.first, s.last) - marks.painted == s.white == {s.cell}
    assert s.because == block(s.first, s.last) - s.white


@claim("steps.sea.sea-exit")
def sea_exit(marks, s):
    piece = flood(s.cell, marks.painted)
    assert s.because == piece < marks.painted and s.count == len(piece)
    assert marks.around(piece) & marks.open == {moved(s.cell, s.way)} == s.paint


@claim("steps.sea.sea-cut")
def sea_cut(marks, s):
    part = flood(s.other_cell, marks.cells - marks.white - {s.cell}) & marks.painted
    assert s.because == part < marks.painted and s.count == len(part)


@claim("flaws.sea.split")
def split(marks, s):
    part = flood(s.cell, marks.cells - marks.white) & marks.painted
    assert s.because == part < marks.painted and s.count == len(part)


@claim("flaws.sea.pool")
def pool(marks, s):
    assert s.because == block(s.first, s.last) <= marks.painted


@claim("steps.full.finished-island", "steps.tapa-islands.finished-island")
def finished(marks, s):
    clue = marks.clue(s.cell)
    assert s.because == marks.island(s.cell) and s.paint <= marks.around(s.because)
    assert s.count == len(s.because) == (clue if isinstance(clue, int) else max(clue))


@claim("steps.full.island-exit", "steps.tapa-islands.island-exit", "steps.word.word-exit")
def island_exit(marks, s):
    island = marks.island(s.cell)
    assert s.because == island and s.start in island
    room = marks.group(s.cell) if marks.puzzle.kind == "full" else marks.cells
    assert marks.around(island) & marks.open & room == {moved(s.start, s.way)} == s.white
    assert len(island) < s.count if marks.puzzle.words else len(island) == s.count


@claim("steps.full.too-few", "flaws.full.cramped")
def too_few(marks, s):
    assert s.because == marks.group(s.cell) and s.count == len(s.because) < marks.clue(s.cell)


@claim("steps.full.just-enough", "steps.full.pool-needs-group", "steps.full.false-island")
def just_enough(marks, s):
    group = marks.group(s.cell)
    assert s.count == len(group) == marks.clue(s.cell) and s.paint | s.white <= group <= s.because
    after = marks.plus(marks.around(group), group)
    if s.key.endswith(".pool"):
        assert block(s.first, s.last) <= after.painted
    elif s.key.endswith(".split"):
        assert s.first in after.painted and after.is_split()
    elif s.key.endswith(".mixed"):
        assert s.first in marks.around(group) & marks.white and marks.clue(s.first) != s.clue
    elif "pool" in s.key:
        assert block(s.first, s.last) <= group | marks.painted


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


def _full_islands(marks, cell):
    group, grown = marks.group(cell), {frozenset([cell])}
    for _ in range(marks.clue(cell) - 1):
        grown = {shape | {more} for shape in grown for more in marks.around(shape) & group}
    return {shape for shape in grown if not marks.around(shape) & marks.white}


@claim("steps.full.every-shape", "steps.full.pool-needs-island")
def full_shapes(marks, s):
    through = block(s.first, s.last) - marks.painted if "pool" in s.key else {s.cell}
    ways = set().union(*(_full_islands(marks, cell) for cell in through))
    assert s.count == len(ways)
    check_ways(marks, s, ways, [*filter(marks.spared_by, ways)])


@claim("steps.full.no-shape")
def no_shape(marks, s):
    ways = _full_islands(marks, s.cell)
    assert getattr(s, "count", 0) == len(ways) and not any(map(marks.spared_by, ways))
    assert not ways or sum(part.names["count"] for part in parts(s.failures)) == len(ways)


def _pentominoes(marks, cell):
    rows = PENTOMINOES[marks.clue(cell)].split("/")
    form = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"]
    ways = set()
    for swap, down, across in product((1, -1), repeat=3):
        turned = [(down * r, across * c)[::swap] for r, c in form]
        for r, c in turned:
            ways.add(frozenset(moved(at, (cell[0] - r, cell[1] - c)) for at in turned))
    return [
        way
        for way in ways
        if way <= marks.cells - marks.painted and not marks.around(way) & marks.white
        if sum(marks.clue(at) is not None for at in way) == 1
    ]


@claim(
    *(f"steps.pieces.{name}" for name in ("only-placement", "few-placements", "many-placements")),
    *(f"steps.pieces.{name}" for name in ("claimed-white", "pool-draws-island", "spoils-the-sea")),
    "steps.pieces.rival-placements",
)
def placements(marks, s):
    if marks.puzzle.words:  # Which words are named is not among the marks.
        return
    ways = left = _pentominoes(marks, s.cell)
    count = len(ways)
    if "claimed" in s.key or "pool" in s.key:
        target = block(s.first, s.last) if "pool" in s.key else {s.other_cell}
        left = [way for way in ways if way & target]
        count = len(left)
    elif "spoils" in s.key:
        left = [*filter(marks.spared_by, ways)]
    elif "rival" in s.key:
        rivals = _pentominoes(marks, s.other_cell)
        left = [w for w in ways if any(not r & (w | marks.around(w)) for r in rivals)]
        count -= len(left)
    assert (s.ways, s.count) == (len(ways), count)
    check_ways(marks, s, ways, left)


@claim("flaws.pieces.no-fit")
def no_fit(marks, s):
    assert marks.puzzle.words or not _pentominoes(marks, s.cell)


@claim("steps.word.spell-word")
def spell_word(marks, s):
    letters = parts(s.spelling)
    path = [(part.names["row"] - 1, part.names["column"] - 1) for part in letters]
    word = "".join(part.names["letter"] for part in letters)
    assert word in marks.puzzle.words and word[path.index(s.cell)] == marks.clue(s.cell)
    assert {*path} == s.because == marks.island(s.cell)


@claim("steps.word.middle-letter")
def middle_letter(marks, s):
    assert {*s.cells} == marks.around([s.cell]) - marks.painted and len(s.cells) == 2
    assert all(s.letter in word and s.letter not in (word[0], word[-1]) for word in s.words)


@claim("steps.word.too-far")
def too_far(marks, s):
    if s.key.endswith(".far"):
        straight = sum(abs(a - b) for a, b in zip(s.cell, s.other_cell, strict=True))
        assert s.letter == marks.clue(s.other_cell) and s.most < s.count >= straight
        assert (s.count - straight) % 2 == 0


def _patterns(marks, cell):
    ring = [moved(cell, way) for way in RING]
    free = [at for at in ring if at in marks.open]
    for paint in ({*some} for size in range(9) for some in combinations(free, size)):
        flags = [at in paint | marks.painted for at in ring]
        gap = flags.index(False) if False in flags else 0
        runs = [len([*run]) for painted, run in groupby(flags[gap:] + flags[:gap]) if painted]
        if sorted(runs) == sorted(marks.clue(cell)):
            yield paint


@claim(
    *(f"steps.tapa-islands.{name}" for name in ("only-pattern", "few-patterns", "many-patterns")),
    "steps.tapa-islands.pattern-and-area",
)
def patterns(marks, s):
    ways = [*_patterns(marks, s.cell)]
    agreeing = [way for way in ways if s.paint <= way and not s.white & way]
    ruled_out = sum(part.names["count"] for part in parts(s.so) if ".fail." in part.key)
    assert s.count == len(ways) and 0 < s.count - ruled_out <= len(agreeing)
    assert (ruled_out > 0) == ("area" in s.key)


@claim("flaws.tapa-islands.no-pattern")
def no_pattern(marks, s):
    assert not [*_patterns(marks, s.cell)]


@claim("steps.tapa-islands.between-islands", "flaws.tapa-islands.joined", "flaws.pieces.joined")
def joined(marks, s):
    assert s.first != s.second and marks.clue(s.first) and marks.clue(s.second)
    assert s.second in marks.plus((), s.paint).island(s.first)


@claim("steps.double.touching-clues", "steps.double.clue-by-island")
def by_island(marks, s):
    assert s.owner == marks.clue(s.owner_cell) and s.owner_cell in marks.white - {s.cell}
    assert s.owner_cell in marks.island(s.cell)


@claim("steps.double.painted-clue")
def painted_clue(marks, s):
    assert s.cell in marks.painted


@claim("steps.double.no-room")
def no_room(marks, s):
    assert s.count == len(s.because) and not s.because & marks.painted
    if s.key.endswith("too-large"):
        assert s.because == marks.island(s.cell) and s.count > s.clue
    else:
        assert s.count < s.clue


def clues_in(marks, cells):
    return [cell for cell in cells if marks.clue(cell) is not None]


def room_of(marks, clue, without=frozenset()):
    """The cells that an island could hold: near enough, and beside no other clue's white."""
    cells = marks.island(clue)
    others = {c for other in clues_in(marks, marks.white - cells) for c in marks.island(other)}
    free = marks.cells - marks.painted - others - marks.around(others) - without
    for _ in range(marks.clue(clue) - len(cells)):
        cells = cells | (marks.around(cells) & free)
    return cells


def of_nurikabe(check):
    """In a Double, the marks do not say which clues are a grid's own."""
    return lambda marks, s: marks.puzzle.kind != "nurikabe" or check(marks, s)


@claim("steps.islands.finished-island")
def finished_island(marks, s):
    assert s.because == marks.island(s.cell) and s.count == len(s.because)
    assert s.paint == marks.around(s.because) & marks.open


@claim("steps.islands.between-islands")
def between_islands(marks, s):
    assert s.other_cell not in marks.island(s.owner_cell)
    assert {s.owner_cell, s.other_cell} <= marks.plus((), [s.cell]).island(s.cell)


@claim("steps.islands.island-exit", "steps.islands.stray-exit")
def one_exit(marks, s):
    assert s.because == marks.island(s.cell) and s.white == marks.around(s.because) & marks.open
    assert s.white <= {moved(cell, s.way) for cell in s.because}


@claim("steps.islands.overfull-join")
@of_nurikabe
def overfull_join(marks, s):
    assert s.count == len(marks.plus((), s.paint).island(s.cell)) > s.clue


@claim("steps.islands.snug-room", "steps.islands.just-enough-room")
@of_nurikabe
def filled_room(marks, s):
    room = room_of(marks, s.cell)
    assert len(room) == s.clue == len(marks.island(s.cell)) + s.count and s.white <= room


@claim("steps.islands.island-bottleneck", "steps.islands.crowds-island", "flaws.islands.cramped")
@of_nurikabe
def too_little_room(marks, s):
    lost = {*getattr(s, "lost", ())}
    assert s.because == room_of(marks, s.cell, lost) and s.count == len(s.because) < s.clue


@claim(*(f"steps.islands.{name}" for name in ("near-white", "claimed-white")))
@claim(*(f"steps.islands.{name}" for name in ("near-block", "pool-draws-island", "bars-the-way")))
@of_nurikabe
def only_one_island(marks, s):
    target = {s.cell} if s.cell in marks.white else block(s.first, s.last)
    sized = [cell for cell in clues_in(marks, marks.white) if marks.clue(cell) != "?"]
    assert [cell for cell in sized if room_of(marks, cell) & target] == [s.owner_cell]
    assert s.count == s.owner - len(marks.island(s.owner_cell))
