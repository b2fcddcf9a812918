"""Pages of answers, packed in rows as tightly as stays legible."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nuripress.publish.typeset.cards import Card, Numbered, Page, TooLargeError, head_height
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


def answer_pages(
    typesetter: Typesetter,
    groups: Sequence[tuple[str, Sequence[Numbered]]],
    frame: Frame,
    cell: float = SMALLEST_ANSWER_CELL,
) -> list[Page]:
    """The answers of each group under its title, if it has one, with cells of about `cell`."""
    style = typesetter.style
    pages = [Page(frame.width, answers=True)]
    y = 0.0
    for title, entries in groups:
        for index, row in enumerate(_rows(typesetter, entries, frame, cell)):
            height = max(card.height for card in row)
            # Where a title would crowd out the answer, the running head has to do.
            titled = bool(title) and index == 0 and _TITLE * style.body + height <= frame.height
            above = _TITLE * style.body if titled else 0
            if y + above + height > frame.height and pages[-1].cards:
                pages.append(Page(frame.width, answers=True))
                y = 0
            if titled:
                line = typesetter.fonts.shortened(title, style.body, 0.9 * frame.width, BOLD)
                pages[-1].titles.append((line, y + 0.6 * style.body))
            pages[-1].cards += [replace(card, y=y + above) for card in row]
            y += above + height + _GAP
    return pages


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
        x += size.width + _spacing(size.width, frame.width)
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
    head = head_height(style, True)
    room = Frame(frame.width, frame.height - head)
    tight = fit(shape, room, SMALLEST_ANSWER_CELL, cell, turn=True)
    if tight is None:
        raise TooLargeError(puzzles[0])
    pointer, width = typesetter.wording.say("puzzle.puzzle_page", page=888), typesetter.fonts.width
    caption = width(f"{entries[-1].number}   ", style.small, BOLD) + width(pointer, style.smallest)
    columns = _columns(max(caption, tight.frame.width), frame.width)
    column = (frame.width + _GAP) / columns - _GAP
    # Only spare width is spent, and only where it costs no row, even under a title.
    rows = max(1, int((frame.height + _GAP) / (head + tight.frame.height + _GAP)))
    height = (frame.height - _TITLE * style.body + _GAP) / rows - _GAP - head
    plan = fit(shape, Frame(column, height), tight.cell, _STRETCH * tight.cell) or tight
    return Card(entries[0], plan, 0, 0, max(caption, plan.frame.width), head + plan.frame.height)
