"""A book's hints, in as many columns as their pictures allow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice

from nuripress.kinds.operations.moments import Moment
from nuripress.publish.book.chapters import Chapter
from nuripress.publish.book.hints import Hints
from nuripress.publish.typeset.cards import Spot, target
from nuripress.publish.typeset.step_cards import (
    NARROWEST_COLUMN,
    PICTURE_SHARE,
    Columns,
    picture_keys,
    plain_card,
)
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.wording.lines import Wording

_CELL = 13.0
LONGEST_RUN = 150
"""Puzzles. Typst's time grows much faster than the length of one run of columns."""
_CHAIN_COLUMN = 28
"""In ems."""


@dataclass(frozen=True)
class HintRun:
    """Hints that flow over pages with the same columns."""

    columns: Columns
    cards: Mapping[int, Sequence[Data]]
    """By the number of their puzzle."""
    notes: Sequence[str] = ()
    """How to read them, where no divider has said so."""

    def data(self, puzzles: Mapping[int, Spot], typesetter: Typesetter) -> Data:
        """Each hint under its puzzle's number and page."""
        say = typesetter.wording.say

        def head(number: int, hint: int, hints: int) -> Data:
            return {
                "number": str(number),
                "label": say("book.hint_of", hint=hint, hints=hints) if hints > 1 else "",
                "aside": say("puzzle.puzzle_page", page=puzzles[number].page),
                "link": target(typesetter, puzzles[number]),
                "measured": hint == 1,
            }

        cards = [
            card | {"head": head(number, hint, len(own))}
            for number, own in self.cards.items()
            for hint, card in enumerate(own, 1)
        ]
        opening = {"title": say("book.hints"), "notes": self.notes}
        return {"sort": "hints", **opening, **self.columns.run(cards)}


def hint_runs(
    typesetter: Typesetter, hints: Hints, chapters: Sequence[Chapter], frame: Frame, drawn: bool
) -> Iterator[HintRun]:
    """Each starts a page: for length, or for a section whose pictures need other columns.

    A book that has no room for pictures has its hints without.
    """

    def columns_of(numbers: Sequence[int]) -> Columns:
        moments = [hint for number in numbers for hint in hints[number] if drawn]
        # A chain of steps is best read beside its picture. So is large print, which beneath
        # its picture would take over half of a column, and leave the rest empty.
        is_wide = any(typesetter.style.large_print or moment.step.chain for moment in moments)
        ems = _CHAIN_COLUMN if is_wide else NARROWEST_COLUMN
        return Columns.most(typesetter, frame, ems, moments)

    # Two to a page, even where large text runs on below its picture.
    share = 0.37 if typesetter.style.large_print else PICTURE_SHARE

    def card(hint: Moment, columns: Columns) -> Data:
        return columns.card(hint, _CELL, share) if drawn else plain_card(typesetter.wording, hint)

    hinted = ([each.number for each in one.entries if each.number in hints] for one in chapters)
    for columns, alike in groupby(filter(None, hinted), columns_of):
        numbers = chain(*alike)
        while run := list(islice(numbers, LONGEST_RUN)):
            yield HintRun(columns, {n: [card(hint, columns) for hint in hints[n]] for n in run})


def how_to_read(wording: Wording, hints: Hints, drawn: bool) -> list[str]:
    """The paragraphs on the page that opens the hints."""
    if not drawn:
        return [wording.say("book.plain_hints_note")]
    return [wording.say("book.hints_note"), *picture_keys(wording, chain(*hints.values()))]
