"""Pages of answers, as few as stay legible, and with the largest grids that so many hold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nuripress.publish.typeset.cards import Card, Numbered, Page, TooLargeError
from nuripress.publish.typeset.figures import answer_shape
from nuripress.publish.typeset.fitting import fit
from nuripress.publish.typeset.fonts import BOLD
from nuripress.publish.typeset.puzzle_pages import by_sort, sort_of
from nuripress.publish.typeset.style import MM, Frame
from nuripress.publish.typeset.typesetter import Typesetter

SMALLEST_ANSWER_CELL = 3.6 * MM
_GAP = 12.0
_TITLE = 2.6
# Cells grow by up to this much to fill a row that has no room for one more answer.
_STRETCH = 1.2
_GROWTH = 1.06


Groups = Sequence[tuple[str, Sequence[Numbered]]]


class _Row(NamedTuple):
    title: str
    """That of the group which it begins."""
    cards: list[Card]
    above: float
    height: float


def answer_pages(
    typesetter: Typesetter,
    groups: Groups,
    frame: Frame,
    least: float = SMALLEST_ANSWER_CELL,
    most: float = 0,
) -> list[Page]:
    """The answers of each group under its title, if it has one.

    They take the pages that cells of `least` need, and then grow to fill those: to less than a
    puzzle's cells, unless `most` is more.
    """
    best = _paged(typesetter, groups, frame, least)
    cell = max(most, 0.7 * typesetter.style.good_cell)
    while cell > least:
        if len(larger := _paged(typesetter, groups, frame, cell)) <= len(best):
            best = larger
            break
        cell /= _GROWTH
    _share_last_page(best, frame)
    return [_page(typesetter, rows, frame) for rows in best]


def _paged(typesetter: Typesetter, groups: Groups, frame: Frame, cell: float) -> list[list[_Row]]:
    pages: list[list[_Row]] = [[]]
    title_room = _TITLE * typesetter.style.body
    for title, entries in groups:
        for index, cards in enumerate(_rows(typesetter, entries, frame, cell)):
            height = max(card.height for card in cards)
            # Where a title would crowd out the answer, the running head has to do.
            above = (
                title_room if title and index == 0 and title_room + height <= frame.height else 0
            )
            row = _Row(title if above else "", cards, above, above + height)
            if pages[-1] and not _fit_together([*pages[-1], row], frame):
                pages.append([])
            pages[-1].append(row)
    return pages


def _fit_together(rows: Sequence[_Row], frame: Frame) -> bool:
    return sum(row.height + _GAP for row in rows) - _GAP <= frame.height


def _share_last_page(pages: list[list[_Row]], frame: Frame) -> None:
    """An answer that would be alone there is joined by the row before it."""
    if len(pages) > 1:
        before, last = pages[-2:]
        is_alone = sum(len(row.cards) for row in last) == 1
        can_spare = sum(len(row.cards) for row in before[:-1]) > 1
        if is_alone and can_spare and _fit_together([before[-1], *last], frame):
            last.insert(0, before.pop())


def _page(typesetter: Typesetter, rows: Sequence[_Row], frame: Frame) -> Page:
    page, y, size = Page(frame.width, answers=True), 0.0, typesetter.style.body
    for row in rows:
        if row.title:
            line = typesetter.fonts.shortened(row.title, size, 0.9 * frame.width, BOLD)
            page.titles.append((line, y + 0.6 * size))
        page.cards += [replace(card, y=y + row.above) for card in row.cards]
        y += row.height + _GAP
    return page


def _rows(
    typesetter: Typesetter, entries: Sequence[Numbered], frame: Frame, cell: float
) -> Iterator[list[Card]]:
    sorts = by_sort(entries)
    sizes = {sort: _card(typesetter, alike, frame, cell) for sort, alike in sorts.items()}
    row: list[Card] = []
    x = indent = _indent([size.width for size in sizes.values()], len(entries), frame.width)
    for entry in entries:
        size = sizes[sort_of(entry)]
        if row and x + size.width > frame.width + 1e-6:
            yield row
            row, x = [], indent
        row.append(replace(size, entry=entry, x=x))
        x += size.width + (_spacing(size.width, frame.width) if len(sizes) == 1 else _GAP)
    if row:
        yield row


def _columns(width: float, room: float) -> int:
    return max(1, int((room + _GAP) / (width + _GAP) + 1e-9))


def _spacing(width: float, room: float) -> float:
    """The gap that spreads a full row of cards this wide across the page."""
    columns = _columns(width, room)
    spare = room - columns * width
    return min(spare / max(1, columns - 1), 3 * _GAP)


def _indent(widths: Sequence[float], count: int, room: float) -> float:
    """Full rows of answers that are all of one size are centred."""
    columns = _columns(widths[0], room)
    if len(widths) > 1 or count < columns:
        return 0
    return (room - columns * widths[0] - (columns - 1) * _spacing(widths[0], room)) / 2


def _card(typesetter: Typesetter, entries: Sequence[Numbered], frame: Frame, cell: float) -> Card:
    """The card of the first of `entries`, which are of one sort, with room for any of them."""
    style, puzzles = typesetter.style, [entry.record.puzzle for entry in entries]
    shape = answer_shape(typesetter, puzzles)
    head = style.head_height(True)
    room = Frame(frame.width, frame.height - head)
    tight = fit(shape, room, SMALLEST_ANSWER_CELL, cell, turn=True)
    if tight is None:
        raise TooLargeError(puzzles[0])
    pointer, width = typesetter.wording.say("puzzle.puzzle_page", page=888), typesetter.fonts.width
    aside = max(width(entry.pupil or pointer, style.smallest) for entry in entries)
    # One very long name is cut short, and does not spread out all the others.
    aside = min(aside, 14 * style.smallest, 0.7 * frame.width)
    caption = width(f"{entries[-1].number}   ", style.small, BOLD) + aside
    columns = _columns(max(caption, tight.frame.width), frame.width)
    column = (frame.width + _GAP) / columns - _GAP
    # Only spare width is spent, and only where it costs no row, even under a title.
    rows = max(1, int((frame.height + _GAP) / (head + tight.frame.height + _GAP)))
    height = (frame.height - _TITLE * style.body + _GAP) / rows - _GAP - head
    plan = fit(shape, Frame(column, height), tight.cell, _STRETCH * tight.cell) or tight
    return Card(entries[0], plan, 0, 0, max(caption, plan.frame.width), head + plan.frame.height)
