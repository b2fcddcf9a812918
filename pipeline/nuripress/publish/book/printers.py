"""Trims, and what each printer asks of a book. Every length is in points."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from nuripress.errors import InputError
from nuripress.publish.typeset.style import INCH, MM, PAPERS

Stock = Literal["white", "cream"]

BLEED = 0.125 * INCH
_UNITS = {"": INCH, "in": INCH, '"': INCH, "mm": MM, "cm": 10 * MM}
_LENGTH = r"(\d{1,4}(?:\.\d{1,6})?) *(in|mm|cm|\"|)"
_TRIM = re.compile(rf"{_LENGTH} *[x×] *{_LENGTH}")


@dataclass(frozen=True)
class Trim:
    """The size of a page."""

    width: float
    height: float
    name: str = field(compare=False)


def parse_trim(typed: Any) -> Trim:
    """A paper's name, or width x height in inches, mm or cm."""
    name = str(typed).strip().casefold()
    if name in PAPERS:
        return Trim(*PAPERS[name], name)
    if not (found := _TRIM.fullmatch(name)):
        raise InputError(
            f"{name[:60]!r} is not a trim. Write inches as 6x9, millimetres as 170x240mm,"
            " or a4, a5 or letter."
        )
    width, width_unit, height, unit = found.groups()
    trim = Trim(float(width) * _UNITS[width_unit or unit], float(height) * _UNITS[unit], name)
    if not all(4 * INCH <= side <= 17 * INCH for side in (trim.width, trim.height)):
        raise InputError(
            f"each side must be from 4 to 17 inches, which {name} is not. Add mm for millimetres."
        )
    return trim


_KDP_TRIMS = (
    "5x8 5.06x7.81 5.25x8 5.5x8.5 6x9 6.14x9.21 6.69x9.61 7x10 7.44x9.69 7.5x9.25 8x10 8.25x6"
    " 8.25x8.25 8.5x8.5 8.5x11 a4"
)
KDP_TRIMS = tuple(map(parse_trim, _KDP_TRIMS.split()))


@dataclass(frozen=True)
class Printer:
    """A printer's rules. The defaults are those of no printer in particular."""

    name: str
    checks: bool = True
    fewest_pages: int = 2
    edge: float = 0.25 * INCH
    """The least margin at the top, bottom and outside."""
    spine_text_pages: int = 80
    spine_clear: float = 0.0625 * INCH

    def gutter(self, pages: int) -> float:
        """The least inside margin."""
        steps = sum(pages > limit for limit in (150, 300, 500, 700))
        return (0.375 + 0.125 * steps) * INCH

    def most_pages(self, trim: Trim, stock: Stock) -> int | None:
        return None

    def spine(self, pages: int, stock: Stock) -> float:
        return pages * (0.0025 if stock == "cream" else 0.002252) * INCH


class _Kdp(Printer):
    def most_pages(self, trim: Trim, stock: Stock) -> int:
        if trim == parse_trim("a4"):
            white, cream = 780, 730
        else:
            white, cream = (590, 550) if trim.width >= 8.5 * INCH else (828, 776)
        return cream if stock == "cream" else white


class _Lulu(Printer):
    def gutter(self, pages: int) -> float:
        return (0.7 if pages <= 150 else 0.8) * INCH

    def most_pages(self, trim: Trim, stock: Stock) -> int:
        return 800

    def spine(self, pages: int, stock: Stock) -> float:
        return (pages / 444 + 0.06) * INCH


PRINTERS = {
    "kdp": _Kdp("KDP", fewest_pages=24),
    "lulu": _Lulu(
        "Lulu", fewest_pages=32, edge=0.5 * INCH, spine_text_pages=81, spine_clear=0.125 * INCH
    ),
    "none": Printer("the printer", checks=False),
}
