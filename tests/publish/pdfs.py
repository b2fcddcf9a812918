"""Reading PDFs back, as a printer or a reader would meet them."""

import ctypes
import re

import numpy as np
import pypdfium2
from pypdfium2 import raw

from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.daily.renderer import DayRenderer


class Pdf:
    """Pages are numbered from 1."""

    def __init__(self, source):
        self.bytes = source if isinstance(source, bytes) else source.read_bytes()
        self.document = pypdfium2.PdfDocument(self.bytes)
        self.numbers = range(1, len(self.document) + 1)

    def __len__(self):
        return len(self.document)

    def inches(self, number=1):
        return tuple(side / 72 for side in self.document[number - 1].get_size())

    def text(self, number=None):
        if number is None:
            return " ".join(map(self.text, self.numbers))
        return " ".join(self.document[number - 1].get_textpage().get_text_range().split())

    def pages_with(self, pattern):
        return [number for number in self.numbers if re.search(pattern, self.text(number))]

    def pixels(self, number=1, ppi=72):
        picture = self.document[number - 1].render(scale=ppi / 72).to_pil().convert("RGB")
        return np.asarray(picture).astype(int)

    def margins(self, number, ppi=72):
        """Inches of bare paper at the left, right, top and bottom; None for a blank page."""
        ink = self.pixels(number, ppi).min(axis=2) < 250
        if not ink.any():
            return None
        across, down = ink.any(axis=0), ink.any(axis=1)
        return [side.argmax() / ppi for side in (across, across[::-1], down, down[::-1])]

    def type_sizes(self):
        return {
            round(item.get_font_size(), 2)
            for page in self.document
            for item in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT])
        }

    def link_targets(self, number):
        page, position, link = self.document[number - 1], ctypes.c_int(0), raw.FPDF_LINK()
        targets = []
        while raw.FPDFLink_Enumerate(page, position, link):
            if destination := raw.FPDFLink_GetDest(self.document, link):
                targets.append(raw.FPDFDest_GetDestPageIndex(self.document, destination) + 1)
        return targets

    def bookmarks(self):
        marks = self.document.get_toc()
        return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in marks]


def squeezed(text):
    """Text without its spaces, which line breaks and extraction both change."""
    return "".join(text.split())


def day_pdf(records, *, answers=False, paper="a4"):
    """The pages that a daily site gives for some records."""
    schedule = {"default": {"kind": "nurikabe"}}
    config = DailyConfig(title="T", base_url="https://example.org/", schedule=schedule, paper=paper)
    return Pdf(DayRenderer(config, config.load_wording()).pdf("", records, answers=answers))
