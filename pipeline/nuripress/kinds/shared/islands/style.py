"""Keeps a Nurikabe looking like a published one. Left alone, annealing drifts to 1s and 2s."""

from nuripress.engine.anneal import penalised_cells, style_penalty
from nuripress.engine.board import Board
from nuripress.engine.geometry import flood
from nuripress.engine.kernel import kernel
from nuripress.engine.ladder import EASY
from nuripress.engine.random import Random, between
from nuripress.kinds.shared.islands.draft import IslandDraft
from nuripress.kinds.shared.placement import NO_SYMMETRY, crowding, images, outside

LARGEST_THEME_CLUE = 30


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
    style.most_white = 52


@style_penalty.register
def _style_penalty(draft: IslandDraft) -> int:
    total = _off_theme(draft) if draft.sizes_allowed else _off_style(draft)
    total += draft.hidden_wanted - draft.hidden.count() + crowding(draft, draft.clue_cells)
    if draft.symmetry != NO_SYMMETRY:
        total += 2 * (draft.clue_cells - images(draft, draft.symmetry, draft.clue_cells)).count()
    return total


@penalised_cells.register
def _penalised_cells(draft: IslandDraft) -> Board:
    misfits = draft.inside.none()
    if draft.sizes_allowed:
        for clue in draft.clues:
            if clue.size > LARGEST_THEME_CLUE or not draft.sizes_allowed >> clue.size & 1:
                misfits |= misfits.only(clue.cell)
    if draft.symmetry != NO_SYMMETRY:
        misfits |= draft.clue_cells ^ images(draft, draft.symmetry, draft.clue_cells)
    return flood(misfits, draft.inside - draft.sea)


@kernel
def _off_style(draft: IslandDraft) -> int:
    style, cells, count = draft.style, draft.width * draft.height, len(draft.clues)
    white = small = ones = largest = oversize = 0
    for clue in draft.clues:
        white += clue.size
        small += clue.size <= 2
        ones += clue.size == 1
        largest = max(largest, clue.size)
        oversize += max(0, clue.size - style.most_largest)
    most_small = count * style.most_small // 100
    return (
        2 * max(0, small - most_small)
        + 2 * max(0, ones - (most_small + 1) // 2)
        + outside(white, (count * style.least_mean + 9) // 10, count * style.most_mean // 10)
        + outside(white, cells * style.least_white // 100, cells * style.most_white // 100)
        + max(0, style.least_largest - largest)
        + oversize
    )


@kernel
def _off_theme(draft: IslandDraft) -> int:
    """How far each clue is from the nearest value that the theme allows."""
    total = 0
    for clue in draft.clues:
        size = min(clue.size, LARGEST_THEME_CLUE)
        total += clue.size - size
        near = 1 << size
        while not near & draft.sizes_allowed:
            near |= (near << 1) | (near >> 1)
            total += 1
    return total
