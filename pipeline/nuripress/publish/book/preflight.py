"""Reading the finished PDFs back, to check them against the printer's rules.

The layout keeps these rules by itself. This catches what a user's template, font or text breaks.
"""

import ctypes
import logging
import math
from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import Any

import numpy
import pypdfium2
from pypdfium2 import raw

from nuripress.publish.book.config import COVER, INTERIOR, BookConfig
from nuripress.publish.book.cover_shape import cover_shape
from nuripress.publish.book.printers import SHARP_PPI
from nuripress.publish.typeset.style import INCH

log = logging.getLogger(__name__)

THINNEST_LINE = 0.75
_SLACK = 0.02
# Plain black ink reads back as a very slightly warm grey: 10% as about 231, and 20% as 209.
_NEUTRAL = 8
_LIGHTEST = {10: 233, 20: 211}


def preflight(config: BookConfig, pdfs: Mapping[str, bytes], pages: int, smallest: float) -> None:
    """Raise an InputError that says what the printer would refuse, and which key to change."""
    key = "template" if config.template else "font" if config.font else "trim"
    for name, pdf in pdfs.items():
        part = name.removesuffix(".pdf").replace("screen", "screen edition")
        inspector = _Inspector(config, pages, 7 if name == COVER else smallest, name == COVER)
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            fault = next(_faults(inspector, name, document, pdf), None)
        if fault:
            raise config.error(
                key,
                f"the {part} fails preflight: {fault}. Change `{key}`, or shorten the text there.",
            )
        for advice in inspector.advice:
            said = f"the {part} has {advice}"
            log.warning(config.placed(key, said) if config.template else said)


class _Inspector:
    """Asks PDFium about one thing on a page after another, through buffers that it reuses."""

    def __init__(self, config: BookConfig, pages: int, smallest: float, cover: bool) -> None:
        self.config, self.printer = config, config.press
        self.pages, self._smallest, self._cover = pages, smallest, cover
        self.advice: dict[str, None] = {}
        """What may print badly but would not be refused, in order and once each."""
        self._floats = [ctypes.c_float() for _ in range(4)]
        self._numbers = [ctypes.c_uint() for _ in range(4)]
        self._modes = ctypes.c_int(), ctypes.c_int()
        self._matrix = raw.FS_MATRIX()

    def page_faults(self, page: Any, on_right: bool) -> Iterator[str]:
        width, height = page.get_size()
        trim, edge, gutter = self.config.trim, self.printer.edge, self.printer.gutter(self.pages)
        shape = cover_shape(self.config, self.pages) if self._cover else None
        size = shape.size if shape else trim
        if abs(width - size.width) + abs(height - size.height) > _SLACK:
            yield f"a size of {width / INCH:.3f} x {height / INCH:.3f} inches"
        if raw.FPDFPage_GetAnnotCount(page):
            yield "a link or another annotation"
        west, east = (gutter, width - edge) if on_right else (edge, width - gutter)
        for index in range(raw.FPDFPage_CountObjects(page)):
            yield from self._faults(item := raw.FPDFPage_GetObject(page, index), 1)
            raw.FPDFPageObj_GetBounds(item, *self._floats)
            left, bottom, right, top = (each.value for each in self._floats)
            clear = min(left - west, bottom - edge, east - right, height - edge - top)
            if clear < -_SLACK and not self._cover:
                yield "ink in the margin"

    def _faults(self, item: Any, outer_scale: float) -> Iterator[str]:
        sort, matrix, length = raw.FPDFPageObj_GetType(item), self._matrix, self._floats[0]
        raw.FPDFPageObj_GetMatrix(item, matrix)
        scale = outer_scale * math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        if raw.FPDFPageObj_HasTransparency(item):
            yield "transparency"
        if sort == raw.FPDF_PAGEOBJ_FORM:
            for index in range(raw.FPDFFormObj_CountObjects(item)):
                yield from self._faults(raw.FPDFFormObj_GetObject(item, index), scale)
        elif sort == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFTextObj_GetFontSize(item, length)
            if (size := scale * length.value) < self._smallest - _SLACK:
                yield f"type of {size:.1f} pt, under the {self._smallest:g} pt allowed"
            if raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)) == 0:
                yield "a font that is not embedded"
            yield from self._ink_faults(item, raw.FPDFPageObj_GetFillColor)
        elif sort == raw.FPDF_PAGEOBJ_PATH:
            yield from self._path_faults(item, scale)
        elif sort == raw.FPDF_PAGEOBJ_IMAGE:
            yield from self._picture_faults(item, outer_scale)

    def _path_faults(self, item: Any, scale: float) -> Iterator[str]:
        filled, stroked = self._modes
        raw.FPDFPath_GetDrawMode(item, filled, stroked)
        if stroked.value:
            raw.FPDFPageObj_GetStrokeWidth(item, self._floats[0])
            if (width := scale * self._floats[0].value) < THINNEST_LINE - _SLACK:
                yield f"a line of {width:.2f} pt, under the {THINNEST_LINE} pt allowed"
            yield from self._ink_faults(item, raw.FPDFPageObj_GetStrokeColor)
        if filled.value:
            yield from self._ink_faults(item, raw.FPDFPageObj_GetFillColor)

    def _ink_faults(self, item: Any, read_ink: Any) -> Iterator[str]:
        read_ink(item, *self._numbers)
        darkest, _, lightest = sorted(channel.value for channel in self._numbers[:3])
        if self._cover or darkest == 255:
            return
        if lightest - darkest > _NEUTRAL:
            yield "colour"
        elif darkest > _LIGHTEST[10]:
            yield "a grey of under 10%"
        elif darkest > _LIGHTEST[tint := self.printer.least_tint]:
            faint = f"a grey of under {tint}%, which {self.printer.name} advises against"
            self.advice[faint] = None

    def _picture_faults(self, item: Any, scale: float) -> Iterator[str]:
        raw.FPDFImageObj_GetImagePixelSize(item, *self._numbers[:2])
        matrix, (columns, rows) = self._matrix, (each.value for each in self._numbers[:2])
        width, height = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        ppi = round(INCH / max(scale * width / columns, scale * height / rows, 1e-6))
        blurred = f"a picture of {ppi} pixels to the inch, where {SHARP_PPI} are needed"
        if ppi < SHARP_PPI and not self._cover:
            yield blurred
        # The front's own art has had its warning.
        elif ppi < SHARP_PPI and not (self.config.cover.art and height >= self.config.trim.height):
            self.advice[blurred] = None


