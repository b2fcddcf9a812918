"""Cards: a puzzle or an answer with its number and small print, placed on a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

from nuripress.errors import InputError
from nuripress.kinds.operations.files import link
from nuripress.publish.typeset.figures import answer_figure, puzzle_figure
from nuripress.publish.typeset.fitting import FigurePlan
from nuripress.publish.typeset.fonts import BOLD
from nuripress.publish.typeset.style import MM, Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import PAINTED, WHITE, Puzzle, Record

QR_MODULE = 0.5 * MM
QR_MARGIN = 5 * QR_MODULE
QR_BESIDE = 12.0
FOOT_LINE = 1.35


class TooLargeError(InputError):
    """A puzzle cannot be set legibly even on a page of its own."""

    def __init__(self, puzzle: Puzzle) -> None:
        size = f"{puzzle.width}x{puzzle.height}"
        super().__init__(f"a {size} {puzzle.kind} does not fit the page with cells large enough")
        self.puzzle = puzzle


@dataclass(frozen=True)
class Numbered:
    """A record under the number that is printed with it."""

    number: int
    record: Record
    pupil: str = ""
    """Whose sheet it is on, which its answer says."""


@dataclass(frozen=True)
class Spot:
    """A place in a book."""

    page: int
    y: float = 0
    hints: int = 0
    """How many hints of one puzzle begin there."""


@dataclass(frozen=True)
class Card:
    """An entry's place on its page. `credit` is already broken into lines."""

    entry: Numbered
    plan: FigurePlan
    x: float
    y: float
    width: float
    height: float
    credit: Sequence[str] = ()
    qr: bool = False
    wide_foot: bool = False
    """Its pointers to other pages share a line."""
    beside: float = 0
    """The part of its width that a QR code takes, unless that goes beneath the figure."""


@dataclass
class Page:
    """Cards, with the titles between them and the keys beneath them, each at its height."""

    width: float
    answers: bool
    cards: list[Card] = field(default_factory=list)
    titles: list[tuple[str, float]] = field(default_factory=list)
    keys: list[tuple[str, float]] = field(default_factory=list)


@lru_cache(maxsize=4096)
def qr_rows(puzzle: Puzzle) -> tuple[str, ...]:
    """The QR code of a puzzle's link, or no rows if it has no link."""
    if (address := link(puzzle)) is None:
        return ()
    import segno  # Few books have codes, and all would wait for it.

    try:
        code = segno.make_qr(address, error="l")
    except segno.DataOverflowError:
        raise TooLargeError(puzzle) from None
    return tuple("".join(PAINTED if dark else WHITE for dark in row) for row in code.matrix)


def qr_frame(typesetter: Typesetter, modules: int) -> Frame:
    """The room for a QR code of so many modules a side, and for its caption."""
    size, side = typesetter.style.smallest, modules * QR_MODULE
    caption = typesetter.fonts.width(typesetter.wording.say("puzzle.play_online"), size)
    return Frame(max(side, caption), side + QR_MARGIN + 0.75 * size)


def qr_room(typesetter: Typesetter, puzzles: Sequence[Puzzle], beside: bool) -> Frame:
    """The room for the code of any of `puzzles`, with its margins: beside a figure, or beneath."""
    if not (modules := max((len(qr_rows(puzzle)) for puzzle in puzzles), default=0)):
        return Frame(0, 0)
    qr = qr_frame(typesetter, modules)
    if beside:
        return Frame(qr.width + QR_BESIDE, qr.height)
    return Frame(qr.width + QR_MARGIN, qr.height + QR_MARGIN)


def page_data(
    typesetter: Typesetter,
    page: Page,
    others: Mapping[int, Spot],
    numbered: bool = True,
    hints: Mapping[int, Spot] | None = None,
) -> Data:
    """A page for the templates. `others` says where the other half of each entry is printed."""
    fill = _answer_data if page.answers else partial(_puzzle_data, hints=hints or {})
    cards = [
        _card_data(typesetter, card, page.answers, numbered)
        | fill(typesetter, card, others.get(card.entry.number))
        for card in page.cards
    ]
    titles = [
        {"text": text, "y": y, "bookmark": text if typesetter.style.screen else None}
        for text, y in page.titles
    ]
    return {
        "width": page.width,
        "answers": page.answers,
        "cards": cards,
        "titles": titles,
        "keys": page.keys,
    }


