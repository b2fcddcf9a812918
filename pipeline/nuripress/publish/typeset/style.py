"""Units, and the type sizes of a publication. Every length is in points."""

from dataclasses import dataclass

INCH = 72.0
MM = INCH / 25.4

SMALLEST_CELL = 6 * MM
"""Below this a cell cannot be pencilled in."""

PAPERS = {"a4": (210 * MM, 297 * MM), "a5": (148 * MM, 210 * MM), "letter": (8.5 * INCH, 11 * INCH)}


@dataclass(frozen=True)
class Frame:
    """The room that something may fill."""

    width: float
    height: float


@dataclass(frozen=True)
class PrintStyle:
    """Type sizes and inks. The templates read these fields by name."""

    smallest: float = 7
    small: float = 8
    body: float = 9.5
    number: float = 14
    heading: float = 18
    display: float = 30
    good_cell: float = 8 * MM
    largest_cell: float = 14 * MM
    large_print: bool = False
    ink_saving: bool = False
    least_tint: int = 10
    screen: bool = False


def style_for(
    page_width: float, *, large_print: bool = False, ink_saving: bool = False
) -> PrintStyle:
    """The style for pages of this width: wide pages have long lines, which want larger type."""
    wide = page_width >= 7 * INCH
    if large_print:
        return PrintStyle(
            smallest=16,
            small=16,
            body=18 if wide else 16,
            number=24,
            heading=26 if wide else 22,
            display=40 if wide else 30,
            good_cell=12 * MM,
            largest_cell=18 * MM,
            large_print=True,
            ink_saving=ink_saving,
        )
    if wide:
        return PrintStyle(
            small=9, body=11, number=16, heading=22, display=40, ink_saving=ink_saving
        )
    return PrintStyle(body=9.5 if page_width > 5.5 * INCH else 9, ink_saving=ink_saving)
