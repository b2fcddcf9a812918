"""Pages of one, two, four or six puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from nuripress.publish.typeset.cards import (
    FOOT_LINE,
    QR_MARGIN,
    QR_MODULE,
    Card,
    Numbered,
    Page,
    TooLargeError,
    foot_start,
    head_height,
    qr_rows,
)
from nuripress.publish.typeset.figures import puzzle_shape
from nuripress.publish.typeset.fitting import FigurePlan, FigureShape, fit
from nuripress.publish.typeset.fonts import BOLD
from nuripress.publish.typeset.style import SMALLEST_CELL, Frame
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Record

ARRAYS = {6: ((2, 3), (3, 2)), 4: ((2, 2),), 2: ((1, 2), (2, 1)), 1: ((1, 1),)}
"""For each number to a page, the columns and rows that they may stand in."""

_GAP = 20.0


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


def puzzle_pages(
    typesetter: Typesetter,
    entries: Sequence[Numbered],
    frame: Frame,
    per_page: int | None = None,
    *,
    answer_line: bool = False,
    hint_line: bool = False,
    qr: bool = False,
) -> list[Page]:
    """`entries` in order, `per_page` to a page, or fewer where their cells would be too small.

    Without `per_page`, a page takes as many as keep cells of a comfortable size.
    """
    setter = _Setter(typesetter, entries, frame, per_page, answer_line, hint_line, qr)
    pages: list[Page] = []
    done = 0
    while done < len(entries):
        pages.append(setter.page(entries[done : done + max(ARRAYS)]))
        done += len(pages[-1].cards)
    return pages


@dataclass
class _Setter:
    typesetter: Typesetter
    entries: Sequence[Numbered]
    frame: Frame
    per_page: int | None
    answer_line: bool
    hint_line: bool
    qr: bool

    def __post_init__(self) -> None:
        self.head = head_height(self.typesetter.style, False)
        self.wants = {sort: self._wants(alike) for sort, alike in by_sort(self.entries).items()}

    def page(self, waiting: Sequence[Numbered]) -> Page:
        """A page with as many of `waiting` as it should take."""
        for count, arrays in ARRAYS.items():
            if count <= (self.per_page or count):
                pages = [page for array in arrays if (page := self._try(waiting[:count], *array))]
                if pages:
                    return max(pages, key=_merit)
        raise TooLargeError(waiting[0].record.puzzle)

    def _wants(self, entries: Sequence[Numbered]) -> _Wants:
        typesetter, style = self.typesetter, self.typesetter.style
        records = [entry.record for entry in entries]
        shape = puzzle_shape(typesetter, [record.puzzle for record in records])
        modules = max(len(qr_rows(record.puzzle)) for record in records) if self.qr else 0
        code = modules * QR_MODULE + QR_MARGIN if modules else 0
        levels = {typesetter.wording.level(record.difficulty) for record in records}
        head = (
            typesetter.fonts.width(f"{entries[-1].number} ", style.number, BOLD)
            + max(typesetter.fonts.width(level, style.small) for level in levels)
            + 4.6 * style.small
        )
        keys = ("answer_page", "hints_page") if self.hint_line else ("answer_page",)
        pointers = [typesetter.wording.say(f"puzzle.{key}", page=888) for key in keys]
        widths = [typesetter.fonts.width(pointer, style.small) for pointer in pointers]
        width = max(head, code + max(widths))
        narrowest = min(shape.columns, shape.rows) * max(SMALLEST_CELL, shape.legible)
        credit_width = max(width, narrowest) - code
        wide_foot = sum(widths) + 1.5 * style.small <= credit_width
        lines = self.answer_line + (self.hint_line and not wide_foot)
        lines += max(len(self._credit(each, credit_width)) for each in records)
        text = foot_start(style) + (lines * FOOT_LINE - 0.35) * style.small if lines else 0
        return _Wants(shape, width, max(code, text), credit_width, wide_foot)

    def _credit(self, record: Record, room: float) -> list[str]:
        say, style = self.typesetter.wording.say, self.typesetter.style
        author = record.author and say("puzzle.credit", author=record.author)
        credit = " · ".join(filter(None, (record.title, author)))
        return self.typesetter.fonts.wrapped(credit, style.small, room)

    def _try(self, entries: Sequence[Numbered], columns: int, rows: int) -> Page | None:
        page = Page(self.frame.width, answers=False)
        height = self.frame.height
        for kind in dict.fromkeys(entry.record.puzzle.kind for entry in entries):
            if key := self.typesetter.needs(kind, self.frame.width).key_height:
                page.keys.append((kind, height - key))
                height -= key + 0.7 * _GAP
        slot = Frame(_share(self.frame.width, columns), _share(height, rows))
        for index, entry in enumerate(entries):
            x, y = index % columns * (slot.width + _GAP), index // columns * (slot.height + _GAP)
            wants = self.wants[sort_of(entry)]
            plan = self._plan(wants, slot, alone=columns * rows == 1)
            if plan is None:
                return None
            page.cards.append(self._card(entry, wants, plan, slot, x, y))
        # A key belongs with its puzzles, not at the foot of a half-empty page.
        lift = max(0, height - max(card.y + card.height for card in page.cards) - _GAP)
        page.keys = [(kind, y - lift) for kind, y in page.keys]
        return page

    def _plan(self, wants: _Wants, slot: Frame, alone: bool) -> FigurePlan | None:
        if wants.width > slot.width:
            return None
        style = self.typesetter.style
        room = Frame(slot.width, slot.height - self.head - wants.foot)
        forced = alone or self.per_page is not None
        least = SMALLEST_CELL if forced else style.good_cell
        return fit(wants.shape, room, least, style.largest_cell, turn=forced)

    def _card(
        self, entry: Numbered, wants: _Wants, plan: FigurePlan, slot: Frame, x: float, y: float
    ) -> Card:
        width = max(wants.width, plan.frame.width)
        height = self.head + plan.frame.height + wants.foot
        # A little above the middle, where the eye takes the middle to be.
        x, y = x + (slot.width - width) / 2, y + 0.42 * (slot.height - height)
        credit = self._credit(entry.record, wants.credit_width)
        return Card(entry, plan, x, y, width, height, credit, self.qr, wants.wide_foot)


def _share(length: float, parts: int) -> float:
    return (length - (parts - 1) * _GAP) / parts


def _merit(page: Page) -> tuple[bool, float]:
    plans = [card.plan for card in page.cards]
    return not any(plan.turned for plan in plans), min(plan.cell for plan in plans)
