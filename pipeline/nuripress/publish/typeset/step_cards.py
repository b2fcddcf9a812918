"""A step as it is printed: its picture, and its reason in lines that are numbered to match."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_high
from typing import Self

from nuripress.kinds.operations.moments import Moment
from nuripress.phrase import Joined, Phrase, cells_named
from nuripress.publish.shared.lessons import technique_title
from nuripress.publish.typeset.step_pictures import StepPicture, route_links
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Deduction
from nuripress.wording.lines import Wording, english

GUTTER = 20.0
PICTURE_SHARE = 0.42
"""Of the page's height, for a picture with its text beside it."""
_NARROWEST_TEXT, NARROWEST_COLUMN = 13, 14
"""In ems."""
_NARROWEST_PICTURE = 13
"""In units of the smallest type: seven cells and their numbers."""


@dataclass(frozen=True)
class Columns:
    """A page's frame, shared among so many columns of cards."""

    typesetter: Typesetter
    frame: Frame
    count: int = 1

    @classmethod
    def most(
        cls,
        typesetter: Typesetter,
        frame: Frame,
        ems: float = NARROWEST_COLUMN,
        moments: Sequence[Moment] = (),
    ) -> Self:
        """As many of at least `ems` as leave out no part of a picture of one of `moments`."""
        most = int((frame.width + GUTTER) / (ems * _text_size(typesetter) + GUTTER))
        pictures = [StepPicture(typesetter, moment) for moment in moments]
        choices = (cls(typesetter, frame, count) for count in range(most, 1, -1))
        fitting = (each for each in choices if all(picture.fits(each.room) for picture in pictures))
        return next(fitting, cls(typesetter, frame))

    @property
    def room(self) -> Frame:
        """What one picture may take."""
        return Frame((self.frame.width + GUTTER) / self.count - GUTTER, 0.62 * self.frame.height)

    @property
    def _beside_text(self) -> float:
        return self.room.width - (_NARROWEST_TEXT + 1.2) * _text_size(self.typesetter)

    def card(self, moment: Moment, cell: float, share: float = PICTURE_SHARE) -> Data:
        """The picture is kept small enough for text to go beside it, if that hides none of it."""
        wording, picture = self.typesetter.wording, StepPicture(self.typesetter, moment)
        small = Frame(self._beside_text, share * self.frame.height)
        is_wide_enough = small.width >= _NARROWEST_PICTURE * self.typesetter.style.smallest
        is_small = is_wide_enough and picture.fits(small, picture.easy_cell)
        figure = picture.figure(small if is_small else self.room, cell)
        card = plain_card(wording, moment) | {"figure": figure}
        if route_links(moment):
            card["note"] = wording.say("book.route_key")
        return card

    def run(self, cards: list[Data]) -> Data:
        """The cards. One whose text can go beside its picture gets the `indent` of that text."""
        size, widest = _text_size(self.typesetter), self._beside_text
        widths = [card["figure"]["plan"]["width"] if card["figure"] else math.inf for card in cards]
        usual = median_high(widths or [0])

        def indent(card: Data, width: float) -> float:
            # A chain of steps would run on and on in the narrowest column.
            room = widest - (3 * size if len(card["lines"]) > 2 else 0)
            # Columns in which only the odd card had its text beside it would look ragged.
            if width > room or (self.count > 1 and usual > widest):
                return 0
            return float(max(width, min(usual, room)) + 1.2 * size)

        def placed(card: Data, start: float) -> Data:
            # Rough, and on the high side: Typst would take as long to measure a card as to set it.
            to_a_line = (self.room.width - start) / (0.6 * size)
            texts = [card["title"], card["note"], *(line["text"] for line in card["lines"])]
            text = 1.35 * size * sum(1 + len(each) / to_a_line for each in texts)
            picture = card["figure"]["plan"]["height"] if card["figure"] else 0
            height = 2 * size + (max(picture, text) if start else picture + text)
            is_tall = height > self.frame.height
            return (
                placed(card, 0) if is_tall and start else card | {"indent": start, "tall": is_tall}
            )

        cards = [
            placed(card, indent(card, width)) for card, width in zip(cards, widths, strict=True)
        ]
        return {"columns": self.count, "gutter": GUTTER, "size": size, "cards": cards}


def _text_size(typesetter: Typesetter) -> float:
    return max(typesetter.style.smallest, 0.9 * typesetter.style.body)


def picture_keys(wording: Wording, moments: Iterable[Moment]) -> list[str]:
    """How to read the pictures of these steps."""
    supposes = any(moment.step.contradiction for moment in moments)
    return [wording.say(f"book.{key}") for key in ("picture_key", *["supposition_key"] * supposes)]


def plain_card(wording: Wording, moment: Moment) -> Data:
    words = Joined(matched_words(moment), ", ")
    return {
        "figure": None,
        "title": technique_title(wording, moment.step.technique),
        "lines": reason_lines(wording, moment.puzzle.kind, moment.step),
        "head": None,
        "note": wording.say("book.words_matched", words=words) if words.values else "",
    }


def matched_words(moment: Moment) -> tuple[Phrase, ...]:
    """Each word that has its given letter, with the place of that."""
    return tuple(
        Phrase("book.word_at", {"word": word, "row": row + 1, "column": column + 1})
        for (row, column), word in sorted(moment.words.items())
    )


def reason_lines(wording: Wording, kind: str, step: Deduction) -> list[Data]:
    """One line, or for a supposition a line for each number in its picture, and then its end."""
    whole = wording.sentence(kind, step)
    story = step.sentence and step.sentence.names.get("story")
    if not step.contradiction or not isinstance(story, Joined):
        return [{"number": None, "text": f"{whole} {_outcome(wording, step)}".strip()}]
    for words in (wording, english()):
        *links, flaw = map(words.render, story.values)
        opening, found, conclusion = whole.partition(story.separator.join([*links, flaw]))
        if found and len(links) == len(step.chain):
            numbered = enumerate([opening.strip(), *links], 1)
            end = {"number": None, "text": flaw + conclusion}
            return [*({"number": number, "text": text} for number, text in numbered), end]
    return [{"number": None, "text": whole}]  # The user's own sentence tells it another way.


def _outcome(wording: Wording, step: Deduction) -> str:
    """The first cell that a step decides, if its sentence names none of them."""
    cells = step.paint or step.white
    if not cells or cells_named(step.sentence) & {cell[:2] for cell in step.paint + step.white}:
        return ""
    place = dict(zip(("row", "column", "grid"), (at + 1 for at in cells[0]), strict=False))
    cell = wording.say("book.cell_in_grid" if "grid" in place else "book.cell", **place)
    return wording.say("book.hint_paint" if step.paint else "book.hint_white", cell=cell)