def _faults(inspector: _Inspector, name: str, document: Any, pdf: bytes) -> Iterator[str]:
    if name != COVER and len(document) != (pages := inspector.pages):
        yield f"it has {len(document)} pages, not the {pages} that its page references count on"
    if inspector.printer.checks and name == INTERIOR:
        yield from _interior_faults(inspector, document, pdf)
    elif inspector.printer.checks and name == COVER:
        if len(document) != 1:
            yield f"it has {len(document)} pages, not one"
        if b"/SMask" in pdf:
            inspector.advice["a picture with transparent parts, which printers may refuse"] = None
        yield from (f"it has {fault}" for fault in inspector.page_faults(document[0], True))
    if inspector.printer.pdf_x and name in (INTERIOR, COVER):
        from nuripress.publish.book.pdf_x import pdf_x_faults  # Few books would use pikepdf.

        yield from pdf_x_faults(pdf)


def _interior_faults(inspector: _Inspector, document: Any, pdf: bytes) -> Iterator[str]:
    if next(document.get_toc(), None):
        yield "it has bookmarks"
    # Pictures, gradients and tilings have no one ink to ask for, so their pages are drawn.
    must_draw = b"/BitsPerComponent" in pdf or b"/PatternType" in pdf
    for number, page in enumerate(document, 1):
        with closing(page):
            if must_draw and numpy.ptp(page.render().to_numpy(), axis=2).max() > 2 * _NEUTRAL:
                yield f"page {number} has colour"
            for fault in inspector.page_faults(page, on_right=number % 2 == 1):
                yield f"page {number} has {fault}"
    if b"/ICCBased" in pdf:
        yield (
            "it has a colour profile, which may be billed as colour; use cmyk(0%, 0%, 0%, k) inks,"
            " and save pictures as CMYK JPEGs with no profile"
        )
