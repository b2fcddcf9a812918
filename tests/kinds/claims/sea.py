"""What sentences claim of the sea."""

from tests.kinds.claims.marks import block, claim, flood, moved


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
