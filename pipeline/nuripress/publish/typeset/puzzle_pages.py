"""Pages of one, two, four or six puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from nuripress.publish.typeset.cards import FOOT_LINE, Card, Numbered, Page, TooLargeError, qr_room
from nuripress.publish.typeset.figures import puzzle_shape
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.fonts import BOLD
from nuripress.publish.typeset.style import SMALLEST_CELL, Frame
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Record

ARRAYS = {6: ((2, 3), (3, 2)), 4: ((2, 2),), 2: ((1, 2), (2, 1)), 1: ((1, 1),)}
"""For each number to a page, the columns and rows that they may stand in."""

_GAP = 20.0
_GUTTERS = (0.09, 0.075, 0)
"""Shares of the page's width. Columns stand as far apart as their cells allow."""
_ROW_GAP = 0.06
"""The most of the page's height that lies between two rows."""
# A little above the middle, where the eye takes the middle to be.
_MIDDLE = 0.42


def sort_of(entry: Numbered) -> tuple[str, int, int]:
    """Puzzles of one sort are all drawn at one size, so that their pages match."""
    return entry.record.puzzle.kind, entry.record.puzzle.width, entry.record.puzzle.height


def by_sort(entries: Sequence[Numbered]) -> dict[tuple[str, int, int], list[Numbered]]:
    return {sort: list(alike) for sort, alike in groupby(sorted(entries, key=sort_of), sort_of)}


@dataclass(frozen=True)
class _Wants:
    """What every card of one sort is given room for."""

    shape: FigureShape
    width: float
    foot: float
    credit_width: float
    wide_foot: bool
    beside: float
    least_height: float


