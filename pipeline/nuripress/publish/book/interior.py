"""A book's pages in order, each with its number.

Typst is asked only how many pages each run of text fills. All else is placed here, so every page
reference is known before the book is set, and the book is set in one pass.
"""

import itertools
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from nuripress.publish.book import hint_pages, lesson_pages, text_pages
from nuripress.publish.book.config import FRONT_PICTURE, BookConfig, Section
from nuripress.publish.book.geometry import Geometry
from nuripress.publish.book.hints import Hints
from nuripress.publish.book.own_pages import own_pages, picture_data
from nuripress.publish.book.pieces import Piece, in_pieces
from nuripress.publish.book.spoken import spoken_answer, spoken_puzzle
from nuripress.publish.typeset.answer_pages import answer_pages
from nuripress.publish.typeset.cards import Card, HintSpot, Numbered, Page, Spot, page_data, target
from nuripress.publish.typeset.puzzle_pages import puzzle_pages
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


_Waiting = Data | Callable[[Typesetter], Data]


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
    hints: Hints
    hints_drawn: bool = True
    pages: int = 0
    padding: int = 0
    most_to_a_page: list[int] = field(default_factory=list)
    cards: list[tuple[int, Card]] = field(default_factory=list)
    """Every puzzle and answer, with its page."""
    _parts: list[_Part] = field(default_factory=list)
    _starts: dict[str | int, int] = field(default_factory=dict)
    """The first page of each chapter by its index, each lesson by its kind, and each other part."""
    _marks: dict[int, str] = field(default_factory=dict)
    """By page, the bookmarks of parts that have no divider to hold one."""
    _puzzle_spots: dict[int, Spot] = field(default_factory=dict)
    _hint_spots: dict[int, HintSpot] = field(default_factory=dict)
    _answer_spots: dict[int, Spot] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._own = {key: own_pages(self.config, key) for key in ("front", "back")}

    def lay_out(self) -> None:
        """Give everything its page, and make up a count that can be bound."""
        self._front_matter()
        for index, chapter in enumerate(self.chapters):
            self._chapter(index, chapter)
        self._hints()
        if self.config.has("answers"):
            self._answers()
        self._own_pages("back", range(len(self._own["back"])))
        self._make_up()

    def samples(self) -> list[int]:
        """Pages to show a buyer: rules, and puzzles of the first, middle and last section."""
        rules = self._starts.get(self.chapters[0].kinds[0])
        chapters = (self.chapters[at] for at in (0, len(self.chapters) // 2, -1))
        middles = (each.entries[len(each.entries) // 2].number for each in chapters)
        return [*filter(None, [rules]), *(self._puzzle_spots[number].page for number in middles)]

    def open_with(self, front: bytes) -> None:
        """Give a tablet's first page its picture, a JPEG."""
        own_files = {**self.typesetter.own_files, FRONT_PICTURE: front}
        self.typesetter = replace(self.typesetter, own_files=own_files)

    def excerpt(self, pages: range, screen: bool = False) -> bytes:
        """The book with `pages`, counted from 0, as they will be, and most others left blank."""
        typesetter = self._typesetter_for(screen)
        starts = [*(part.page - 1 for part in self._parts), self.pages]
        first = bisect_right(starts, pages.start) - 1
        stop = bisect_left(starts, min(pages.stop, self.pages))
        parts = [self._part_data(typesetter, part) for part in self._parts[first:stop]]
        piece = Piece(range(starts[first], starts[stop]), parts)
        return typesetter.render("book.typ", self._data(piece.among_blanks(self.pages)))

    def pdf(self, screen: bool = False) -> bytes:
        """The book for paper, or for a screen: the same pages, with bookmarks and links."""
        typesetter = self._typesetter_for(screen)
        parts = (self._part_data(typesetter, part) for part in self._parts)
        # A tablet's tags are one tree, which cannot be joined from pieces.
        whole = typesetter.style.tagged
        pieces = [Piece(range(self.pages), list(parts))] if whole else in_pieces(parts, self.pages)
        pdfs = []
        for piece in pieces:
            if len(piece.pages) == self.pages:
                return typesetter.render("book.typ", self._data(piece.parts))
            typesetter.forget()
            data = self._data(piece.among_blanks(self.pages))
            pdfs.append((piece.pages, typesetter.render("book.typ", data)))
        from nuripress.publish.book.joining import joined  # Few books would use pikepdf.

        return joined(pdfs)

    def _typesetter_for(self, screen: bool) -> Typesetter:
        return replace(self.typesetter, style=replace(self.typesetter.style, screen=screen))

    def _part_data(self, typesetter: Typesetter, part: _Part) -> Data:
        place = {"page": part.page, "head": self._head(part), "folio": part.folio}
        return part.data(typesetter) | {"mark": self._marks.get(part.page)} | place

    def _data(self, parts: Sequence[Data]) -> Data:
        book = {"title": self.config.title, "author": self.config.author}
        book["alt"] = self.typesetter.wording.say("spoken.diagram")
        return book | {"page": asdict(self.geometry), "parts": parts}

    def _head(self, part: _Part) -> Data | None:
        """The book's title on the left and the part's on the right, but at the back on both."""
        if not part.head:
            return None
        at_back = part.page > self._puzzle_spots[self.chapters[-1].entries[-1].number].page
        on_both = at_back or not self.config.has("dividers")
        titles = {"left": part.head if on_both else self.config.title, "right": part.head}
        fonts, size = self.typesetter.fonts, self.typesetter.style.small
        room = self.geometry.frame.width
        return {side: fonts.shortened(text, size, room) for side, text in titles.items()}

    def _add(self, data: _Waiting, head: str = "", *, folio: bool = True) -> None:
        make = data if callable(data) else lambda _: data
        self._parts.append(_Part(self.pages + 1, make, head, folio))
        self.pages += 1

    def _add_flowing(self, data: _Waiting, head: str = "", *, folio: bool = True) -> list[Spot]:
        """Add a run of text, and give the places in it that its template marks."""
        before = self.pages
        self._add(data, head, folio=folio)
        alone = self._parts[-1].data(self.typesetter) | {"page": 1, "head": None, "folio": False}
        *marks, pages = self.typesetter.measure("book.typ", self._data([alone]) | {"measure": True})
        self.pages = before + int(pages)
        return [Spot(before + mark["page"], mark["y"]) for mark in marks]

    def _turn_to_right(self) -> None:
        if self.pages % 2 and self.config.has("dividers") and self.config.binding != "tablet":
            self._add({"sort": "blank"}, folio=False)

    def _start(self, key: str | int, title: str = "") -> None:
        """Begin a part on a right-hand page, or with no dividers on the next."""
        self._turn_to_right()
        self._starts[key] = self.pages + 1
        if title and not self.config.has("dividers"):
            self._marks[self.pages + 1] = title

    def _make_up(self) -> None:
        """Add pages for notes, and blank ones, up to a count that the printer can bind."""
        press = self.config.press
        total = max(press.fewest_pages, self.pages + press.blank_last_page)
        total += -total % press.leaf
        if total - self.pages > 1 and self.config.has("notes"):
            self.padding = total - self.pages - press.blank_last_page
        elif total - self.pages >= max(3, press.leaf):
            raise self.config.error(
                "leave_out",
                f"the book has {self.pages} pages, and {press.name} needs {total}. Add puzzles,"
                " keep the pages for notes, or use `printer: none`.",
            )
        for _ in range(self.padding):
            self._add({"sort": "notes"}, self.typesetter.wording.say("book.notes"))
        while self.pages < total:
            self._add({"sort": "blank"}, folio=False)

    def _own_pages(self, end: str, indices: range) -> None:
        for index in indices:
            pages = self._own[end][index]
            self._start(f"{end} {index}")
            self._add_flowing(pages.data(self.typesetter.fonts), folio=not pages.is_dedication)

    def _front_matter(self) -> None:
        config, wording = self.config, self.typesetter.wording
        kinds = list(dict.fromkeys(kind for chapter in self.chapters for kind in chapter.kinds))
        if config.binding == "tablet":
            alt = wording.say("spoken.cover", title=config.title)
            self._add({"sort": "cover", "file": FRONT_PICTURE, "alt": alt}, folio=False)
        if config.has("title"):
            self._add(text_pages.title_page(config, wording, kinds[0]), folio=False)
        if config.has("copyright"):
            self._add_flowing(text_pages.copyright_page(config, wording, kinds), folio=False)
        # A dedication comes before the contents, and a foreword after them.
        front = self._own["front"]
        untitled = len(list(itertools.takewhile(lambda pages: not pages.title, front)))
        self._own_pages("front", range(untitled))
        if config.has("contents"):
            self._turn_to_right()
            # Its page numbers have their own column, so it can be measured before they are known.
            self._add_flowing(self._contents)
        self._own_pages("front", range(untitled, len(front)))
        if text := text_pages.paragraphs(config.introduction):
            title = wording.say("book.introduction")
            self._start("introduction")
            self._add_flowing({"sort": "introduction", "title": title, "paragraphs": text})

    def _contents(self, typesetter: Typesetter) -> Data:
        wording = typesetter.wording

        def line(key: str | int, title: str, note: str = "", depth: int = 1) -> Data:
            page = self._starts.get(key, 0)
            link = target(typesetter, Spot(page)) if page else None
            return {"title": title, "note": note, "depth": depth, "page": str(page), "link": link}

        def own(end: str) -> dict[str | int, Data]:
            titles = {f"{end} {index}": each.title for index, each in enumerate(self._own[end])}
            return {key: line(key, title) for key, title in titles.items() if title}

        lines = own("front")
        if self.config.introduction.strip():
            lines["introduction"] = line("introduction", wording.say("book.introduction"))
        for index, chapter in enumerate(self.chapters):
            lines[index] = line(index, chapter.title, " · ".join(chapter.summary(wording)))
            for kind in chapter.kinds if self.config.has("rules") else ():
                title = wording.say("book.how_to_play", kind=wording.kind(kind))
                lines.setdefault(kind, line(kind, title, depth=2))
                for level in self._new_levels(index, kind):
                    title = lesson_pages.techniques_title(wording, kind, level)
                    lines[f"{kind} {level}"] = line(f"{kind} {level}", title, depth=2)
        for key, is_there in (("hints", self.hints), ("answers", self.config.has("answers"))):
            if is_there:
                lines[key] = line(key, wording.say(f"book.{key}"))
        lines |= own("back")
        title = wording.say("book.contents")
        return {"sort": "contents", "title": title, "lines": [*lines.values()]}

    def _chapter(self, index: int, chapter: Chapter) -> None:
        frame = self.geometry.frame
        self._start(index, chapter.title)
        if self.config.has("dividers"):
            self._add(partial(self._opening, chapter))
        for kind in chapter.kinds if self.config.has("rules") else ():
            self._lessons(index, kind)
        per_page = chapter.section.per_page or self.config.per_page
        pages = puzzle_pages(
            self.typesetter,
            chapter.entries,
            frame,
            per_page,
            answer_line=self.config.has("answers"),
            hint_line=bool(self.hints),
            qr=self.config.qr,
        )
        self.most_to_a_page.append(max(len(page.cards) for page in pages))
        self._add_cards(pages, chapter.title, self._puzzle_spots, self._answer_spots)

    def _lessons(self, index: int, kind: str) -> None:
        """What a chapter's puzzles of one kind need, and no earlier chapter has taught."""
        frame, title = self.geometry.frame, self.chapters[index].title
        if kind not in self._starts:
            self._starts[kind] = self.pages + 1
            records = (record for chapter in self.chapters for record in chapter.records)
            puzzles = [record.puzzle for record in records if record.puzzle.kind == kind]
            rules = lesson_pages.how_to_play(self.typesetter, kind, puzzles, frame)
            self._add_flowing(rules, title)
        if levels := self._new_levels(index, kind):
            techniques = lesson_pages.new_techniques(self.typesetter, kind, levels, frame)
            for level, spot in zip(levels, self._add_flowing(techniques, title), strict=True):
                self._starts[f"{kind} {level}"] = spot.page

    def _new_levels(self, index: int, kind: str) -> list[Level]:
        taught = max((chapter.hardest(kind) for chapter in self.chapters[:index]), default=0)
        return list(Level)[taught + 1 : self.chapters[index].hardest(kind) + 1]

    def _opening(self, chapter: Chapter, typesetter: Typesetter) -> Data:
        wording = typesetter.wording
        lines = chapter.summary(wording)
        if len(chapter.kinds) == 1 and self.config.has("rules"):
            lines.append(wording.say("book.rules_page", page=self._starts[chapter.kinds[0]]))
        name, level = text_pages.level_span(wording, chapter.records)
        badge = {"name": name, "rank": level.rank if level else None}
        picture = chapter.section.picture and picture_data(chapter.section.picture, chapter.title)
        opening = text_pages.opening(chapter.title, lines, chapter.kinds[0], badge)
        return opening | {"picture": picture}

    def _open_back_part(self, key: str, notes: Sequence[str]) -> str:
        """A page of its own keeps hints and answers from facing a puzzle."""
        title = self.typesetter.wording.say(f"book.{key}")
        self._start(key, title)
        if self.config.has("dividers"):
            self._add_flowing(text_pages.opening(title, notes, self.chapters[0].kinds[0]))
        return title

    def _hints(self) -> None:
        if not self.hints:
            return
        notes = hint_pages.how_to_read(self.typesetter.wording, self.hints, self.hints_drawn)
        title = self._open_back_part("hints", notes)
        sections = [[entry.number for entry in chapter.entries] for chapter in self.chapters]
        runs = (
            hint_pages.drawn_runs(self.typesetter, self.hints, sections, self.geometry.frame)
            if self.hints_drawn
            else [hint_pages.plain_run(self.typesetter, self.hints, self.geometry.frame)]
        )
        for index, run in enumerate(short for long in runs for short in long.shortened()):
            if index == 0 and not self.config.has("dividers"):
                run = replace(run, notes=notes)
            spots = self._add_flowing(partial(run.data, self._puzzle_spots), title)
            for (number, cards), spot in zip(run.cards.items(), spots, strict=True):
                self._hint_spots[number] = HintSpot(spot.page, spot.y, len(cards))
            if len(run.cards) == hint_pages.LONGEST_RUN:
                self.typesetter.forget()

    def _answers(self) -> None:
        title = self._open_back_part("answers", [self.typesetter.wording.say("book.answers_note")])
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
            self._add(partial(_cards_data, page, others, self._hint_spots), title)
            for card in page.cards:
                self.cards.append((self.pages, card))
                spots[card.entry.number] = Spot(self.pages, self.geometry.top + card.y)


def _cards_data(
    page: Page, others: Mapping[int, Spot], hints: Mapping[int, HintSpot], typesetter: Typesetter
) -> Data:
    data = {"sort": "cards", **page_data(typesetter, page, others, hints=hints)}
    if typesetter.style.tagged:
        spoken = spoken_answer if page.answers else spoken_puzzle
        for card, each in zip(page.cards, data["cards"], strict=True):
            each["figure"]["alt"] = spoken(typesetter.wording, card.entry.record)
    return data
