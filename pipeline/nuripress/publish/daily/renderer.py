"""A day's PDFs and pictures: all that a site needs of the typesetter."""

from collections.abc import Sequence

from nuripress.errors import InputError
from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.pictures import CELL, picture
from nuripress.publish.typeset.plain_pdf import pages_pdf
from nuripress.publish.typeset.style import INCH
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
        slots = [slot for slots in config.schedule.week for slot in slots]
        for model, key, text in [*texts, *((s, "words", " ".join(s.words or ())) for s in slots)]:
            try:
                self._fonts.check([text])
            except InputError as error:
                raise model.error(key, f"{key}: {error}") from None

    def pdf(self, dateline: str, records: Sequence[Record], *, answers: bool) -> bytes:
        title = self._config.title
        return pages_pdf(
            [for_readers(record, answer=answers) for record in records],
            title=self._wording.say("sheet.answers", title=title) if answers else title,
            subtitle=dateline,
            small_print=self._config.base_url,
            answers=answers,
            paper=self._config.paper,
            wording=self._wording,
            fonts=self._fonts,
        )

    def picture(self, record: Record) -> bytes:
        inches = max(record.puzzle.width, record.puzzle.height) * CELL / INCH
        return picture(
            for_readers(record, answer=False),
            "png",
            ppi=PICTURE_PIXELS / inches,
            wording=self._wording,
            fonts=self._fonts,
        )
