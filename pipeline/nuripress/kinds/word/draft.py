"""A Word Nurikabe's answer as a route for each word, and the changes that are tried on it."""

from typing import Annotated

from nuripress.engine.board import Board
from nuripress.engine.draft import clue_digest, revise, sketch, style_penalty
from nuripress.engine.kernel import inline, kernel
from nuripress.engine.memory import Capacity, Ref, Stack
from nuripress.engine.random import Random, below, between, chance, scrambled
from nuripress.kinds.shared.pieces.drafts import (
    NO_PLOT,
    PieceDraft,
    add_plot,
    complete,
    keep_symmetry,
    lay,
    layout_penalty,
    loosen,
    move_clue,
    plot_near,
    relay,
    spot_to_revise,
)
from nuripress.kinds.shared.pieces.footprints import footprint
from nuripress.kinds.shared.placement import NO_SYMMETRY
from nuripress.kinds.word.lexicon import LONGEST, Lexicon
from nuripress.kinds.word.routes import Route, extend, telling_cells, turn

_NONE = -1
_MOST_WORDS = 64
_BLIND_PICKS = 12
_LONGEST_IF_SYMMETRIC = 5
"""A long word is pinned down by the choice of its given letter, which a symmetry takes away."""


class WordDraft(PieceDraft):
    lexicon: Ref[Lexicon]
    all_words: bool
    longest_list: int
    most_spare: int
    least: int
    most: int
    """Bounds on the footprints of the words, added up."""
    first: int
    count: int
    """The entries of the list that this draft draws on."""
    routes: Annotated[Stack[Route], Capacity(fixed=_MOST_WORDS)]


@inline
def _length(draft: WordDraft, entry: int) -> int:
    return draft.lexicon.entries[entry].length


@sketch.register
def _sketch(draft: WordDraft, random: Random) -> bool:
    starts = draft.lexicon.list_starts
    chosen = below(random, len(starts) - 1)
    draft.first, draft.count = starts[chosen], starts[chosen + 1] - starts[chosen]
    draft.plots.resize(0)
    draft.routes.resize(0)
    draft.land = draft.inside.none()
    total, wanted = 0, between(random, draft.least, (draft.least + draft.most) // 2)
    longest = LONGEST if draft.symmetry == NO_SYMMETRY else _LONGEST_IF_SYMMETRIC
    # Symmetric clues come in pairs.
    while total < wanted or (draft.symmetry != NO_SYMMETRY and len(draft.plots) & 1):
        entry = _unused_entry(draft, random, 1, min(longest, (draft.most - total) // 2 - 1))
        if entry == _NONE:
            break
        total += footprint(_length(draft, entry))
        add_plot(draft, entry)
        route = draft.routes.push()
        route.cells.resize(0)
        route.backwards = False
        complete(draft, random, len(draft.plots) - 1)
    return True


@kernel
def _unused_entry(draft: WordDraft, random: Random, shortest: int, longest: int) -> int:
    """Any entry of a length in range that no plot has, or _NONE."""
    entry = below(random, draft.count)
    for attempt in range(_BLIND_PICKS + draft.count):
        entry = below(random, draft.count) if attempt < _BLIND_PICKS else (entry + 1) % draft.count
        free = shortest <= _length(draft, draft.first + entry) <= longest
        for plot in draft.plots:
            free &= plot.label != draft.first + entry
        if free:
            return draft.first + entry
    return _NONE


@revise.register
def _revise(draft: WordDraft, random: Random, focus: Board) -> bool:
    spot = spot_to_revise(draft, random, focus)
    number = plot_near(draft, random, spot, NO_PLOT)
    other = plot_near(draft, random, spot, number) if chance(random, 85) else NO_PLOT
    move = below(random, 100)
    if move < 8:
        return move_clue(draft, random, number)
    if move < 9:
        draft.routes[number].backwards = True
        complete(draft, random, number)
        return True
    land, label = draft.land, draft.plots[number].label
    if move < 50:
        other = _change_word(draft, random, number)
    relay(draft, random, number, other)
    for each in range(len(draft.plots)):
        if len(draft.routes[each].cells) < _length(draft, draft.plots[each].label):
            complete(draft, random, each)
    keep_symmetry(draft, random)
    return draft.land != land or draft.plots[number].label != label


@clue_digest.register
def _clue_digest(draft: WordDraft) -> int:
    digest = 0
    for number in range(len(draft.plots)):
        plot = draft.plots[number]
        clue = given_letter(draft, number) << 12 | plot.clue.first()
        digest ^= scrambled(2 * plot.label) ^ scrambled(2 * clue + 1)
    return digest


@kernel
def given_letter(draft: WordDraft, number: int) -> int:
    plot, cells, index = draft.plots[number], draft.routes[number].cells, 0
    while not plot.clue.has(cells[index]):
        index += 1
    return draft.lexicon.letters[draft.lexicon.entries[plot.label].start + index]


@kernel
def _change_word(draft: WordDraft, random: Random, number: int) -> int:
    """Take another word from the list, or else from another plot, which is then returned."""
    plot, other = draft.plots[number], below(random, len(draft.plots))
    if not draft.all_words and chance(random, 50):
        length = _length(draft, plot.label)
        entry = _unused_entry(draft, random, length - 1, length + 1)
        plot.label = plot.label if entry == _NONE else entry
        return NO_PLOT
    plot.label, draft.plots[other].label = draft.plots[other].label, plot.label
    return NO_PLOT if other == number else other


@loosen.register
def _loosen(draft: WordDraft, random: Random, number: int) -> None:
    plot, route = draft.plots[number], draft.routes[number]
    if chance(random, 50):
        turn(route)
    length = len(route.cells)
    cut = below(random, length + 1) if chance(random, 60) else below(random, 3)
    route.cells.resize(max(0, min(length - cut, _length(draft, plot.label))))
    plot.cells = plot.cells.none()
    for cell in route.cells:
        plot.cells |= plot.cells.only(cell)


@lay.register
def _lay(draft: WordDraft, random: Random, number: int, room: Board, pools: Board) -> None:
    """The word keeps its direction, so that its given letter often stays the same."""
    plot, route = draft.plots[number], draft.routes[number]
    entry = draft.lexicon.entries[plot.label]
    if chance(random, 25):
        turn(route)
    plot.cells |= extend(route, random, entry.length, room - plot.cells, pools)
    if route.backwards:
        turn(route)
    plot.sites = plot.cells
    if len(route.cells) == entry.length:
        plot.sites = telling_cells(route, draft.lexicon.letters, entry.start, room.none())


@style_penalty.register
def _style_penalty(draft: WordDraft) -> int:
    letters = total = 0
    for plot in draft.plots:
        letters += _length(draft, plot.label)
        total += footprint(_length(draft, plot.label))
    off_share = max(0, draft.least - total) + max(0, total - draft.most)
    return off_share + layout_penalty(draft, letters)
