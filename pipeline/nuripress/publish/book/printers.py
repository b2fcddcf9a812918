"""Trims, and what each printer asks of a book. Every length is in points."""

import math
import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from nuripress.errors import InputError
from nuripress.publish.typeset.style import INCH, MM, PAPERS, Frame

Stock = Literal["white", "cream"]
Binding = Literal["paperback", "hardcover", "booklet", "tablet"]

BLEED = 0.125 * INCH
SHARP_PPI = 300
_UNITS = {"": INCH, "in": INCH, '"': INCH, "mm": MM, "cm": 10 * MM}
_LENGTH = r"(\d{1,4}(?:\.\d{1,6})?) *(in|mm|cm|\"|)"
_TRIM = re.compile(rf"{_LENGTH} *[x×] *{_LENGTH}")

TABLETS = {
    "remarkable-2": (1404, 1872, 226),
    "remarkable-paper-pro": (1620, 2160, 229),
    "kindle-scribe": (1860, 2480, 300),
    "boox-note-air": (1860, 2480, 300),
    "supernote-manta": (1920, 2560, 300),
    "supernote-nomad": (1404, 1872, 300),
}
"""Screens: pixels across, down, and to the inch."""


@dataclass(frozen=True)
class Trim(Frame):
    """The size of a page."""

    name: str = field(compare=False)

    @property
    def inches(self) -> tuple[float, float]:
        """The sides as printers quote them."""
        return round(self.width / INCH, 2), round(self.height / INCH, 2)


def parse_trim(typed: Any) -> Trim:
    """A paper's or a tablet's name, or width x height in inches, mm or cm."""
    name = str(typed).strip().casefold()
    if name in PAPERS:
        return Trim(*PAPERS[name], name)
    if screen := TABLETS.get(name.replace(" ", "-")):
        across, down, ppi = screen
        return Trim(across / ppi * INCH, down / ppi * INCH, name)
    if not (found := _TRIM.fullmatch(name)):
        raise InputError(
            f"{name[:60]!r} is not a trim. Write inches as 6x9, millimetres as 170x240mm,"
            f" or a4, a5 or letter. Tablets are {', '.join(TABLETS)}."
        )
    width, width_unit, height, unit = found.groups()
    trim = Trim(float(width) * _UNITS[width_unit or unit], float(height) * _UNITS[unit], name)
    if not all(4 * INCH <= side <= 17 * INCH for side in (trim.width, trim.height)):
        raise InputError(
            f"each side must be from 4 to 17 inches, which {name} is not. Add mm for millimetres."
        )
    return trim


def parse_length(typed: Any) -> float:
    """A length in inches, mm or cm."""
    if not (found := re.fullmatch(_LENGTH, re.sub(r"^\.", "0.", str(typed).strip().casefold()))):
        raise InputError(f"{str(typed)[:60]!r} is not a length. Write one as 0.42in or 10.7mm.")
    return float(found[1]) * _UNITS[found[2]]


def _trims(names: str) -> tuple[Trim, ...]:
    return tuple(map(parse_trim, names.split()))


KDP_TRIMS = _trims(
    "5x8 5.06x7.81 5.25x8 5.5x8.5 6x9 6.14x9.21 6.69x9.61 7x10 7.44x9.69 7.5x9.25 8x10 8.25x6"
    " 8.25x8.25 8.5x8.5 8.5x11 a4"
)
_LULU_TRIMS = _trims(
    "4.25x6.875 5x8 5.5x8.5 a5 6x9 6.14x9.21 6.625x10.25 7x10 7.44x9.68 7.5x7.5 a4 8.5x8.5 8.5x11"
    " 9x7 11x8.5 297x210mm"
)


@dataclass(frozen=True)
class Printer:
    """A printer's rules. The defaults are those of no printer in particular."""

    name: str
    trims: tuple[Trim, ...]
    checks: bool = True
    fewest_pages: int = 2
    leaf: int = 2
    """The page count is a multiple of this."""
    blank_last_page: bool = False
    pdf_x: bool = False
    has_formula: bool = True
    """Whether the size of its cover follows from `spine`, and needs no calculator."""
    edge: float = 0.25 * INCH
    """The least margin at the top, bottom and outside."""
    gutters: tuple[tuple[int, float], ...] = (
        (0, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875),
    )  # fmt: skip
    """From each page count, the least inside margin in inches."""
    least_tint: int = 10
    """The lightest grey that prints well, in per cent."""
    spine_text_pages: int = 80
    spine_clear: float = 0.0625 * INCH
    longest: tuple[tuple[float, int, int], ...] = ()
    """From each width in inches, the widest first: the most pages on white paper, and on cream."""

    def gutter(self, pages: int) -> float:
        return max(inches for start, inches in self.gutters if pages >= start) * INCH

    def offered_instead(self, trim: Trim) -> str | None:
        """The trims that it prints, in words, if `trim` is not among them."""
        return None

    def most_pages(self, trim: Trim, stock: Stock) -> int | None:
        limits = (limit for limit in self.longest if trim.inches[0] >= limit[0])
        return next((cream if stock == "cream" else white for _, white, cream in limits), None)

    def spine(self, pages: int, stock: Stock) -> float:
        return pages * (0.0025 if stock == "cream" else 0.002252) * INCH


class _Kdp(Printer):
    def offered_instead(self, trim: Trim) -> str | None:
        width, height = trim.inches
        fits = width <= 8.5 and 6 <= height <= 11.69
        return None if fits else "4 to 8.5 inches wide by 6 to 11.69 high"


class _Lulu(Printer):
    def offered_instead(self, trim: Trim) -> str | None:
        # Its sizes are quoted to a hundredth of an inch, or to a millimetre.
        listed = any(math.dist(trim.inches, each.inches) < 0.03 for each in self.trims)
        return None if listed else ", ".join(each.name for each in self.trims)

    def spine(self, pages: int, stock: Stock) -> float:
        return (pages / 444 + 0.06) * INCH


_KDP_LONGEST = (8.5, 590, 550), (8.27, 780, 730), (8.25, 800, 750), (0, 828, 776)


PRINTERS = {
    "kdp": _Kdp("KDP", KDP_TRIMS, fewest_pages=24, longest=_KDP_LONGEST),
    "lulu": _Lulu(
        "Lulu",
        _LULU_TRIMS,
        fewest_pages=32,
        longest=((0, 800, 800),),
        edge=0.5 * INCH,
        gutters=((0, 0.7), (151, 1), (401, 1.125), (601, 1.25)),
        least_tint=20,
        spine_text_pages=81,
        spine_clear=0.125 * INCH,
    ),
    "ingramspark": Printer(
        "IngramSpark",
        KDP_TRIMS,
        edge=0.5 * INCH,
        gutters=((0, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)),
        blank_last_page=True,
        pdf_x=True,
        has_formula=False,
    ),
    "none": Printer("the printer", KDP_TRIMS + _trims("11x14 12x17 17x17"), checks=False),
}


def printer_for(name: str, binding: Binding) -> Printer:
    """The rules for a binding at a printer. A booklet and a tablet's book go to no printer."""
    if binding == "booklet":
        return replace(PRINTERS["none"], name="a booklet", leaf=4, gutters=((0, 0.25),))
    if binding == "tablet":
        return replace(PRINTERS["none"], fewest_pages=1, leaf=1, gutters=((0, 0.25),))
    if binding == "hardcover" and name == "kdp":
        return _Kdp("KDP", KDP_TRIMS, fewest_pages=75, longest=((0, 550, 550),), has_formula=False)
    return replace(PRINTERS[name], has_formula=False) if binding == "hardcover" else PRINTERS[name]
