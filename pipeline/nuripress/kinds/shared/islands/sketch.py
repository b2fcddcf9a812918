"""The first sketch of some islands, and the ways from a recipe to it and from it to its clues."""

from nuripress.engine.board import ROW_STRIDE, Board
from nuripress.engine.draft import disturbed, expect_answer, load_clues, sketch
from nuripress.engine.findings import Findings
from nuripress.engine.geometry import (
    block_cells,
    connected,
    flood,
    full_blocks,
    joins,
    neighbours,
    rim_of,
    spread,
    spread_diagonally,
)
from nuripress.engine.kernel import kernel
from nuripress.engine.random import Random, any_of, chance
from nuripress.engine.view import View, cells_of
from nuripress.kinds.shared.islands.draft import IslandDraft, orbit, reclue
from nuripress.kinds.shared.islands.position import ANY_SIZE, Islands, add_clue
from nuripress.kinds.shared.islands.style import corner_pairs, draw_style
from nuripress.kinds.shared.placement import SYMMETRIES
from nuripress.kinds.shared.sea.drafts import EVEN_GAIN, grow_sea
from nuripress.puzzle import Cell, Clue
from nuripress.recipe import Recipe

_TRIES_PER_CLUE = 4


@sketch.register
def _sketch(draft: IslandDraft, random: Random) -> bool:
    if not draft.style.is_given:
        draw_style(draft, random)
    draft.slack = 0
    draft.clue_cells = _sow(draft, random)
    draft.sea = _grow_islands(random, draft.inside, draft.clue_cells)
    if not draft.sea:
        draft.sea = grow_sea(random, draft.inside, draft.width * draft.height * 58 // 100)
    draft.hidden = draft.inside.none()
    draft.clues.resize(0)
    reclue(draft, random, draft.inside)
    return True


@kernel
def _sow(draft: IslandDraft, random: Random) -> Board:
    """The cells that must have a clue, and more at random where others may."""
    seeds = draft.sites
    for _ in range(_TRIES_PER_CLUE * draft.sown):
        free = draft.allowed - spread(seeds)
        if free and seeds.count() < draft.sown:
            more = seeds | orbit(draft, any_of(random, _favoured(draft, random, seeds, free)))
            if not more & neighbours(more) and connected(draft.inside - more):
                seeds = more
    return seeds


@kernel
def _favoured(draft: IslandDraft, random: Random, seeds: Board, free: Board) -> Board:
    """The cells for the next clue, by the style's habits. Symmetric clues can hardly move later."""
    places, count, rim = free.none(), seeds.count(), rim_of(draft.inside)
    if 100 * corner_pairs(seeds) < draft.style.least_corners * count:
        places = free & spread_diagonally(seeds)
    elif 100 * (seeds & rim).count() < draft.style.least_rim * (count + 1):
        places = free & rim
    elif chance(random, 50):
        places = free - spread(spread(seeds))
    return places if places else free


@kernel
def _grow_islands(random: Random, inside: Board, seeds: Board) -> Board:
    """A sea, or none, left by islands that grow from the seeds until no pool remains."""
    sea, needed = inside - seeds, seeds.none()
    if not seeds or not connected(sea):
        return needed
    while full_blocks(sea):
        near, shore = block_cells(full_blocks(sea)), (neighbours(inside - sea) & sea) - needed
        if not shore:
            return shore
        # A pool that no island touches draws one, and failing that gets one of its own.
        for _ in range(3):
            near = near if near & shore else spread(near)
        spot = any_of(
            random, near & shore if near & shore else block_cells(full_blocks(sea)) - needed
        )
        if not spot:
            return spot
        rest = sea - spot
        if (flood(spot, inside - rest) & seeds).several() or not joins(
            neighbours(spot) & rest, rest
        ):
            needed |= spot
        else:
            sea = rest
    return sea


@load_clues.register
def _load_clues(draft: IslandDraft, position: Islands) -> None:
    position.islands.resize(0)
    position.is_draft = not draft.looks_afresh
    for clue in draft.clues:
        add_clue(position, clue.cell, ANY_SIZE if draft.hidden.has(clue.cell) else clue.size)


@expect_answer.register
def _expect_answer(draft: IslandDraft, found: Findings) -> None:
    found.may_paint, found.may_whiten = draft.sea, draft.inside - draft.sea


@disturbed.register
def _disturbed(draft: IslandDraft, before: IslandDraft) -> Board:
    """The islands that changed, as they were and as they are, with their walls."""
    clues = (draft.clue_cells ^ before.clue_cells) | (draft.hidden ^ before.hidden)
    white = draft.inside - (draft.sea & before.sea)
    return spread(flood((draft.sea ^ before.sea) | clues, white))


def configure(recipe: Recipe, draft: View) -> None:
    theme = recipe.theme
    draft.level, draft.sea_gain = recipe.level.rank, EVEN_GAIN
    draft.symmetry = SYMMETRIES[theme.symmetry]
    draft.hidden_wanted = theme.hidden
    draft.looks_afresh = bool(theme.needs) or theme.style == "gentle"
    draft.sizes_allowed = sum(1 << size for size in set(theme.clues or ()))
    draft.sizes_wanted = draft.most_slack = draft.sown = draft.style.is_given = 0
    draft.sites, draft.allowed, draft.fixed_hidden = [], draft.inside, []
    draft.fixed.resize(0)


def printed_clues(draft: View) -> dict[Cell, Clue]:
    sizes = {divmod(clue.cell, ROW_STRIDE): clue.size for clue in draft.clues}
    return sizes | dict.fromkeys(cells_of(draft.hidden), "?")
