"""A book's sections with their numbered puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass

from nuripress.publish.book import text_pages
from nuripress.publish.book.config import BookConfig, Section
from nuripress.publish.book.own_pages import picture_data
from nuripress.publish.typeset.cards import Numbered, Page
from nuripress.publish.typeset.puzzle_pages import PuzzlePages
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Level, Record
from nuripress.wording.lines import Wording


@dataclass(frozen=True)
class Chapter:
    """A section with its puzzles."""

    section: Section
    title: str
    entries: Sequence[Numbered]

    @property
    def records(self) -> list[Record]:
        return [entry.record for entry in self.entries]

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(record.puzzle.kind for record in self.records))

    def hardest(self, kind: str) -> int:
        """The highest rank among its puzzles of one kind."""
        levels = (record.difficulty for record in self.records if record.puzzle.kind == kind)
        return max((level.rank for level in levels if level), default=0)

    def summary(self, wording: Wording) -> list[str]:
        numbers = text_pages.numbers(wording, self.entries)
        return [text_pages.describe(wording, self.records), numbers]

    def opening(self, wording: Wording, rules_page: int | None) -> Data:
        """Its divider. `rules_page` is where its first kind is taught, if it is."""
        lines = self.summary(wording)
        if len(self.kinds) == 1 and rules_page:
            lines.append(wording.say("book.rules_page", page=rules_page))
        name, level = text_pages.level_span(wording, self.records)
        badge = {"name": name, "rank": level.rank if level else None}
        picture = self.section.picture and picture_data(self.section.picture, self.title)
        return text_pages.opening(self.title, lines, self.kinds[0], badge) | {"picture": picture}

    def pages(
        self, config: BookConfig, typesetter: Typesetter, frame: Frame, hint_line: bool
    ) -> list[Page]:
        per_page = self.section.per_page or config.per_page
        qr = config.qr and self.records[0].answer is not None  # An empty grid has no link.
        foot = {"answer_line": config.has("answers"), "hint_line": hint_line, "qr": qr}
        return list(PuzzlePages(typesetter, self.entries, frame, per_page, **foot))


def new_levels(chapters: Sequence[Chapter], index: int, kind: str) -> list[Level]:
    """The levels of a kind that one chapter is the first to reach."""
    taught = max((chapter.hardest(kind) for chapter in chapters[:index]), default=0)
    return list(Level)[taught + 1 : chapters[index].hardest(kind) + 1]
