"""The pages of a book that are words: front matter, lessons, hints, and the openings of parts."""

import re
from collections.abc import Mapping, Sequence

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.registry import kind_named
from nuripress.publish.book.config import BookConfig
from nuripress.publish.shared.lessons import example
from nuripress.publish.typeset.cards import Numbered, Spot, target
from nuripress.publish.typeset.lessons import example_figures, walk_through
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Deduction, Level, Record, answer_grids
from nuripress.wording.lines import Wording


def paragraphs(text: str) -> list[str]:
    """Paragraphs are parted by an empty line, and a lone line break is a space."""
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]


def title_page(config: BookConfig, kind: str) -> Data:
    """The title, over the answer of an example as an ornament."""
    lines = {"title": config.title, "subtitle": config.subtitle, "author": config.author}
    return {"sort": "title", **lines, "ornament": _ornament(kind)}


def copyright_page(config: BookConfig, wording: Wording, kinds: Sequence[str]) -> Data:
    """The notice, and the credit for each kind."""
    notice = [wording.say("book.rights")]
    if config.author:
        notice.insert(0, wording.say("book.copyright", year=config.year, author=config.author))
    lines = [
        *(notice if config.copyright is None else paragraphs(config.copyright)),
        wording.say("book.isbn", isbn=config.isbn) if config.isbn else "",
        wording.say("book.promise"),
        " ".join(wording.say(f"kinds.{kind}.credit") for kind in kinds),
    ]
    printed = [" ".join(line.split()) for line in lines if line.strip()]
    return {"sort": "copyright", "title": config.title, "lines": printed}


def lesson(typesetter: Typesetter, kind: str, frame: Frame, shown: int) -> Data:
    """A kind's rules, example, mistakes, tips, and a walk-through of `shown` steps."""
    wording = typesetter.wording
    names = ("mistakes", "tips", "walk_through", "walk_through_key")
    steps = explain(example(kind)[0]).deductions
    return {
        "sort": "lesson",
        "title": wording.say("book.how_to_play", kind=wording.kind(kind)),
        "kind": kind,
        "words": {name: wording.say(f"book.{name}") for name in names},
        **{name: wording.part(f"kinds.{kind}.{name}") for name in ("rules", "mistakes", "tips")},
        "example": example_figures(
            typesetter, kind, frame, min(0.27 * frame.width, 0.17 * frame.height)
        ),
        "key": typesetter.needs(kind, frame.width).key_height > 0,
        "walk": walk_through(typesetter, kind, steps, shown, frame),
    }


def opening(title: str, lines: Sequence[str], kind: str, level: Data | None = None) -> Data:
    """The right-hand page that opens a section, the hints or the answers."""
    ornament = _ornament(kind)
    return {"sort": "opening", "title": title, "lines": lines, "level": level, "ornament": ornament}


def section_title(wording: Wording, records: Sequence[Record]) -> str:
    """The title of a section that was given none."""
    sorts = {(record.puzzle.kind, record.difficulty) for record in records}
    kinds = {kind for kind, _ in sorts}
    if len(kinds) > 1:
        return wording.say("book.guests")
    kind, level = wording.kind(records[0].puzzle.kind), records[0].difficulty
    if len(sorts) > 1 or level is None:
        return kind
    return wording.say("book.section", level=wording.level(level), kind=kind)


def describe(wording: Wording, records: Sequence[Record]) -> str:
    """The kinds among `records`, and their size if they have but one."""
    kinds = dict.fromkeys(wording.kind(record.puzzle.kind) for record in records)
    (width, height), *others = {(record.puzzle.width, record.puzzle.height) for record in records}
    size = "" if others else wording.say("puzzle.size", width=width, height=height)
    return " · ".join(filter(None, (", ".join(kinds), size)))


def level_span(wording: Wording, records: Sequence[Record]) -> tuple[str, Level | None]:
    """The levels among `records` in words, and the level if they all have the same."""
    levels = [level for level in Level if any(record.difficulty == level for record in records)]
    if len(levels) > 1:
        names = {"easiest": wording.level(levels[0]), "hardest": wording.level(levels[-1])}
        return wording.say("cover.level_range", **names), None
    only = levels[0] if levels else None
    return wording.level(only), only


def numbers(wording: Wording, entries: Sequence[Numbered]) -> str:
    """Which puzzles `entries` are."""
    key = "book.puzzles" if len(entries) > 1 else "book.one_puzzle"
    return wording.say(key, first=entries[0].number, last=entries[-1].number)


def hint(wording: Wording, record: Record) -> str | None:
    """A puzzle's first hard step in words. An ungraded puzzle has none."""
    if record.difficulty is None or not (steps := explain(record.puzzle).deductions):
        return None
    kind = record.puzzle.kind
    step = first_hard_step(kind, steps)
    cells = step.paint or step.white
    first = (index + 1 for cell in cells[:1] for index in cell)
    place = dict(zip(("row", "column", "grid"), first, strict=False))
    if all(place.get(name) in (None, step.facts.get(name)) for name in ("row", "column")):
        return wording.sentence(kind, step)  # It names the cell itself.
    cell = wording.say("book.cell_in_grid" if "grid" in place else "book.cell", **place)
    deed = wording.say("book.hint_paint" if step.paint else "book.hint_white", cell=cell)
    return f"{wording.sentence(kind, step)} {deed}"


def first_hard_step(kind: str, steps: Sequence[Deduction]) -> Deduction:
    """The first step of the highest level. Where all are easy, the first of the hardest to spot."""
    if any(step.level != Level.EASY for step in steps):
        return max(steps, key=lambda step: step.level.rank)
    weights = {technique.name: technique.weight for technique in kind_named(kind).ladder}
    return max(steps, key=lambda step: weights[step.technique])


def hints_pages(
    hints: Mapping[int, str], spots: Mapping[int, Spot], frame: Frame, typesetter: Typesetter
) -> Data:
    """Each hint under its puzzle's number and page."""
    return {
        "sort": "hints",
        "columns": max(1, int(frame.width / (14 * typesetter.style.body))),
        "hints": [
            {
                "number": str(number),
                "page": typesetter.wording.say("puzzle.puzzle_page", page=spots[number].page),
                "link": target(typesetter, spots[number]),
                "text": text,
            }
            for number, text in hints.items()
        ],
    }


def _ornament(kind: str) -> Sequence[str]:
    return answer_grids(*example(kind))[0].rows
