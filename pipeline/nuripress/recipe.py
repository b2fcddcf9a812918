"""What a user asks to be made, and the one declaration of each option that says so."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from nuripress.layout import ClueLayout
from nuripress.puzzle import Level
from nuripress.spellings import (
    parse_layout,
    parse_level,
    parse_marks,
    parse_name,
    parse_numbers,
    parse_range,
    parse_size,
    parse_style,
    parse_symmetry,
    parse_word_language,
    parse_words,
)

GENTLE_ISLAND = 5
"""The largest clue of a gentle puzzle."""


class Option(NamedTuple):
    """A key of sections and slots, a flag of `generate` and `sheet`, and a keyword of the API."""

    help: str
    metavar: str = ""
    read: Callable[..., Any] | None = None
    """From what was typed to the value. A switch or a count, known by its default, needs none."""
    default: Any = None
    kinds: tuple[str, ...] = ()
    """The kinds that take it, unless all do."""
    joiner: str = ","
    """What is typed between the items of its value."""


def _option(*described: Any, **more: Any) -> Any:
    option = Option(*described, **more)
    return field(default=option.default, metadata={"option": option})


@dataclass(frozen=True)
class Theme:
    """Wishes beyond size and level. A value is hashable, and JSON but for a layout."""

    symmetry: Literal["point", "mirror"] | None = _option(
        "symmetric clues.", "point|mirror", parse_symmetry, kinds=("nurikabe", "nurimeizu")
    )
    clues: tuple[int, ...] | None = _option(
        "only these clues, as 4, 3-7 or 2,4,6.", "VALUES", parse_numbers, kinds=("nurikabe",)
    )
    hidden: int = _option("print this many clues as ?.", "N", default=0, kinds=("nurikabe",))
    rooms: tuple[int, int] | None = _option(
        "cells in a room, as 1-4.", "RANGE", parse_range, kinds=("nurimeizu",), joiner="-"
    )
    marks: Literal["circles", "triangles", "none"] | None = _option(
        "only circles, only triangles, or none.", "MARKS", parse_marks, kinds=("nurimeizu",)
    )
    corners: bool = _option("S and G in opposite corners.", default=False, kinds=("nurimeizu",))
    words: tuple[str, ...] | None = _option(
        "words between commas, a file, or a packaged list's name.",
        "WORDS",
        parse_words,
        kinds=("word",),
    )
    all_words: bool = _option("use every word in each puzzle.", default=False, kinds=("word",))
    words_in: str = _option(
        "without --words, draw on our lists in de, en, es or fr.  [default: en]",
        "LANGUAGE",
        parse_word_language,
        "en",
        kinds=("word",),
    )
    style: Literal["varied", "plain", "gentle"] = _option(
        "varied, plain (no idea of its own) or gentle (for a first-timer).  [default: varied]",
        "STYLE",
        parse_style,
        "varied",
    )
    layout: ClueLayout | None = _option(
        "where the clues stand: a file, or a packaged layout's name. It sets the size.",
        "LAYOUT",
        parse_layout,
        kinds=("nurikabe", "nurimeizu"),
    )
    needs: str | None = _option(
        "A technique that the puzzle cannot be finished without. It sets the level.",
        "TECHNIQUE",
        parse_name,
    )

    def wishes(self) -> dict[str, Any]:
        """The fields that are not at their defaults."""
        return {key: value for key, value in vars(self).items() if value != THEMES[key].default}

    def flags(self) -> list[str]:
        """The wishes, as a command takes them."""
        typed = []
        for key, value in self.wishes().items():
            text = THEMES[key].joiner.join(map(str, value)) if isinstance(value, tuple) else value
            typed.append(flag_of(key) if value is True else f"{flag_of(key)} {text}")
        return typed


THEMES: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Theme)}
OPTIONS = {
    "size": Option(
        "Width x height, or one number.  [default: 10x10; double: 8x8]", "WxH", parse_size
    ),
    "difficulty": Option(
        "easy, medium, hard or expert.  [default: medium]", "LEVEL", parse_level, Level.MEDIUM
    ),
    **THEMES,
}


def flag_of(key: str) -> str:
    return "--" + key.replace("_", "-")


@dataclass(frozen=True)
class Idea:
    """What one puzzle is about, and its temperament. A composer's subclass adds what it needs."""

    name: str
    """For the record's `origin.idea`, such as "half-turn". Empty for a temperament alone."""


@dataclass(frozen=True)
class Recipe:
    """One sort of puzzle. With a seed it gives one puzzle, the same on every machine."""

    kind: str
    width: int
    height: int
    level: Level = Level.MEDIUM
    theme: Theme = Theme()
    ramp: bool = False
    """Whether a book chooses among its draws. It changes only the seeds and the identity."""
    idea: Idea | None = None
    """Only in the copy that a composer is handed: see `Composer.draw_idea`."""
