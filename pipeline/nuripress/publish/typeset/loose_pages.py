"""Pages for an office printer: a heading and the rules over the puzzles, and small print below."""

import itertools
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from nuripress.publish.typeset.answer_pages import SMALLEST_ANSWER_CELL, answer_pages
from nuripress.publish.typeset.cards import Numbered, Page, TooLargeError, page_data
from nuripress.publish.typeset.lessons import example_figures
from nuripress.publish.typeset.puzzle_pages import PuzzlePages
from nuripress.publish.typeset.style import MM, PAPERS, Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter

MARGIN = 14 * MM
_NARROW_MARGIN = 10 * MM
_ANSWER_CELL, _LARGEST_ANSWER_CELL = 5 * MM, 10 * MM
_EXAMPLE_FAVOUR = 1.15
"""An example is worth cells this much smaller."""


@dataclass(frozen=True)
class Leaf:
    """One page for the template, and the entries on it."""

    data: Data
    entries: Sequence[Numbered] = ()


@dataclass(frozen=True)
class LoosePages:
    """What all the pages of one handout share."""

    typesetter: Typesetter
    paper: str
    title: str
    subtitle: str = ""
    small_print: str = ""
    numbered: bool = True
    for_pupils: bool = False
    """Puzzle pages have a solved example, and lines for a name and the date."""
    scale: float = 1
    """How many times as wide and as high as the paper a page is."""
    _heights: dict[str, float] = field(default_factory=dict, init=False, repr=False)
    """Of each head that has been measured. A class's sheets share theirs."""

    def enlarging(
        self,
        lay_out: Callable[["LoosePages", Sequence[Numbered]], list[Leaf]],
        entries: Sequence[Numbered],
    ) -> list[Leaf]:
        """What `lay_out` gives, with a larger page for each grid that the paper cannot hold."""
        try:
            return lay_out(self, entries) if entries else []
        except TooLargeError as error:
            place = [entry.record.puzzle for entry in entries].index(error.puzzle)
        larger = replace(self, scale=self.scale * 2**0.5)  # As from A4 to A3.
        return [
            *self.enlarging(lay_out, entries[:place]),
            *larger.enlarging(lay_out, [entries[place]]),
            *self.enlarging(lay_out, entries[place + 1 :]),
        ]

    def puzzles(self, entries: Sequence[Numbered], per_page: int | None = None) -> list[Leaf]:
        """Pages of puzzles, each page of one kind and under its rules."""
        runs = itertools.groupby(entries, lambda entry: entry.record.puzzle.kind)
        return [leaf for kind, run in runs for leaf in self._of_kind(kind, list(run), per_page)]

    def pupils_sheet(self, entries: Sequence[Numbered], per_page: int | None) -> list[Leaf]:
        """The `puzzles` of one pupil, whose name is on each page."""
        name = {"pupil": entries[0].pupil}
        return [
            replace(leaf, data=leaf.data | {"head": leaf.data["head"] | name})
            for leaf in self.puzzles(entries, per_page)
        ]

    def answers(self, entries: Sequence[Numbered], title: str | None = None) -> list[Leaf]:
        """Pages of answers, under `title` or one that says so."""
        if not entries:  # As on a page of rules alone.
            return []
        head = self._head(title or self.typesetter.wording.say("sheet.answers", title=self.title))
        top, frame = self._room(head)
        least = SMALLEST_ANSWER_CELL if entries[0].pupil else _ANSWER_CELL
        pages = answer_pages(self.typesetter, [("", entries)], frame, least, _LARGEST_ANSWER_CELL)
        return [self._leaf(head, top, page) for page in pages]

    def pdf(self, leaves: Sequence[Leaf]) -> bytes:
        """The document that holds `leaves`."""
        pages = [leaf.data for leaf in leaves]
        return self.typesetter.render("sheet.typ", self._page | {"pages": pages})

    def _of_kind(self, kind: str, entries: Sequence[Numbered], per_page: int | None) -> list[Leaf]:
        """A large grid takes the example's room, and then sends the rules to a page before it."""
        brief, full = (self._puzzle_head(kind, entries, each) for each in (False, self.for_pupils))
        try:
            without = self._under(brief, entries, per_page)
        except TooLargeError:
            top, pages = self._under(full | {"lessons": []}, entries, per_page)
            rules = Leaf(self._page | {"head": full, "body": None, "foot": self._foot})
            return [rules, *(self._leaf(full | {"lessons": []}, top, page) for page in pages)]
        head, (top, pages) = brief, without
        with suppress(TooLargeError):
            under_full = self._under(full, entries, per_page)
            if self._can_spare(under_full[1], pages, entries):
                head, (top, pages) = full, under_full
        return [self._leaf(head, top, page) for page in pages]

    def _can_spare(
        self, pages: list[Page], without: list[Page], entries: Sequence[Numbered]
    ) -> bool:
        """Whether an example leaves room to write, and costs no pupil a page."""
        cell, larger = (
            min(card.plan.cell for page in each for card in page.cards) for each in (pages, without)
        )
        roomy = (12 if self.typesetter.style.large_print else 8) * MM
        is_roomy = cell >= min(roomy, larger / _EXAMPLE_FAVOUR)
        return is_roomy and not (entries[0].pupil and len(pages) > len(without))

    def _under(
        self, head: Data, entries: Sequence[Numbered], per_page: int | None
    ) -> tuple[float, list[Page]]:
        top, frame = self._room(head)
        if per_page is None and len(entries) <= 2:
            per_page = len(entries)
        return top, list(PuzzlePages(self.typesetter, entries, frame, per_page))

    def _head(self, title: str) -> Data:
        return {"title": title, "subtitle": self.subtitle, "blanks": None, "lessons": []}

    def _puzzle_head(self, kind: str, entries: Sequence[Numbered], with_example: bool) -> Data:
        wording, frame = self.typesetter.wording, self._frame
        side = min(70, 0.16 * frame.width)
        lesson = {
            "title": None if wording.kind(kind) == self.title else wording.kind(kind),
            "rules": wording.rules(kind, (entry.record.puzzle for entry in entries)),
            "example": example_figures(self.typesetter, kind, frame, side) if with_example else [],
        }
        blanks = [wording.say("sheet.name"), wording.say("sheet.date")] if self.for_pupils else None
        return self._head(self.title) | {"blanks": blanks, "lessons": [lesson]}

    @cached_property
    def _page(self) -> Data:
        width, height = (self.scale * side for side in PAPERS[self.paper])
        margin = _NARROW_MARGIN if self.paper == "a5" else MARGIN
        return {"title": self.title, "width": width, "height": height, "margin": margin}

    @property
    def _frame(self) -> Frame:
        return Frame(*(self._page[side] - 2 * self._page["margin"] for side in ("width", "height")))

    @property
    def _foot(self) -> list[str]:
        size = self.typesetter.style.small
        return self.typesetter.fonts.wrapped(self.small_print, size, self._frame.width)

    def _room(self, head: Data) -> tuple[float, Frame]:
        """Where the room under `head` starts, and its size."""
        if (key := json.dumps(head)) not in self._heights:
            data = self._page | {"pages": [], "measure": [head]}
            (self._heights[key],) = self.typesetter.measure("sheet.typ", data)
        height, lines = self._heights[key], len(self._foot)
        top, foot = height + 24, (1.45 * lines + 1.4) * self.typesetter.style.small if lines else 0
        return top, Frame(self._frame.width, self._frame.height - top - foot)

    def _leaf(self, head: Data, top: float, page: Page) -> Leaf:
        body = page_data(self.typesetter, page, {}, self.numbered)
        data = self._page | {"head": head, "top": top, "body": body, "foot": self._foot}
        return Leaf(data, [card.entry for card in page.cards])
