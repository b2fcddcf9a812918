"""Two Nurikabe answers with as many clues in different cells, and the changes that are tried."""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.draft import Draft, clue_digest, note_stall, revise, sketch, style_penalty
from nuripress.engine.geometry import flood, neighbours, spread
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.random import Random, any_of, below, between, chance
from nuripress.kinds.double.position import (
    FIRST,
    SPLIT,
    Double,
    dealt_to,
    grid_of,
    open_edge,
    undealt,
)
from nuripress.kinds.shared.islands.draft import IslandDraft, put_clue
from nuripress.kinds.shared.placement import NO_SYMMETRY, images
from nuripress.kinds.shared.symmetric import lone_clues


class Stall(Struct):
    """Where the techniques stopped in the grid of one half."""

    edge: Board
    barred: Board
    """The cells in which a clue is seen at once to belong to the other grid."""


class DoubleDraft(Draft):
    symmetry: int
    largest_clue: int
    reasoned_wanted: int
    undealt: Board
    stalls: Annotated[Stack[Stall], Capacity(fixed=SPLIT)]
    first: IslandDraft
    second: IslandDraft


@inline
def _clue_cells(draft: DoubleDraft) -> Board:
    return draft.first.clue_cells | draft.second.clue_cells


@kernel
def _touching(draft: DoubleDraft) -> int:
    """How many clues have one of the other half beside them. Each such pair deals itself."""
    first, second = draft.first.clue_cells, draft.second.clue_cells
    return ((first & neighbours(second)) | (second & neighbours(first))).count()


@sketch.register
def _sketch(draft: DoubleDraft, random: Random) -> bool:
    draft.undealt = draft.inside.none()
    draft.stalls.resize(SPLIT)
    for stall in draft.stalls:
        stall.edge = stall.barred = draft.inside.none()
    for half in (draft.first, draft.second):
        if not sketch(half, random):
            return False
        # Until it is dealt, a large clue reaches most of both grids and so blocks all reasoning.
        style = half.style
        style.least_largest = min(style.least_largest, between(random, 5, 6), draft.largest_clue)
        style.most_largest = min(style.most_largest, draft.largest_clue)
        style.least_mean = min(style.least_mean, between(random, 27, 32))
        if draft.symmetry != NO_SYMMETRY:
            # Clues that can hardly move settle only small islands.
            style.least_mean, style.most_mean = 23, 27
            style.most_small, style.most_ones = 55, 27
    return True


@revise.register
def _revise(draft: DoubleDraft, random: Random, focus: Board) -> bool:
    index = below(random, SPLIT)
    if not draft.stalls[index].edge and draft.stalls[1 - index].edge and chance(random, 95):
        index = 1 - index
    half, edge = draft.first if index == FIRST else draft.second, draft.stalls[index].edge
    clues, touching = _clue_cells(draft), _touching(draft)
    islands = flood(draft.undealt & half.clue_cells, half.inside - half.sea)
    dealing = (islands & draft.stalls[1 - index].barred) - clues
    if dealing and chance(random, 40):
        put_clue(half, any_of(random, dealing))
    elif not revise(half, random, edge if edge and chance(random, 90) else focus):
        return False
    if draft.symmetry != NO_SYMMETRY:
        _pair_clues(draft, _clue_cells(draft) - clues)
    # To part two clues seldom helps, and a test costs as much as fifty revisions.
    return _touching(draft) >= touching or chance(random, 40)


@kernel
def _pair_clues(draft: DoubleDraft, new: Board) -> None:
    """Move lone clues within their islands to face the new ones."""
    for spot in images(draft, draft.symmetry, new):
        for half in (draft.first, draft.second):
            clues = _clue_cells(draft)
            movable = lone_clues(draft, draft.symmetry, clues) & (half.clue_cells - new)
            if spot - (half.sea | clues) and flood(spot, half.inside - half.sea) & movable:
                put_clue(half, spot)


@note_stall.register
def _note_stall(draft: DoubleDraft, position: Double) -> None:
    swapped = bool(dealt_to(position, FIRST) & draft.second.clue_cells)
    draft.undealt = undealt(position)
    for index in range(SPLIT):
        stall, grid = draft.stalls[1 - index if swapped else index], grid_of(position, index)
        stall.edge, stall.barred = open_edge(position, index), grid.painted | spread(grid.owned)


@clue_digest.register
def _clue_digest(draft: DoubleDraft) -> int:
    return clue_digest(draft.first) ^ clue_digest(draft.second)


@style_penalty.register
def _style_penalty(draft: DoubleDraft) -> int:
    first, second = draft.first, draft.second
    clashes = (first.clue_cells & second.clue_cells).count()
    uneven = abs(len(first.clues) - len(second.clues))
    total = 2 * (clashes + uneven) + style_penalty(first) + style_penalty(second)
    if draft.symmetry != NO_SYMMETRY:
        total += 2 * lone_clues(draft, draft.symmetry, _clue_cells(draft)).count()
        total += max(0, len(first.clues) - _touching(draft))
    return total
