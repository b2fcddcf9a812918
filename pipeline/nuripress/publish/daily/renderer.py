"""A day's PDFs and pictures: all that a site needs of the typesetter."""

from collections.abc import Sequence
from functools import partial

from nuripress.errors import located
from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.typeset.cards import Numbered
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.loose_pages import LoosePages
from nuripress.publish.typeset.pictures import CELL, picture
from nuripress.publish.typeset.style import INCH, PAPERS, style_for
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.publish.web.pages import for_readers
from nuripress.puzzle import Record
from nuripress.wording.lines import Wording

PICTURE_PIXELS = 720
"""About how long a picture's grid is: sharp in a feed reader, and light in a month's archive."""


class DayRenderer:
    def __init__(self, config: DailyConfig, wording: Wording) -> None:
        self._config = config
        self._wording = wording
        self._fonts = Fonts(config.fonts)

    def check(self) -> None:
        """Refuse now any text in the config that no font has, and not on the night it is due."""
        config = self._config
        texts = [(config, "title", config.title), (config, "base_url", config.base_url)]
        words = [(slot, "words", " ".join(slot.words or ())) for slot in config.schedule.slots]
        for model, key, text in [*texts, *words]:
            with located(model.where(key)), located(key):
                self._fonts.check([text])

    def pdf(self, dateline: str, records: Sequence[Record], *, answers: bool) -> bytes:
        """The puzzles under their rules, or their answers. A large grid gets a larger page."""
        config, wording = self._config, self._wording
        style = style_for(PAPERS[config.paper][0], ink_saving=True)
        typesetter = Typesetter(style, wording, self._fonts)
        title = wording.say("sheet.answers", title=config.title) if answers else config.title
        numbered = len(records) > 1
        pages = LoosePages(typesetter, config.paper, title, dateline, config.base_url, numbered)
        entries = [Numbered(n, for_readers(r, answer=answers)) for n, r in enumerate(records, 1)]
        lay_out = partial(LoosePages.answers, title=title) if answers else LoosePages.puzzles
        return pages.pdf(pages.enlarging(lay_out, entries))

    def picture(self, record: Record) -> bytes:
        inches = max(record.puzzle.width, record.puzzle.height) * CELL / INCH
        return picture(
            for_readers(record, answer=False),
            "png",
            ppi=PICTURE_PIXELS / inches,
            wording=self._wording,
            fonts=self._fonts,
        )
