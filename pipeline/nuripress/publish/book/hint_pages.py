"""A book's hints, in as many columns as their pictures allow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby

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

    def shortened(self) -> Iterator["HintRun"]:
        """The same hints in runs of a bounded length, each of which starts a page."""
        cards = list(self.cards.items())
        for start in range(0, len(cards), LONGEST_RUN):
            yield replace(self, cards=dict(cards[start : start + LONGEST_RUN]))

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


def drawn_runs(
    typesetter: Typesetter, hints: Hints, sections: Sequence[Sequence[int]], frame: Frame
) -> Iterator[HintRun]:
    """A section whose pictures need wider columns than the last starts a page."""

    def columns_of(numbers: Sequence[int]) -> Columns:
        moments = [hint for number in numbers for hint in hints[number]]
        # A chain of steps is best read beside its picture. So is large print, which beneath
        # its picture would take over half of a column, and leave the rest empty.
        is_wide = typesetter.style.large_print or any(moment.step.chain for moment in moments)
        ems = _CHAIN_COLUMN if is_wide else NARROWEST_COLUMN
        return Columns.most(typesetter, frame, ems, moments)

    # Two to a page, even where large text runs on below its picture.
    share = 0.37 if typesetter.style.large_print else PICTURE_SHARE
    hinted = ([number for number in section if number in hints] for section in sections)
    for columns, alike in groupby(filter(None, hinted), columns_of):
        cards = {
            number: [columns.card(hint, _CELL, share) for hint in hints[number]]
            for section in alike
            for number in section
        }
        yield HintRun(columns, cards)


def plain_run(typesetter: Typesetter, hints: Hints, frame: Frame) -> HintRun:
    """Without pictures, for a book that has no room for them."""
    cards = {
        number: [plain_card(typesetter.wording, hint) for hint in own]
        for number, own in hints.items()
    }
    return HintRun(Columns.most(typesetter, frame), cards)


def how_to_read(wording: Wording, hints: Hints, drawn: bool) -> list[str]:
    """The paragraphs on the page that opens the hints."""
    if not drawn:
        return [wording.say("book.plain_hints_note")]
    return [wording.say("book.hints_note"), *picture_keys(wording, chain(*hints.values()))]
