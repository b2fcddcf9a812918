"""A book's margins."""

from dataclasses import dataclass

from nuripress.publish.book.printers import Printer, Trim
from nuripress.publish.typeset.style import INCH, Frame, PrintStyle

# Half of a grid's frame lies outside the grid, and some letters overhang their line.
_OVERHANG = 3.0


@dataclass(frozen=True)
class Geometry:
    """A page. `edge` is the distance from the top and bottom to the running head and the folio."""

    width: float
    height: float
    inside: float
    outside: float
    edge: float
    top: float
    bottom: float

    @property
    def frame(self) -> Frame:
        return Frame(self.width - self.inside - self.outside, self.height - self.top - self.bottom)


def geometry_for(
    trim: Trim, printer: Printer, style: PrintStyle, pages: int, tight: bool
) -> Geometry:
    """Margins for a book of `pages`: with room for a pencil, or the least that are allowed."""
    inside, least = printer.gutter(pages) + _OVERHANG, printer.edge + _OVERHANG
    outside = edge = least
    if not tight:
        outside = max(least, 0.08 * min(trim.width, trim.height))
        inside = max(inside + 0.2 * INCH, outside + 0.125 * INCH)
        edge = max(least, 0.045 * trim.height)
    top, bottom = edge + 1.7 * style.small + 10, edge + style.small + 14
    return Geometry(trim.width, trim.height, inside, outside, edge, top, bottom)