@dataclass
class PuzzlePages:
    """`entries` in order, `per_page` to a page, or fewer where their cells would be too small.

    Without `per_page`, a page takes as many as keep cells of a comfortable size.
    """

    typesetter: Typesetter
    entries: Sequence[Numbered]
    frame: Frame
    per_page: int | None = None
    answer_line: bool = False
    hint_line: bool = False
    qr: bool = False

    def __post_init__(self) -> None:
        self.head = self.typesetter.style.head_height(False)
        self.wants = {
            sort: [
                self._wants(alike, beside) for beside in ((False, True) if self.qr else (False,))
            ]
            for sort, alike in by_sort(self.entries).items()
        }

    def __iter__(self) -> Iterator[Page]:
        done = 0
        while done < len(self.entries):
            yield (page := self._page(self.entries[done : done + max(ARRAYS)]))
            done += len(page.cards)

    def _page(self, waiting: Sequence[Numbered]) -> Page:
        """A page with as many of `waiting` as it should take."""
        for count, arrays in ARRAYS.items():
            if count <= (self.per_page or count):
                pages = [page for array in arrays if (page := self._set(waiting[:count], *array))]
                if pages:
                    return max(pages, key=_merit)
        raise TooLargeError(waiting[0].record.puzzle)

    def _wants(self, entries: Sequence[Numbered], qr_beside: bool) -> _Wants:
        typesetter, style = self.typesetter, self.typesetter.style
        records = [entry.record for entry in entries]
        puzzles, nothing = [record.puzzle for record in records], Frame(0, 0)
        shape = puzzle_shape(typesetter, puzzles)
        qr = qr_room(typesetter, puzzles, qr_beside) if self.qr else nothing
        beside, beneath = (qr, nothing) if qr_beside else (nothing, qr)
        levels = {typesetter.wording.level(record.difficulty) for record in records}
        head = (
            typesetter.fonts.width(f"{entries[-1].number} ", style.number, BOLD)
            + max(typesetter.fonts.width(level, style.small) for level in levels)
            + 4.6 * style.small
        )
        keys = ("answer_page", "hints_page") if self.hint_line else ("answer_page",)
        pointers = [typesetter.wording.say(f"puzzle.{key}", page=888) for key in keys]
        widths = [typesetter.fonts.width(pointer, style.small) for pointer in pointers]
        width = max(head, beneath.width + max(widths))
        narrowest = min(shape.columns, shape.rows) * max(SMALLEST_CELL, shape.legible)
        credit_width = max(width, narrowest) - beneath.width
        wide_foot = sum(widths) + 1.5 * style.small <= credit_width
        lines = self.answer_line + (self.hint_line and not wide_foot)
        lines += max(len(self._credit(each, credit_width)) for each in records)
        text = style.foot_start + (lines * FOOT_LINE - 0.35) * style.small if lines else 0
        foot = max(beneath.height, text)
        return _Wants(shape, width, foot, credit_width, wide_foot, beside.width, beside.height)

    def _credit(self, record: Record, room: float) -> list[str]:
        say, style = self.typesetter.wording.say, self.typesetter.style
        author = record.author and say("puzzle.credit", author=record.author)
        credit = " · ".join(filter(None, (record.title, author)))
        return self.typesetter.fonts.wrapped(credit, style.small, room)

    def _set(self, entries: Sequence[Numbered], columns: int, rows: int) -> Page | None:
        page = Page(self.frame.width, answers=False)
        height = self.frame.height
        for kind in dict.fromkeys(entry.record.puzzle.kind for entry in entries):
            if key := self.typesetter.needs(kind, self.frame.width)["key_height"]:
                page.keys.append((kind, height - key))
                height -= key + 0.7 * _GAP
        for share in _GUTTERS:
            gutter = max(_GAP, share * self.frame.width)
            slot = Frame(_share(self.frame.width, columns, gutter), _share(height, rows, _GAP))
            tried = (self._card(entry, slot, alone=columns * rows == 1) for entry in entries)
            if len(cards := list(filter(None, tried))) == len(entries):
                break
        else:
            return None
        tallest = max(card.height for card in cards)
        step = min(slot.height + _GAP, tallest + max(_GAP, _ROW_GAP * self.frame.height))
        top = _MIDDLE * (height - (rows - 1) * step - tallest)
        for index, card in enumerate(cards):
            x = index % columns * (slot.width + gutter) + (slot.width - card.width) / 2
            page.cards.append(replace(card, x=x, y=top + index // columns * step))
        # A key belongs with its puzzles, not at the foot of a half-empty page.
        lift = max(0, height - max(card.y + card.height for card in page.cards) - _GAP)
        page.keys = [(kind, y - lift) for kind, y in page.keys]
        return page

    def _card(self, entry: Numbered, slot: Frame, alone: bool) -> Card | None:
        """With its QR code wherever that leaves the larger cells."""
        choices = self.wants[sort_of(entry)]
        found = [(plan, wants) for wants in choices if (plan := self._plan(wants, slot, alone))]
        if not found:
            return None
        plan, wants = max(found, key=lambda pair: (not pair[0].turned, pair[0].cell))
        width = max(wants.width, plan.frame.width) + wants.beside
        height = self.head + plan.frame.height + wants.foot
        credit = self._credit(entry.record, wants.credit_width)
        return Card(
            entry, plan, 0, 0, width, height, credit, self.qr, wants.wide_foot, wants.beside
        )

    def _plan(self, wants: _Wants, slot: Frame, alone: bool) -> FigurePlan | None:
        style = self.typesetter.style
        room = Frame(slot.width - wants.beside, slot.height - self.head - wants.foot)
        if wants.width > room.width:
            return None
        forced = alone or self.per_page is not None
        least = SMALLEST_CELL if forced else style.good_cell
        plan = fit(wants.shape, room, least, style.largest_cell, turn=forced)
        return plan if plan and plan.frame.height >= wants.least_height else None


def _share(length: float, parts: int, gap: float) -> float:
    return (length - (parts - 1) * gap) / parts


def _merit(page: Page) -> tuple[bool, float]:
    plans = [card.plan for card in page.cards]
    return not any(plan.turned for plan in plans), min(plan.cell for plan in plans)
