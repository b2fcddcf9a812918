"""Keeps a Tapa Islands looking like a published one: few clues, of many sorts, evenly spread."""

from nuripress.engine.board import Board
from nuripress.engine.draft import penalised_cells, style_penalty
from nuripress.engine.geometry import flood, neighbours
from nuripress.engine.kernel import kernel
from nuripress.engine.random import Random, between, chance
from nuripress.kinds.shared.placement import NO_SYMMETRY, crowding, images, outside
from nuripress.kinds.shared.symmetric import lone_clues
from nuripress.kinds.tapa_islands.draft import TapaDraft, runs_at
from nuripress.kinds.tapa_islands.rings import run_count

_FEWEST_CLUES, _MOST_CLUES = 11, 15
_LEAST_WHITE, _MOST_WHITE = 40, 52
"""All in percent of the cells."""


@kernel
def draw_style(draft: TapaDraft, random: Random) -> None:
    draft.least_mixed = between(random, 30, 55)
    draft.least_numbers = 4 if chance(random, 15) else between(random, 2, 3)
    draft.most_unclued = 2 + draft.width * draft.height // 100 if chance(random, 30) else 0
    if draft.symmetry != NO_SYMMETRY:
        # Few cells can hold a clue, and with strict bounds hardly any two of them face each other.
        draft.least_mixed, draft.least_numbers = 25, 2
        draft.most_unclued = draft.width * draft.height // 16


@style_penalty.register
def _style_penalty(draft: TapaDraft) -> int:
    cells, count = draft.width * draft.height, draft.clue_cells.count()
    white = draft.inside - draft.sea
    unclued = white - flood(draft.clue_cells, white)
    lone_cells = (white - neighbours(white)).count()
    return (
        max(0, unclued.count() - draft.most_unclued)
        + 2 * outside(count, (cells * _FEWEST_CLUES + 50) // 100, (cells * _MOST_CLUES + 99) // 100)
        + outside(white.count(), cells * _LEAST_WHITE // 100, cells * _MOST_WHITE // 100)
        + max(0, lone_cells - count // 4)
        + crowding(draft, draft.clue_cells)
        + 2 * lone_clues(draft, draft.symmetry, draft.clue_cells).count()
        + _sameness(draft, count)
    )


@penalised_cells.register
def _penalised_cells(draft: TapaDraft) -> Board:
    lone = lone_clues(draft, draft.symmetry, draft.clue_cells)
    return lone | images(draft, draft.symmetry, lone)


@kernel
def _sameness(draft: TapaDraft, count: int) -> int:
    """Too few clues of several numbers, and too many copies of one clue."""
    mixed = copies = most_numbers = 0
    draft.sorts.resize(0)
    for cell in draft.clue_cells.cells():
        runs = runs_at(draft, cell)
        mixed += run_count(runs) > 1
        most_numbers = max(most_numbers, run_count(runs))
        earlier = 0
        for other in draft.sorts:
            earlier += other == runs
        copies += earlier > max(1, count // 5)
        draft.sorts.append(runs)
    draft.sorts.resize(0)
    plain = max(0, count * draft.least_mixed // 100 - mixed)
    return plain + copies + 2 * max(0, draft.least_numbers - most_numbers)
