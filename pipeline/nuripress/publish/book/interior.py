"""What a book holds, in its order."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from nuripress.publish.book import hint_pages, lesson_pages, text_pages
from nuripress.publish.book.chapters import Chapter, new_levels
from nuripress.publish.book.config import FRONT_PICTURE
from nuripress.publish.book.hints import Hints
from nuripress.publish.book.own_pages import own_pages
from nuripress.publish.book.pagination import Pagination
from nuripress.publish.book.spoken import spoken_answer, spoken_puzzle
from nuripress.publish.typeset.answer_pages import answer_pages
from nuripress.publish.typeset.cards import Card, Page, Spot, page_data, target
from nuripress.publish.typeset.typesetter import Data, Typesetter


@dataclass
class Interior(Pagination):
    """The pages of a book in one geometry. `lay_out` fills it."""

    chapters: Sequence[Chapter]
    hints: Hints
    hints_drawn: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self.most_to_a_page: list[int] = []
        self.cards: list[tuple[int, Card]] = []
        """Every puzzle and answer, with its page."""
        self._own = {key: own_pages(self.config, key) for key in ("front", "back")}
        self._puzzle_spots: dict[int, Spot] = {}
        self._hint_spots: dict[int, Spot] = {}
        self._answer_spots: dict[int, Spot] = {}

    def lay_out(self) -> None:
        """Give everything its page, and make up a count that can be bound."""
        self._front_matter()
        for index, chapter in enumerate(self.chapters):
            self._chapter(index, chapter)
        self._back_matter = self.pages + 1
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
                for level in new_levels(self.chapters, index, kind):
                    title = lesson_pages.techniques_title(wording, kind, level)
                    lines[f"{kind} {level}"] = line(f"{kind} {level}", title, depth=2)
        for key, is_there in (("hints", self.hints), ("answers", self.config.has("answers"))):
            if is_there:
                lines[key] = line(key, wording.say(f"book.{key}"))
        lines |= own("back")
        title = wording.say("book.contents")
        return {"sort": "contents", "title": title, "lines": [*lines.values()]}

    def _chapter(self, index: int, chapter: Chapter) -> None:
        frame, kinds = self.geometry.frame, chapter.kinds
        self._start(index, chapter.title)
        if self.config.has("dividers"):
            self._add(lambda setter: chapter.opening(setter.wording, self._starts.get(kinds[0])))
        for kind in kinds if self.config.has("rules") else ():
            self._lessons(index, kind)
        pages = chapter.pages(self.config, self.typesetter, frame, hint_line=bool(self.hints))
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
        if levels := new_levels(self.chapters, index, kind):
            techniques = lesson_pages.new_techniques(self.typesetter, kind, levels, frame)
            for level, spot in zip(levels, self._add_flowing(techniques, title), strict=True):
                self._starts[f"{kind} {level}"] = spot.page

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
        frame, drawn = self.geometry.frame, self.hints_drawn
        runs = hint_pages.hint_runs(self.typesetter, self.hints, self.chapters, frame, drawn)
        for index, run in enumerate(runs):
            if index == 0 and not self.config.has("dividers"):
                run = replace(run, notes=notes)
            spots = self._add_flowing(partial(run.data, self._puzzle_spots), title)
            for (number, cards), spot in zip(run.cards.items(), spots, strict=True):
                self._hint_spots[number] = replace(spot, hints=len(cards))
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
    page: Page, others: Mapping[int, Spot], hints: Mapping[int, Spot], typesetter: Typesetter
) -> Data:
    data = {"sort": "cards", **page_data(typesetter, page, others, hints=hints)}
    if typesetter.style.tagged:
        spoken = spoken_answer if page.answers else spoken_puzzle
        for card, each in zip(page.cards, data["cards"], strict=True):
            each["figure"]["alt"] = spoken(typesetter.wording, card.entry.record)
    return data
