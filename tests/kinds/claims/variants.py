"""What several variants claim of an island, in the same names."""

from tests.kinds.claims.marks import claim, moved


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


@claim("steps.tapa-islands.between-islands", "flaws.tapa-islands.joined", "flaws.pieces.joined")
def joined(marks, s):
    assert s.first != s.second and marks.clue(s.first) and marks.clue(s.second)
    assert s.second in marks.plus((), s.paint).island(s.first)
