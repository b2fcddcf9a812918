"""A Nurikabe answer with a clue in each island, and the small changes that keep it valid."""

from nuripress.engine.board import Board
from nuripress.engine.draft import Draft, clue_digest, revise
from nuripress.engine.geometry import flood, spread
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Stack, Struct
from nuripress.engine.random import Random, any_of, chance, scrambled
from nuripress.kinds.shared.islands.position import SizedClue
from nuripress.kinds.shared.placement import NO_SYMMETRY, image_of, images
from nuripress.kinds.shared.sea.drafts import flips, spot_near


class IslandStyle(Struct):
    """The bounds that one puzzle keeps to. `temperament.Temperament` explains them."""

    is_given: bool
    """Python has set them. If not, each sketch draws plain ones."""
    most_clues: int
    most_lone: int
    favourite: int
    least_favoured: int
    great_island: int
    utmost_small: int
    most_small: int
    most_ones: int
    most_alike: int
    least_mean: int
    most_mean: int
    least_largest: int
    most_largest: int
    least_white: int
    most_white: int
    most_crowding: int
    least_rim: int
    most_rim: int
    least_corners: int
    most_corners: int
    most_gaps: int
    most_straight: int
    most_blocks: int
    most_inner: int


class IslandDraft(Draft):
    symmetry: int
    hidden_wanted: int
    sizes_allowed: int
    """A bit for each clue value that the theme allows; zero allows all."""
    sizes_wanted: int
    """The same for those that must appear."""
    sites: Board
    allowed: Board
    """The cells that must have a clue, and those that may."""
    fixed: Stack[SizedClue]
    """The clues whose values are given."""
    fixed_hidden: Board
    sown: int
    """How many clues a sketch starts from. With none, it starts from the sea."""
    looks_afresh: bool
    """Some steps are seen and not taken, so techniques must not pass over what they have seen."""
    level: int
    sea_gain: int
    slack: int
    most_slack: int
    """How far it may stray from `style`, now and at most. Only values and crowding may."""
    style: IslandStyle
    sea: Board
    clue_cells: Board
    hidden: Board
    clues: Stack[SizedClue]


@revise.register
def _revise(draft: IslandDraft, random: Random, focus: Board) -> bool:
    # A few changes far from the trouble make room within the bounds on style, which would otherwise
    # jam the last corner of a large grid.
    spot = spot_near(random, draft.inside if chance(random, 8) else focus, draft.inside)
    if not spot & draft.sea and chance(random, 55 if draft.symmetry else 20):
        # A clue seldom helps on a decided cell, unless its twin comes to an open one.
        may_help = bool(spot & focus) or draft.symmetry != NO_SYMMETRY
        return may_help and _move_clue(draft, random, spot)
    pinned = draft.clue_cells if draft.symmetry else draft.clue_cells & draft.sites
    changed = flips(random, draft.sea, draft.inside - pinned, spot, draft.sea_gain)
    if not changed:
        return False
    count = len(draft.clues)
    draft.sea ^= changed
    reclue(draft, random, spread(changed))
    # To take a clue from where the techniques have finished undoes their work, 49 times in 50.
    return len(draft.clues) >= count or not changed - focus


@clue_digest.register
def _clue_digest(draft: IslandDraft) -> int:
    digest = 0
    for clue in draft.clues:
        digest ^= scrambled(clue.cell << 12 | (0 if draft.hidden.has(clue.cell) else clue.size))
    return digest


@kernel
def _move_clue(draft: IslandDraft, random: Random, spot: Board) -> bool:
    if spot & draft.clue_cells:
        return _swap_hidden(draft, random, spot)
    spots = orbit(draft, spot)
    wet = spots & draft.sea
    if spots - draft.allowed or wet.several():
        return False
    if wet:
        # Its twin's island grows to where the twin must go.
        free = draft.inside - (draft.clue_cells | (spots - wet))
        changed = flips(random, draft.sea, free, wet, draft.sea_gain)
        if not changed:
            return False
        draft.sea ^= changed
        reclue(draft, random, spread(changed))
    if spots & draft.sea or flood(spots, draft.inside - draft.sea) & draft.sites:
        return False
    for each in spots:
        put_clue(draft, each)
    return True


@kernel
def orbit(draft: IslandDraft, spot: Board) -> Board:
    """A cell with all its images."""
    cell = spot.first()
    for _ in range(0 if draft.symmetry == NO_SYMMETRY else 3):
        cell = image_of(draft, draft.symmetry, cell)
        spot |= spot.only(cell)
    return spot


@kernel
def put_clue(draft: IslandDraft, spot: Board) -> None:
    """Move the clue of an island to `spot`."""
    old = flood(spot, draft.inside - draft.sea) & draft.clue_cells
    old_cell = old.first()
    for clue in draft.clues:
        if clue.cell == old_cell:
            clue.cell = spot.first()
    draft.clue_cells ^= old ^ spot
    if draft.hidden & old:
        draft.hidden ^= old ^ spot


@kernel
def _swap_hidden(draft: IslandDraft, random: Random, spot: Board) -> bool:
    other = any_of(random, draft.clue_cells - draft.hidden if spot & draft.hidden else draft.hidden)
    draft.hidden ^= spot | other
    return bool(other) and not (spot | other) & draft.fixed_hidden


@kernel
def reclue(draft: IslandDraft, random: Random, region: Board) -> None:
    """Give each island that touches `region` one clue of its size, where it was if possible."""
    white = draft.inside - draft.sea
    touched = flood(region & white, white)
    stale = draft.clue_cells & (touched | draft.sea)
    for index in range(len(draft.clues) - 1, -1, -1):
        if stale.has(draft.clues[index].cell):
            draft.clues.discard(index)
    draft.clue_cells -= stale
    while touched:
        island = flood(touched.lowest(), white)
        touched -= island
        places = _places_for_clue(draft, island, stale)
        spot = any_of(random, places) if places.several() else places
        draft.clue_cells |= spot
        clue = draft.clues.push()
        clue.cell, clue.size = spot.first(), island.count()
    if draft.hidden_wanted:
        draft.hidden = (draft.hidden | draft.fixed_hidden) & draft.clue_cells
        for _ in range(draft.hidden_wanted - draft.hidden.count()):
            draft.hidden |= any_of(random, draft.clue_cells - draft.hidden)


@kernel
def _places_for_clue(draft: IslandDraft, island: Board, old_clues: Board) -> Board:
    if island & draft.sites:
        return island & draft.sites
    if island & draft.allowed:
        island &= draft.allowed
    if island & old_clues:
        return island & old_clues
    if draft.symmetry != NO_SYMMETRY:
        matched = island & images(draft, draft.symmetry, draft.clue_cells)
        if matched:
            return matched
    return island
