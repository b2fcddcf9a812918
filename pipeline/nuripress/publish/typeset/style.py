"""Units, and the type sizes of a publication. Every length is in points."""

from dataclasses import dataclass, replace

INCH = 72.0
MM = INCH / 25.4
ENDLESS = 1e6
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
    tagged: bool = False
    newsprint: bool = False
    """Type and lines are solid, as a newspaper's coarse screen would break up a tint."""

    def head_height(self, answers: bool) -> float:
        """The room over a figure for its number."""
        return self.small + 4 if answers else self.number + 4

    @property
    def foot_start(self) -> float:
        """The room between a figure and its small print."""
        return 0.85 * self.small


def style_for(
    page_width: float, *, large_print: bool = False, ink_saving: bool = False
) -> PrintStyle:
    """The style for pages of this width: wide pages have long lines, which want larger type."""
    style = PrintStyle(large_print=large_print, ink_saving=ink_saving)
    wide = page_width >= 7 * INCH
    if large_print:
        style = replace(style, smallest=16, small=16, number=24, body=16, heading=22)
        # Puzzles share a page only with cells as large as a 10x10 has alone on the widest.
        style = replace(style, good_cell=18 * MM, largest_cell=24 * MM)
        return replace(style, body=18, heading=26, display=40) if wide else style
    if wide:
        return replace(style, small=9, body=11, number=16, heading=22, display=40)
    return style if page_width > 5.5 * INCH else replace(style, body=9)
