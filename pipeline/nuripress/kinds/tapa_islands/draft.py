"""A Tapa Islands answer with its clue cells, and the small changes that keep it valid.

A clue's numbers follow from the sea, and must include the area of its island.
"""

from nuripress.engine.board import Board
from nuripress.engine.draft import Draft, clue_digest, revise
from nuripress.engine.geometry import flood, spread_diagonally
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Stack
from nuripress.engine.random import Random, any_of, chance, scrambled
from nuripress.kinds.shared.placement import images
from nuripress.kinds.shared.sea.drafts import EVEN_GAIN, flips, spot_near
from nuripress.kinds.shared.symmetric import lone_clues
from nuripress.kinds.tapa_islands.rings import LONGEST_RUN, has_run, ring_of, run_from, runs_of


class TapaDraft(Draft):
    symmetry: int
    longest_run: int
    """The largest number that a clue may show."""
    least_mixed: int
    """The percentage of clues that must have several numbers."""
    least_numbers: int
    """Some clue must have this many numbers, or more."""
    most_unclued: int
    """How many cells may lie in islands without a clue."""
    sea: Board
    clue_cells: Board
    sorts: Stack[int]
    """Working room for the style, which leaves it empty."""


@inline
def runs_at(draft: TapaDraft, cell: int) -> int:
    return runs_of(ring_of(draft.sea, cell))


@revise.register
def _revise(draft: TapaDraft, random: Random, focus: Board) -> bool:
    spot = spot_near(random, focus, draft.inside)
    if not spot & draft.sea and chance(random, 10):
        island = flood(spot, draft.inside - draft.sea)
        other = any_of(random, _places_for_clue(draft, island) - draft.clue_cells)
        draft.clue_cells = (draft.clue_cells - island) | other
        _pair_clues(draft)
        return bool(other)
    changed = flips(random, draft.sea, draft.inside, spot, EVEN_GAIN)
    if not changed:
        return False
    draft.sea ^= changed
    reclue(draft, random, spread_diagonally(changed))
    _pair_clues(draft)
    return True


@kernel
def _pair_clues(draft: TapaDraft) -> None:
    """Move lone clues within their islands to face each other, where they may stand there."""
    lone = lone_clues(draft, draft.symmetry, draft.clue_cells)
    facing = images(draft, draft.symmetry, lone) - draft.sea
    for spot in facing:
        partner = images(draft, draft.symmetry, spot) & lone
        island = flood(spot, draft.inside - draft.sea)
        left = (island & lone) - partner
        if partner and left and spot & _places_for_clue(draft, island):
            draft.clue_cells ^= left | spot
            lone -= left | partner


@clue_digest.register
def _clue_digest(draft: TapaDraft) -> int:
    digest = 0
    for cell in draft.clue_cells.cells():
        digest ^= scrambled(scrambled(runs_at(draft, cell)) >> 32 ^ cell)
    return digest


@kernel
def reclue(draft: TapaDraft, random: Random, region: Board) -> None:
    """Give each island that touches `region` a clue if it can hold one, best where it had one."""
    white = draft.inside - draft.sea
    waiting = region & white
    draft.clue_cells &= white
    while waiting:
        island = flood(waiting.lowest(), white)
        waiting -= island
        places = _places_for_clue(draft, island)
        kept = places & draft.clue_cells
        draft.clue_cells = (draft.clue_cells - island) | any_of(random, kept if kept else places)


@kernel
def _places_for_clue(draft: TapaDraft, island: Board) -> Board:
    area, places = island.count(), island.none()
    if area < LONGEST_RUN:
        for cell in island.cells():
            runs = runs_at(draft, cell)
            if has_run(runs, area) and not run_from(runs, draft.longest_run + 1):
                places |= island.only(cell)
    return places
