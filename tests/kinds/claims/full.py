"""What Full Nurikabe's sentences claim."""

from tests.kinds.claims.marks import block, check_ways, claim, parts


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
