"""A Full Nurikabe's answer with a number in every cell, and the changes that keep it valid."""

from nuripress.engine.board import Board
from nuripress.engine.draft import Draft, revise
from nuripress.engine.geometry import flood, neighbours, spread
from nuripress.engine.kernel import kernel
from nuripress.engine.random import Random, any_of, between, chance
from nuripress.kinds.full.numbers import Numbers, compare_neighbours, number_at, write_number
from nuripress.kinds.shared.sea.drafts import EVEN_GAIN, flips, spot_near


class FullDraft(Draft):
    least_decoys: int
    """The percentage of painted cells that must lie in a group large enough for an island."""
    most_plain: int
    """The percentage of white cells that may lie in a group which is their island and no more."""
    most_largest: int
    largest: int
    sea: Board
    numbers: Numbers


@revise.register
def _revise(draft: FullDraft, random: Random, focus: Board) -> bool:
    spot = spot_near(random, focus, draft.inside)
    if spot & draft.sea and chance(random, 50):
        if chance(random, 30):
            plant_decoy(draft, random, spot)
        elif not _copy_neighbour(draft, random, spot):
            return False
    else:
        changed = flips(random, draft.sea, draft.inside, spot, EVEN_GAIN)
        if not changed:
            return False
        draft.sea ^= changed
        number_islands(draft, spread(changed))
    compare_neighbours(draft.numbers, draft.inside)
    return True


@kernel
def _copy_neighbour(draft: FullDraft, random: Random, spot: Board) -> bool:
    number = number_at(draft.numbers, any_of(random, neighbours(spot) & draft.inside))
    changes = number != number_at(draft.numbers, spot)
    write_number(draft.numbers, spot, number)
    return changes


@kernel
def plant_decoy(draft: FullDraft, random: Random, cells: Board) -> Board:
    """Write what looks like an island into the sea, starting from one cell. Returns its cells."""
    number = between(random, 1, draft.largest - 1)
    for _ in range(number - 1):
        cells |= any_of(random, (neighbours(cells) & draft.sea) - cells)
    write_number(draft.numbers, cells, number)
    return cells


@kernel
def number_islands(draft: FullDraft, region: Board) -> None:
    """Number each island that touches `region` by its area. The style rejects one too large."""
    white = draft.inside - draft.sea
    waiting = region & white
    while waiting:
        island = flood(waiting.lowest(), white)
        waiting -= island
        write_number(draft.numbers, island, min(island.count(), draft.largest))
