"""Keeps a Full Nurikabe's islands varied, and the numbers under its paint believable."""

from nuripress.engine.draft import style_penalty
from nuripress.engine.geometry import flood
from nuripress.engine.kernel import kernel
from nuripress.engine.random import Random, between
from nuripress.kinds.full.draft import FullDraft
from nuripress.kinds.full.numbers import group_of, number_at
from nuripress.kinds.shared.placement import outside

_LEAST_WHITE, _MOST_WHITE = 39, 50
_MOST_ONES = 8
_MOST_OF_ONE_NUMBER = 33
"""All in percent of the cells."""


@kernel
def draw_style(draft: FullDraft, random: Random) -> None:
    draft.largest = between(random, 5, draft.most_largest)


@style_penalty.register
def _style_penalty(draft: FullDraft) -> int:
    return _dull_islands(draft) + _dull_numbers(draft) + _giveaways(draft)


@kernel
def _dull_islands(draft: FullDraft) -> int:
    waiting, cells = draft.inside - draft.sea, draft.width * draft.height
    white = waiting.count()
    count = oversize = biggest = 0
    while waiting:
        island = flood(waiting.lowest(), waiting)
        waiting -= island
        count += 1
        biggest = max(biggest, island.count())
        oversize += max(0, island.count() - draft.largest)
    too_small = max(0, 3 * count - white) + max(0, draft.largest - 1 - biggest)
    least, most = cells * _LEAST_WHITE // 100, cells * _MOST_WHITE // 100
    return 2 * oversize + too_small + outside(white, least, most)


@kernel
def _dull_numbers(draft: FullDraft) -> int:
    """No number fills the grid, least of all 1, which is a decoy for free."""
    cells, total = draft.width * draft.height, 0
    for number in range(1, draft.largest + 1):
        showing = draft.inside
        for index in range(len(draft.numbers.digits)):
            digit = draft.numbers.digits[index]
            showing = showing & digit if number >> index & 1 else showing - digit
        most = cells * (_MOST_ONES if number == 1 else _MOST_OF_ONE_NUMBER) // 100
        total += max(0, showing.count() - most)
    return total


@kernel
def _giveaways(draft: FullDraft) -> int:
    """How much too well a glance does, which paints small groups and whitens exact ones."""
    waiting = draft.inside
    decoys = plain = 0
    while waiting:
        group = group_of(draft.numbers, waiting.lowest(), waiting)
        waiting -= group
        painted = (group & draft.sea).count()
        if group.count() >= number_at(draft.numbers, group):
            decoys += painted
            plain += 0 if painted else group.count()
    painted, white = draft.sea.count(), (draft.inside - draft.sea).count()
    lacking = (painted * draft.least_decoys + 99) // 100 - decoys
    return max(0, lacking) + max(0, plain - white * draft.most_plain // 100)
