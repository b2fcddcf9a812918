"""What sentences claim of Nurikabe's islands."""

from tests.kinds.claims.marks import block, claim, moved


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
