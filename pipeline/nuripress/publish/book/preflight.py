"""Reading the finished PDFs back, to check them against the printer's rules.

The layout keeps these rules by itself. This catches what a user's template, font or text breaks.
"""

import ctypes
import math
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import chain
from typing import Any

import pypdfium2
from pypdfium2 import raw

from nuripress.publish.book.config import COVER, INTERIOR, SCREEN, BookConfig
from nuripress.publish.book.cover import cover_size
from nuripress.publish.book.printers import PRINTERS
from nuripress.publish.typeset.style import INCH, Frame

THINNEST_LINE = 0.75
_SLACK = 0.02
# Plain black ink reads back as a very slightly warm grey, and 10% of it as about 231.
_NEUTRAL, _LIGHTEST_GREY = 8, 233

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""


def preflight(config: BookConfig, pdfs: Mapping[str, bytes], pages: int, smallest: float) -> None:
    """Raise an InputError that says what the printer would refuse, and which key to change."""
    faults = {
        "interior": chain(
            _miscount(pdfs[INTERIOR], pages),
            _interior_faults(config, pdfs[INTERIOR], pages, smallest),
        ),
        "screen edition": _miscount(pdfs[SCREEN], pages),
        "cover": _cover_faults(config, pdfs[COVER], pages),
    }
    for name, found in faults.items():
        if fault := next(found, None):
            key = "template" if config.template else "font" if config.font else "trim"
            raise config.error(
                key,
                f"the {name} fails preflight: {fault}. Change `{key}`, or shorten the text there.",
            )


def _miscount(pdf: bytes, pages: int) -> Iterator[str]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        if len(document) != pages:
            yield f"it has {len(document)} pages, not the {pages} that its page references count on"


def _interior_faults(config: BookConfig, pdf: bytes, pages: int, smallest: float) -> Iterator[str]:
    printer, size = PRINTERS[config.printer], Frame(config.trim.width, config.trim.height)
    if not printer.checks:
        return
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        if next(document.get_toc(), None):
            yield "it has bookmarks"
        gutter, edge = printer.gutter(pages), printer.edge
        for number, page in enumerate(document, 1):
            left, right = (gutter, edge) if number % 2 else (edge, gutter)
            room = left, edge, size.width - right, size.height - edge
            with closing(page):
                for fault in _page_faults(page, size, smallest, room):
                    yield f"page {number} has {fault}"
    if b"/ICCBased" in pdf:
        yield "it has a colour profile, which may be billed as colour; use cmyk(0%, 0%, 0%, k) inks"


def _cover_faults(config: BookConfig, pdf: bytes, pages: int) -> Iterator[str]:
    if PRINTERS[config.printer].checks:
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            if len(document) != 1:
                yield f"it has {len(document)} pages, not one"
            for fault in _page_faults(document[0], cover_size(config, pages), 7, None):
                yield f"it has {fault}"


def _page_faults(page: Any, size: Frame, smallest: float, room: Box | None) -> Iterator[str]:
    """A page with `room` is in black ink, all within that box. A cover has none."""
    width, height = page.get_size()
    if abs(width - size.width) + abs(height - size.height) > _SLACK:
        yield f"a size of {width / INCH:.3f} x {height / INCH:.3f} inches"
    if raw.FPDFPage_GetAnnotCount(page):
        yield "a link or another annotation"
    reader = _ObjectReader()
    for index in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, index)
        if fault := reader.fault(item, smallest, in_colour=room is None):
            yield fault
        if room and not _within(reader.bounds(item), room):
            yield "ink in the margin"


def _within(inner: Box, outer: Box) -> bool:
    left, bottom, right, top = (a - b for a, b in zip(inner, outer, strict=True))
    return min(left, bottom, -right, -top) > -_SLACK


class _ObjectReader:
    """Asks PDFium about one thing on a page after another, through buffers that it reuses."""

    def __init__(self) -> None:
        self._floats = [ctypes.c_float() for _ in range(4)]
        self._channels = [ctypes.c_uint() for _ in range(4)]
        self._modes = ctypes.c_int(), ctypes.c_int()
        self._matrix = raw.FS_MATRIX()

    def bounds(self, item: Any) -> Box:
        raw.FPDFPageObj_GetBounds(item, *self._floats)
        left, bottom, right, top = self._floats
        return left.value, bottom.value, right.value, top.value

    def fault(self, item: Any, smallest: float, in_colour: bool) -> str | None:
        sort = raw.FPDFPageObj_GetType(item)
        if raw.FPDFPageObj_HasTransparency(item):
            return "transparency"
        if sort == raw.FPDF_PAGEOBJ_FORM:
            parts = (
                raw.FPDFFormObj_GetObject(item, i)
                for i in range(raw.FPDFFormObj_CountObjects(item))
            )
            return next(filter(None, (self.fault(p, smallest, in_colour) for p in parts)), None)
        if sort == raw.FPDF_PAGEOBJ_TEXT:
            fault, inks = self._type_fault(item, smallest), [raw.FPDFPageObj_GetFillColor]
        elif sort == raw.FPDF_PAGEOBJ_PATH:
            raw.FPDFPath_GetDrawMode(item, *self._modes)
            filled, stroked = (mode.value != 0 for mode in self._modes)
            fault = self._line_fault(item) if stroked else None
            inks = [raw.FPDFPageObj_GetFillColor] * filled + [
                raw.FPDFPageObj_GetStrokeColor
            ] * stroked
        else:
            return None
        for ink in () if in_colour else inks:
            ink(item, *self._channels)
            fault = fault or _ink_fault([channel.value for channel in self._channels[:3]])
        return fault

    def _scaled(self, item: Any) -> float:
        """The length just read, as it comes out on the page."""
        matrix = self._matrix
        raw.FPDFPageObj_GetMatrix(item, matrix)
        return self._floats[0].value * math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))

    def _type_fault(self, item: Any, smallest: float) -> str | None:
        raw.FPDFTextObj_GetFontSize(item, self._floats[0])
        if (size := self._scaled(item)) < smallest - _SLACK:
            return f"type of {size:.1f} pt, under the {smallest:g} pt allowed"
        if raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)) == 0:
            return "a font that is not embedded"
        return None

    def _line_fault(self, item: Any) -> str | None:
        raw.FPDFPageObj_GetStrokeWidth(item, self._floats[0])
        if (width := self._scaled(item)) < THINNEST_LINE - _SLACK:
            return f"a line of {width:.2f} pt, under the {THINNEST_LINE} pt allowed"
        return None


def _ink_fault(channels: list[int]) -> str | None:
    if max(channels) - min(channels) > _NEUTRAL:
        return "colour"
    return "a grey of under 10%" if _LIGHTEST_GREY < min(channels) < 255 else None
