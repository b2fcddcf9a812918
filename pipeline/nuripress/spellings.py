"""Sizes, levels and themes, as people type them.

Every command loads this, so what only word lists need is imported when one is read.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nuripress import resources
from nuripress.errors import InputError
from nuripress.puzzle import Level

if TYPE_CHECKING:
    from pydantic import ValidationInfo

MAX_NUMBER = 250
"""More cells than any made island or room has. A range is written out, so it needs a limit."""

_NUMBER = r"(?<!\d)(\d{1,6})(?!\d)"
_SIZE = rf"{_NUMBER}(?: ?(?:[x×✕*,]|by) ?{_NUMBER})?"
_SPAN = rf"{_NUMBER}s?(?: ?(?:[-–—]|\.\.|to) ?{_NUMBER}s?)?"

_SYNONYMS = {
    "no": "none",
    "off": "none",
    "false": "none",
    "no marks": "none",
    "circle": "circles",
    "triangle": "triangles",
    "all": "both",
    "rotational": "point",
    "180": "point",
}


def _plain(value: Any) -> str:
    """A scalar, or a list of scalars, as lower-case text with single spaces."""
    parts = value if isinstance(value, list | tuple | range | set | frozenset) else [value]
    return " ".join(", ".join(map(str, parts)).casefold().split())


def _one_of(*names: str, unset: str = "") -> Callable[[Any], Any]:
    """The reader of a choice, in which the name `unset` stands for no wish."""
    choices = {str(name): name for name in names} | ({unset: None} if unset else {})

    def parse(value: Any) -> Any:
        text = _plain(value).removeprefix("only ").removesuffix(" only")
        text = _SYNONYMS.get(text, text)
        if text not in choices:
            raise InputError(f"{value!r} is not one of {', '.join(choices)}.")
        return choices[text]

    return parse


parse_level = _one_of(*Level)
parse_symmetry = _one_of("point", "mirror", unset="none")
parse_marks = _one_of("circles", "triangles", "none", unset="both")
parse_style = _one_of("varied", "plain", "gentle")


def parse_name(value: Any) -> str | None:
    """A name such as `sea-exit`, from `Sea exit` too."""
    return None if value is None else re.sub(r"[ _]", "-", _plain(value))


def parse_layout(value: Any) -> Any:
    """A file, a name, or a layout's lines. `batch.options` reads it, once the kind is known."""
    if isinstance(value, list | tuple) and all(isinstance(line, str) for line in value):
        return tuple(value)
    if not isinstance(value, str | Path | None):
        raise InputError("give a file, the name of a packaged layout, or a list of rows in quotes.")
    return value


def parse_size(value: Any) -> tuple[int, int]:
    """Width and height from `10`, `18x10`, `18 × 10` or a pair."""
    match = re.fullmatch(_SIZE, _plain(value))
    if not match:
        raise InputError(f"{value!r} is not a size; give width x height, such as 18x10, or 10.")
    return int(match[1]), int(match[2] or match[1])


def parse_numbers(value: Any) -> tuple[int, ...]:
    """The numbers in `4`, `only 4s`, `3-7`, `3 to 7`, `2,4,6` or a list, ascending."""
    text = _plain(value).removeprefix("only ").removesuffix(" only")
    if not re.fullmatch(r"[\s,;]*", re.sub(_SPAN, "", text).replace("and", "")) or not (
        spans := set(re.findall(_SPAN, text))
    ):
        raise InputError(f"cannot read {value!r}; write it like 4, 3-7 or 2,4,6.")
    numbers: set[int] = set()
    for first, last in spans:
        low, high = int(first), int(last or first)
        if low > high:
            raise InputError(f"{low}-{high} runs backwards; write {high}-{low}.")
        if low < 1 or high > MAX_NUMBER:
            raise InputError(f"the numbers should lie between 1 and {MAX_NUMBER}.")
        numbers.update(range(low, high + 1))
    return tuple(sorted(numbers))


def parse_range(value: Any) -> tuple[int, int]:
    """The fewest and the most, from `1-4`, `1 to 4`, `2` or a pair."""
    numbers = parse_numbers(value)
    is_pair = isinstance(value, list | tuple) and len(value) == 2
    if not is_pair and numbers[-1] - numbers[0] >= len(numbers):
        raise InputError(f"{value!r} has gaps; give one range, such as 1-4.")
    return numbers[0], numbers[-1]


def parse_words(value: Any, info: "ValidationInfo") -> tuple[str, ...]:
    """Words from a list, from text with commas, from a file, or from a packaged list."""
    from nuripress.formats.words import MAX_LISTED, SEPARATORS, normal_words

    words: tuple[str, ...]
    if isinstance(value, str | Path):
        # A config may name one long list in each of thousands of sections.
        known = (info.context or {}).setdefault("word lists", {})
        words = known[value] = known.get(value) or _named_words(str(value), info)
    elif isinstance(value, list | tuple | set) and all(isinstance(word, str) for word in value):
        words = normal_words(word for item in value for word in SEPARATORS.split(item))
    else:
        raise InputError("give a list of words, a file, or the name of a packaged list.")
    if not 0 < len(words) <= MAX_LISTED:
        raise InputError(f"there are {len(words):,} words; give from 1 to {MAX_LISTED:,}.")
    return words


def _named_words(text: str, info: "ValidationInfo") -> tuple[str, ...]:
    from nuripress.formats.config import beside_config
    from nuripress.formats.words import SEPARATORS, normal_words, read_words

    path = beside_config(Path(text.strip()), info)
    if resources.is_file(path):
        return read_words(path)
    if SEPARATORS.search(text.strip()):
        return normal_words(SEPARATORS.split(text))
    mend = " To give words, put commas between them."
    name, folders = _plain(text), resources.WORD_FOLDERS.values()
    return read_words(resources.packaged(name, "list", *folders, tried=path, mend=mend))


def word_language(tag: str) -> str | None:
    """The language of our word lists that serves for a tag: `de` for `de-AT`."""
    language = re.split("[-_]", tag.strip().casefold())[0]
    return language if language in resources.WORD_FOLDERS else None


def parse_word_language(value: Any) -> str:
    if language := word_language(str(value)):
        return language
    raise InputError(
        f"there are no word lists in {str(value)[:60]!r}; choose from"
        f" {', '.join(sorted(resources.WORD_FOLDERS))}, or give words of your own."
    )
