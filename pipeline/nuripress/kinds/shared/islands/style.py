"""Keeps a Nurikabe looking like a published one. Left alone, annealing drifts to 1s and 2s."""

from nuripress.engine.board import Board
from nuripress.engine.draft import ease, penalised_cells, style_penalty
from nuripress.engine.geometry import beside_two, flood, full_blocks, neighbours, rim_of
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.ladder import EASY
from nuripress.engine.random import Random, between
from nuripress.kinds.shared.islands.draft import IslandDraft
from nuripress.kinds.shared.placement import NO_SYMMETRY, crowding, if_too_many, images, outside
from nuripress.kinds.shared.symmetric import lone_clues

LARGEST_THEME_CLUE = 30
SLACK_STEP = 4
"""About what one more small island costs."""
_LAYOUT_WEIGHT = 3


@kernel
def draw_style(draft: IslandDraft, random: Random) -> None:
    style, cells = draft.style, draft.width * draft.height
    modest = draft.level == EASY or cells < 100
    style.most_small = between(random, 20, 45) + (5 if cells < 100 else 0)
    style.least_mean = between(random, 30, 37 if modest else 43) - (5 if cells < 64 else 0)
    style.most_mean = 55
    style.least_largest = min(between(random, 5, 9 if modest else 11), cells // 8 + 1)
    style.most_largest = min(style.least_largest + 5 + cells // 150, cells // 4)
    style.least_white = between(random, 41, 45) - (5 if cells < 100 else 0)
    style.most_white = between(random, 48, 52)
    style.most_ones, style.most_alike = (style.most_small + 1) // 2, 100
    style.utmost_small, style.most_clues, style.great_island = max(49, style.most_small), cells, 0
    style.most_crowding = style.least_corners = style.least_rim = 0
    style.most_lone = style.least_favoured = 0


@style_penalty.register
def _style_penalty(draft: IslandDraft) -> int:
    total = _off_values(draft) + abs(draft.hidden_wanted - draft.hidden.count())
    if draft.style.is_given:
        total += _off_layout(draft) + _off_shapes(draft) + _off_spacing(draft)
    if draft.sizes_allowed:
        total += _off_theme(draft)
    if draft.symmetry != NO_SYMMETRY:
        lone = lone_clues(draft, draft.symmetry, draft.clue_cells)
        total += 2 * max(0, lone.count() - draft.style.most_lone)
    return total


@ease.register
def _ease(draft: IslandDraft) -> bool:
    draft.slack += SLACK_STEP
    return draft.slack <= draft.most_slack


@penalised_cells.register
def _penalised_cells(draft: IslandDraft) -> Board:
    misfits, white = _misplaced(draft), draft.inside - draft.sea
    for clue in draft.fixed:
        if flood(white.only(clue.cell), white).count() != clue.size:
            misfits |= white.only(clue.cell)
    if draft.sizes_allowed:
        for clue in draft.clues:
            if clue.size > LARGEST_THEME_CLUE or not draft.sizes_allowed >> clue.size & 1:
                misfits |= misfits.only(clue.cell)
    if draft.symmetry != NO_SYMMETRY:
        misfits |= draft.clue_cells ^ images(draft, draft.symmetry, draft.clue_cells)
    return flood(misfits if misfits else _surplus(draft), white)


@kernel
def _surplus(draft: IslandDraft) -> Board:
    """Cells of the sorts of island that there are too many of."""
    style, clues, count = draft.style, draft.clue_cells, len(draft.clues)
    white = draft.inside - draft.sea
    small = clues - flood(beside_two(white) & white, white)
    surplus = if_too_many(clues - neighbours(white), _share(count, style.most_ones))
    surplus |= if_too_many(small, count * style.most_small // 100)
    if style.is_given:
        surplus |= if_too_many(_straights(white), _share(count, style.most_straight))
        surplus |= if_too_many(full_blocks(white), _share(count, style.most_blocks))
        surplus |= if_too_many(clues & beside_two(white), _share(count, style.most_inner))
    return surplus


@inline
def _misplaced(draft: IslandDraft) -> Board:
    return (draft.sites - draft.clue_cells) | (draft.clue_cells - draft.allowed)


@kernel
def _off_layout(draft: IslandDraft) -> int:
    total, white = _LAYOUT_WEIGHT * _misplaced(draft).count(), draft.inside - draft.sea
    for clue in draft.fixed:
        total += abs(flood(white.only(clue.cell), white).count() - clue.size)
    return total


@kernel
def _off_values(draft: IslandDraft) -> int:
    """The firm bounds count in full, and the others only beyond the draft's slack."""
    style, cells, count = draft.style, draft.width * draft.height, len(draft.clues)
    white = largest = oversize = favoured = 0
    tally = 0  # A byte for each of the values from 1 to 7.
    for clue in draft.clues:
        white += clue.size
        largest = max(largest, clue.size)
        oversize += max(0, clue.size - style.most_largest)
        favoured += clue.size == style.favourite
        tally += 1 << 8 * (clue.size - 1) if clue.size < 8 else 0
    ones, twos, total = tally & 255, tally >> 8 & 255, oversize
    while tally:
        total += max(0, (tally & 255) - _share(count, style.most_alike))
        tally >>= 8
    # A setter may leave a quarter bare, but a plain puzzle never does.
    crowded = max(0, crowding(draft, draft.clue_cells) - style.most_crowding)
    total += (
        (crowded if style.is_given else 0)
        + 2 * max(0, ones + twos - count * style.most_small // 100)
        + 2 * max(0, ones - _share(count, style.most_ones))
        + outside(white, (count * style.least_mean + 9) // 10, count * style.most_mean // 10)
        + outside(white, cells * style.least_white // 100, cells * style.most_white // 100)
        + max(0, style.least_largest - largest)
    )
    return (
        max(0, total - draft.slack)
        + (0 if style.is_given else crowded)
        + max(0, style.great_island - largest)
        + _LAYOUT_WEIGHT * max(0, count - style.most_clues)
        + 2 * max(0, _share(count, style.least_favoured) - favoured)
        + max(0, ones + twos - count * style.utmost_small // 100)
    )


@inline
def corner_pairs(clues: Board) -> int:
    below = clues.south()
    return (clues & below.east()).count() + (clues & below.west()).count()


@kernel
def _off_spacing(draft: IslandDraft) -> int:
    style, clues, count = draft.style, draft.clue_cells, len(draft.clues)
    corners = corner_pairs(clues)
    gaps = (clues & clues.south().south()).count() + (clues & clues.east().east()).count()
    on_rim = (clues & rim_of(draft.inside)).count()
    return (
        outside(on_rim, count * style.least_rim // 100, _share(count, style.most_rim))
        + outside(corners, _share(count, style.least_corners), _share(count, style.most_corners))
        + max(0, gaps - _share(count, style.most_gaps))
    )


@kernel
def _off_shapes(draft: IslandDraft) -> int:
    style, white, count = draft.style, draft.inside - draft.sea, len(draft.clues)
    return (
        max(0, _straights(white).count() - _share(count, style.most_straight))
        + max(0, full_blocks(white).count() - _share(count, style.most_blocks))
        + max(0, (draft.clue_cells & beside_two(white)).count() - _share(count, style.most_inner))
    )


@inline
def _straights(white: Board) -> Board:
    """The inner cells of islands that have no bend."""
    bends = white & (white.north() | white.south()) & (white.east() | white.west())
    return beside_two(white) & (white - flood(bends, white))


@inline
def _share(whole: int, percent: int) -> int:
    return (whole * percent + 50) // 100


@kernel
def _off_theme(draft: IslandDraft) -> int:
    """How far each clue is from the nearest value that the theme allows, and how many it lacks."""
    total, absent = 0, draft.sizes_wanted
    for clue in draft.clues:
        size = min(clue.size, LARGEST_THEME_CLUE)
        total += clue.size - size
        near = 1 << size
        absent &= ~near
        while not near & draft.sizes_allowed:
            near |= (near << 1) | (near >> 1)
            total += 1
    while absent:
        total, absent = total + 1, absent & (absent - 1)
    return total