def target(typesetter: Typesetter, spot: Spot | None) -> Data | None:
    """Where a link leads. Paper has no links."""
    return {"page": spot.page, "y": spot.y} if spot and typesetter.style.screen else None


def _card_data(typesetter: Typesetter, card: Card, answers: bool, numbered: bool) -> Data:
    style = typesetter.style
    head = style.head_height(answers)
    return {
        "x": card.x,
        "y": card.y,
        "width": card.width - card.beside,
        "height": card.height,
        "head": head,
        "baseline": head - (0.25 * style.small + 2.5 if answers else 0.45 * style.number),
        "number": str(card.entry.number) if numbered else "",
        "number_size": style.small if answers else style.number,
        "size": style.smallest if answers else style.small,
        "aside": "",
        "aside_link": None,
        "rank": None,
        "foot": [],
        "qr": None,
        "bookmark": None,
    }


def _answer_data(typesetter: Typesetter, card: Card, puzzle_spot: Spot | None) -> Data:
    record = card.entry.record
    if record.answer is None:
        raise InputError(f"puzzle {card.entry.number} has no answer to print.")
    style, fonts = typesetter.style, typesetter.fonts
    if puzzle_spot:
        aside = typesetter.wording.say("puzzle.puzzle_page", page=puzzle_spot.page)
    else:
        room = card.width - fonts.width(f"{card.entry.number}  ", style.small, BOLD)
        aside = fonts.shortened(card.entry.pupil, style.smallest, max(room, style.smallest))
    return {
        "figure": answer_figure(typesetter, record.puzzle, record.answer, card.plan),
        "aside": aside,
        "aside_link": target(typesetter, puzzle_spot),
    }


def _qr_data(typesetter: Typesetter, card: Card, bottom: float) -> Data | None:
    """The code over its caption: beneath the figure, or beside it and level with its `bottom`."""
    style, puzzle = typesetter.style, card.entry.record.puzzle
    if not (rows := qr_rows(puzzle)):
        return None
    x, y = 0.0, bottom + QR_MARGIN
    if card.beside:
        x, y = card.width - card.beside + QR_BESIDE, bottom - qr_frame(typesetter, len(rows)).height
    return {
        "rows": rows,
        "module": QR_MODULE,
        "x": x,
        "y": y,
        "caption": typesetter.wording.say("puzzle.play_online"),
        "caption_y": y + len(rows) * QR_MODULE + QR_MARGIN,
        "link": link(puzzle) if style.screen else None,
    }


def _puzzle_data(
    typesetter: Typesetter, card: Card, answer_spot: Spot | None, hints: Mapping[int, Spot]
) -> Data:
    style, say, record = typesetter.style, typesetter.wording.say, card.entry.record
    bottom = style.head_height(False) + card.plan.frame.height
    lines: list[list[tuple[str, Spot | None]]] = [[(line, None)] for line in card.credit]
    if answer_spot:
        lines.insert(0, [(say("puzzle.answer_page", page=answer_spot.page), answer_spot)])
    if spot := hints.get(card.entry.number):
        pointer = say("puzzle.hints_page" if spot.hints > 1 else "puzzle.hint_page", page=spot.page)
        if not card.wide_foot:
            lines.insert(0, [])
        lines[0].insert(0, (pointer, spot))
    first, step = bottom + style.foot_start, FOOT_LINE * style.small
    return {
        "figure": puzzle_figure(typesetter, record.puzzle, card.plan),
        "aside": typesetter.wording.level(record.difficulty),
        "rank": record.difficulty.rank if record.difficulty else None,
        "foot": [
            {
                "parts": [{"text": text, "link": target(typesetter, to)} for text, to in line],
                "y": first + index * step,
            }
            for index, line in enumerate(lines)
        ],
        "qr": _qr_data(typesetter, card, bottom) if card.qr else None,
        "bookmark": say("book.one_puzzle", first=card.entry.number) if style.screen else None,
    }
