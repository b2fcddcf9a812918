"""What sentences claim of the placements of a piece."""

from itertools import product

from tests.kinds.claims.marks import block, check_ways, claim, moved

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
