"""What Double Nurikabe's sentences claim of the split."""

from tests.kinds.claims.marks import claim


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
