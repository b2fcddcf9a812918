"""A few records as plain PDF pages."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from nuripress.publish.typeset.cards import Numbered
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.loose_pages import LoosePages
from nuripress.publish.typeset.style import PAPERS, style_for
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import Record
from nuripress.wording.files import load_wording
from nuripress.wording.lines import Wording

Paper = Literal["a4", "letter"]


def pages_pdf(
    records: Sequence[Record],
    *,
    title: str,
    subtitle: str = "",
    small_print: str = "",
    answers: bool = False,
    paper: Paper = "a4",
    wording: Wording | None = None,
    fonts: Fonts | None = None,
) -> bytes:
    """The puzzles under their rules, or with `answers` their answers. No origin is printed.

    A grid too large for the paper gets a larger page. Raises InputError for a character that no
    font has.
    """
    typesetter = Typesetter(
        style_for(PAPERS[paper][0], ink_saving=True), wording or load_wording(), fonts or Fonts()
    )
    pages = LoosePages(typesetter, paper, title, subtitle, small_print, numbered=len(records) > 1)
    entries = [Numbered(number, record) for number, record in enumerate(records, 1)]
    lay_out = (
        partial(LoosePages.answers, title=title)
        if answers
        else partial(LoosePages.puzzles, per_page=None)
    )
    return pages.pdf(pages.enlarging(lay_out, entries))
