"""What the sentences of Tapa Islands claim."""

from itertools import combinations, groupby

from tests.kinds.claims.marks import claim, moved, parts

RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]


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
