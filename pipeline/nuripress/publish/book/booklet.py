"""Imposing a booklet: two pages to each side of a sheet, so that the folded pile reads in order."""

import io
import math
from collections.abc import Sequence

import pikepdf

from nuripress.publish.book.printers import Trim
from nuripress.publish.typeset.style import INCH, MM, PAPERS, Frame

_SHEETS = {
    "A4": Frame(*PAPERS["a4"][::-1]),
    "Letter": Frame(*PAPERS["letter"][::-1]),
    "A3": Frame(420 * MM, 297 * MM),
    "Tabloid": Frame(17 * INCH, 11 * INCH),
}


def sheet_for(trim: Trim) -> tuple[str | None, Frame]:
    """The office paper that folds to `trim`, or no name and the size of two pages."""
    spread = 2 * trim.width, trim.height
    for name, sheet in _SHEETS.items():
        if math.dist(spread, (sheet.width, sheet.height)) < 2 * MM:
            return name, sheet
    return None, Frame(*spread)


def sides_of(pages: int) -> list[tuple[int, ...]]:
    """The left and right page of each side, from the outermost sheet in. Odd pages are right."""
    return [
        (pages + 1 - page, page) if page % 2 else (page, pages + 1 - page)
        for page in range(1, pages // 2 + 1)
    ]


def imposed(pdf: bytes, sides: Sequence[Sequence[int]], sheet: Frame) -> bytes:
    """A page for each of `sides`, with those pages of `pdf` side by side in its middle."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        forms = [page.as_form_xobject() for page in document.pages]
        _, _, width, height = map(float, document.pages[0].mediabox)
        for numbers in sides:
            side = document.add_blank_page(page_size=(sheet.width, sheet.height))
            x, y = (sheet.width - len(numbers) * width) / 2, (sheet.height - height) / 2
            placed = {f"/Page{number}": forms[number - 1] for number in numbers}
            side.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(placed))
            moves = (
                f"q 1 0 0 1 {x + index * width:.3f} {y:.3f} cm {name} Do Q"
                for index, name in enumerate(placed)
            )
            side.Contents = document.make_stream("\n".join(moves).encode())
        for form in forms:  # A form reads its page's contents only when asked.
            form.write(form.read_bytes())
        del document.pages[: len(forms)]
        document.Root.ViewerPreferences = pikepdf.Dictionary(
            Duplex=pikepdf.Name.DuplexFlipShortEdge, PrintScaling=pikepdf.Name("/None")
        )
        file = io.BytesIO()
        document.save(file, deterministic_id=True, fix_metadata_version=False)
        return file.getvalue()
