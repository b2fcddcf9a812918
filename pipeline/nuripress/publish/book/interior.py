"""A book's pages in order, each with its number.

Typst is asked only how many pages each run of text fills. All else is placed here, so every page
reference is known before the book is set, and the book is set in one pass.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from nuripress.publish.book import text_pages
from nuripress.publish.book.config import BookConfig, Section
from nuripress.publish.book.geometry import Geometry
from nuripress.publish.typeset.answer_pages import answer_pages
from nuripress.publish.typeset.cards import Numbered, Page, Spot, page_data, target
from nuripress.publish.typeset.puzzle_pages import puzzle_pages
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Record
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

    def summary(self, wording: Wording) -> list[str]:
        numbers = text_pages.numbers(wording, self.entries)
        return [text_pages.describe(wording, self.records), numbers]


@dataclass(frozen=True)
class _Part:
    """A page, or a run of text, whose data waits until every page has its number."""

    page: int
    data: Callable[[Typesetter], Data]
    head: str
    folio: bool


@dataclass
class Interior:
    """The pages of a book in one geometry. `lay_out` fills it."""

    config: BookConfig
    typesetter: Typesetter
    geometry: Geometry
    chapters: Sequence[Chapter]
    hints: Mapping[int, str]
    pages: int = 0
    padding: int = 0
    most_to_a_page: list[int] = field(default_factory=list)
    _parts: list[_Part] = field(default_factory=list)
    _starts: dict[str | int, int] = field(default_factory=dict)
    """The first page of each chapter by its index, each lesson by its kind, and each other part."""
    _puzzle_spots: dict[int, Spot] = field(default_factory=dict)
    _answer_spots: dict[int, Spot] = field(default_factory=dict)

    def lay_out(self, fewest_pages: int) -> None:
        """Give everything its page, and make up an even count of at least `fewest_pages`."""
        self._front_matter()
        for index, chapter in enumerate(self.chapters):
            self._chapter(index, chapter)
        self._hints()
        self._answers()
        self.padding = max(0, fewest_pages - self.pages)
        notes = self.typesetter.wording.say("book.notes")
        for _ in range(self.padding):
            self._add({"sort": "notes"}, notes)
        self._turn_to_right()

    def pdf(self, screen: bool = False) -> bytes:
        """The book for paper, or for a screen: the same pages, with bookmarks and links."""
        typesetter = replace(self.typesetter, style=replace(self.typesetter.style, screen=screen))
        parts = [
            part.data(typesetter)
            | {"page": part.page, "head": self._head(part), "folio": part.folio}
            for part in self._parts
        ]
        return typesetter.render("book.typ", self._data(parts))

    def _data(self, parts: Sequence[Data]) -> Data:
        book = {"title": self.config.title, "author": self.config.author}
        return book | {"page": asdict(self.geometry), "parts": parts}

    def _head(self, part: _Part) -> Data | None:
        """The book's title on the left and the part's on the right, but at the back on both."""
        if not part.head:
            return None
        at_back = part.page > self._starts.get("hints", self._starts["answers"])
        titles = {"left": part.head if at_back else self.config.title, "right": part.head}
        fonts, size = self.typesetter.fonts, self.typesetter.style.small
        room = self.geometry.frame.width
        return {side: fonts.shortened(text, size, room) for side, text in titles.items()}

    def _add(
        self,
        data: Data | Callable[[Typesetter], Data],
        head: str = "",
        *,
        folio: bool = True,
        flows: bool = False,
    ) -> None:
        part = _Part(self.pages + 1, data if callable(data) else lambda _: data, head, folio)
        self._parts.append(part)
        self.pages += self._length(part.data(self.typesetter)) if flows else 1

    def _length(self, data: Data) -> int:
        alone = data | {"page": 1, "head": None, "folio": False}
        (pages,) = self.typesetter.measure("book.typ", self._data([alone]) | {"measure": True})
        return int(pages)

    def _turn_to_right(self) -> None:
        if self.pages % 2:
            self._add({"sort": "blank"}, folio=False)

    def _start(self, key: str | int) -> None:
        """Begin a part on a right-hand page."""
        self._turn_to_right()
        self._starts[key] = self.pages + 1

    def _front_matter(self) -> None:
        config, wording = self.config, self.typesetter.wording
        kinds = list(dict.fromkeys(kind for chapter in self.chapters for kind in chapter.kinds))
        self._add(text_pages.title_page(config, kinds[0]), folio=False)
        self._add(text_pages.copyright_page(config, wording, kinds), folio=False, flows=True)
        self._turn_to_right()
        # Its page numbers have a column of their own, so it can be measured before they are known.
        self._add(self._contents, flows=True)
        if text := text_pages.paragraphs(config.introduction):
            title = wording.say("book.introduction")
            self._start("introduction")
            self._add({"sort": "introduction", "title": title, "paragraphs": text}, flows=True)

    def _contents(self, typesetter: Typesetter) -> Data:
        wording = typesetter.wording

        def line(key: str | int, title: str, note: str = "", depth: int = 1) -> Data:
            page = self._starts.get(key, 0)
            link = target(typesetter, Spot(page)) if page else None
            return {"title": title, "note": note, "depth": depth, "page": str(page), "link": link}

        lines: dict[str | int, Data] = {}
        if self.config.introduction.strip():
            lines["introduction"] = line("introduction", wording.say("book.introduction"))
        for index, chapter in enumerate(self.chapters):
            lines[index] = line(index, chapter.title, " · ".join(chapter.summary(wording)))
            for kind in chapter.kinds:
                title = wording.say("book.how_to_play", kind=wording.kind(kind))
                lines.setdefault(kind, line(kind, title, depth=2))
        for key in ("hints", "answers") if self.hints else ("answers",):
            lines[key] = line(key, wording.say(f"book.{key}"))
        title = wording.say("book.contents")
        return {"sort": "contents", "title": title, "lines": [*lines.values()]}

    def _chapter(self, index: int, chapter: Chapter) -> None:
        frame = self.geometry.frame
        self._start(index)
        self._add(partial(self._opening, chapter))
        for kind in chapter.kinds:
            if kind not in self._starts:
                self._starts[kind] = self.pages + 1
                # The shorter walk-through is for where it saves a page.
                lessons = [
                    text_pages.lesson(self.typesetter, kind, frame, steps) for steps in (5, 3)
                ]
                self._add(min(lessons, key=self._length), chapter.title, flows=True)
        per_page = chapter.section.per_page or self.config.per_page
        pages = puzzle_pages(
            self.typesetter, chapter.entries, frame, per_page, answer_line=True, qr=self.config.qr
        )
        self.most_to_a_page.append(max(len(page.cards) for page in pages))
        self._add_cards(pages, chapter.title, self._puzzle_spots, self._answer_spots)

    def _opening(self, chapter: Chapter, typesetter: Typesetter) -> Data:
        wording = typesetter.wording
        lines = chapter.summary(wording)
        if len(chapter.kinds) == 1:
            lines.append(wording.say("book.rules_page", page=self._starts[chapter.kinds[0]]))
        name, level = text_pages.level_span(wording, chapter.records)
        badge = {"name": name, "rank": level.rank if level else None}
        return text_pages.opening(chapter.title, lines, chapter.kinds[0], badge)

    def _open_back_part(self, key: str) -> str:
        """A page of its own keeps hints and answers from facing a puzzle."""
        title, note = (self.typesetter.wording.say(f"book.{name}") for name in (key, f"{key}_note"))
        self._start(key)
        self._add(text_pages.opening(title, [note], self.chapters[0].kinds[0]))
        return title

    def _hints(self) -> None:
        if self.hints:
            title = self._open_back_part("hints")
            pages = partial(
                text_pages.hints_pages, self.hints, self._puzzle_spots, self.geometry.frame
            )
            self._add(pages, title, flows=True)

    def _answers(self) -> None:
        title = self._open_back_part("answers")
        groups = [(chapter.title, chapter.entries) for chapter in self.chapters]
        pages = answer_pages(self.typesetter, groups, self.geometry.frame)
        self._add_cards(pages, title, self._answer_spots, self._puzzle_spots)

    def _add_cards(
        self, pages: Sequence[Page], head: str, spots: dict[int, Spot], others: Mapping[int, Spot]
    ) -> None:
        for page in pages:
            # An answer is found by its number, so the running head says which a page holds.
            held = text_pages.numbers(self.typesetter.wording, [card.entry for card in page.cards])
            title = f"{head} · {held}" if page.answers else head
            self._add(partial(_cards_data, page, others), title)
            for card in page.cards:
                spots[card.entry.number] = Spot(self.pages, self.geometry.top + card.y)


def _cards_data(page: Page, others: Mapping[int, Spot], typesetter: Typesetter) -> Data:
    return {"sort": "cards", **page_data(typesetter, page, others)}
