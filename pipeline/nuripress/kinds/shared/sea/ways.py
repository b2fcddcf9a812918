"""What is said of a step that tries each way for an island: which fail, and what the rest share.

A kernel keeps only what the ways agree on, so they are listed again for a step that is shown.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set

from nuripress.kinds.interfaces.cell_sets import group_at
from nuripress.kinds.interfaces.scene import Scene, listed
from nuripress.kinds.shared.sea.reasons import cut_off, pool_with
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell

Way = set[Cell]


def shapes(
    scene: Scene, cells: Set[Cell], room: Set[Cell], size: int, white: Set[Cell] = frozenset()
) -> Iterator[Way]:
    """Each island of `size` in `room` that holds `cells`, and takes in all the white it touches."""
    shape = group_at(min(cells), cells | scene.white_cells | white)
    if len(shape) > size or shape - room:
        return
    if len(shape) == size:
        yield shape
        return
    for spot in sorted(scene.beside(shape) & room):
        yield from shapes(scene, shape | {spot}, room, size, white)
        room = room - {spot}


def harm(scene: Scene, white: Set[Cell], paint: Set[Cell]) -> tuple[str, set[Cell]]:
    """What these colours would do to the sea, `pool` or `split` or nothing, and where."""
    if block := pool_with(scene, paint):
        return "pool", block
    if part := cut_off(scene, white, paint):
        return "split", part
    # On a broken position, a pool that is there already spoils every way.
    block = pool_with(scene, scene.painted_cells)
    return "pool" if block else "", block


def sifted(scene: Scene, ways: Iterable[Way]) -> tuple[list[Way], Joined]:
    """The islands that do the sea no harm, and sentences that rule out the others."""
    judged = [(way, harm(scene, way, scene.beside(way))[0]) for way in ways]
    return [way for way, cause in judged if not cause], ruled_out(cause for _, cause in judged)


def ruled_out(causes: Iterable[str]) -> Joined:
    """A sentence for each cause that is not empty, with the number of ways that it rules out."""
    counts = sorted(Counter(filter(None, causes)).items())
    return Joined(tuple(Phrase(f"steps.ways.fail.{cause}", {"count": n}) for cause, n in counts))


def among(left: int, tried: int) -> str:
    """The group of lines that speaks of so many ways."""
    if left == tried:
        return "only" if left == 1 else "each"
    return "last" if left == 1 else "left"


def agreed(scene: Scene, left: int, tried: int, lost: Set[Cell] = frozenset()) -> Joined:
    """Sentences that colour the step's cells. `lost` are painted as no island can now have them."""
    lines = f"steps.ways.{among(left, tried)}"
    parts = (
        (f"{lines}.covers", {*scene.white}),
        (f"{lines}.borders", {*scene.paint} - lost),
        ("steps.ways.lost", lost),
    )
    said = (
        Phrase(key, {"cells": listed(cells), "count": len(cells)}) for key, cells in parts if cells
    )
    return Joined(tuple(said))


def verdict(scene: Scene, ways: Sequence[Way]) -> Joined:
    """Sentences that rule out the ways which harm the sea, and say what the others agree on."""
    left, failures = sifted(scene, ways)
    return Joined((*failures.values, outcome(scene, left, len(ways))))


def outcome(scene: Scene, left: Sequence[Way], tried: int) -> Joined:
    """What the ways that are left agree on."""
    lost = scene.decided - {*scene.white} - scene.decided.intersection(*map(scene.beside, left))
    return agreed(scene, len(left), tried, lost)
