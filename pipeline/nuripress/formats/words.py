"""Words as people type them, turned into the letters that go in a grid."""

import logging
import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from nuripress.errors import InputError, located
from nuripress.formats.notation import quoted
from nuripress.formats.text import read_small_text

MAX_LISTED = 5000
"""The most words in a recipe. Every record's origin holds them all, so they must be few."""
SEPARATORS = re.compile(r"[,;\t\r\n、，]")
_PUNCTUATION = "'’‘ʼ`\"“”.·"
_MARKER = re.compile(r"(?<![^\s,;])(?:\(?\d+[.):]|[•◦▪‣·●☐□*+]|\[[ x]\]|[-–](?= ))")
_COUNTER = re.compile(r"^(?:\d+[\s,;]|\(?[a-zA-Z][.)]\s)")
"""This marks a list only if it begins every line: "7 up" and "T. rex" are not items."""

log = logging.getLogger(__name__)


def normal_word(typed: str) -> str:
    """`typed` with one upper-case NFC code point a letter.

    Spaces, hyphens and apostrophes are dropped, and ß is spelt SS, as in a crossword.
    """
    if typed.isascii() and typed.isalpha():
        return typed.upper()
    kept = "".join(character for character in typed if not _is_dropped(character))
    letters = []
    for character in unicodedata.normalize("NFC", kept):
        if unicodedata.category(character).startswith("M"):
            raise InputError(
                f"the word {typed.strip()!r} has a mark (U+{ord(character):04X}) that does not"
                " join its letter as one character, so it cannot go in one cell."
            )
        if not character.isalpha():
            raise InputError(f"the word {typed.strip()!r} has {character!r}, which is no letter.")
        capital = unicodedata.normalize("NFC", character.replace("ẞ", "ß").upper())
        # A few capitals, such as that of ΐ, have no form that carries the accent.
        letters += [letter for letter in capital if letter.isalpha() and not _is_dropped(letter)]
    return "".join(letters)


def _is_dropped(character: str) -> bool:
    return (
        character.isspace()
        or character in _PUNCTUATION
        or unicodedata.category(character) in ("Pd", "Cf")
    )


def normal_words(typed: Iterable[str]) -> tuple[str, ...]:
    """The words in grid letters, sorted, each once."""
    words = list(typed)
    letters = "".join(words)
    if "ı" in letters:  # Beside the dotless ı of Turkish, the capital of i keeps its dot.
        words = [word.replace("i", "İ") for word in words]
    elif "i" in letters and re.search("[İğĞşŞ]", letters):
        log.warning("i is read as I; if the words are Turkish, write them in capitals, with İ")
    return tuple(sorted({normal_word(word) for word in words} - {""}))


def read_words(path: Path) -> tuple[str, ...]:
    """The words of a file: one a line, between commas or in columns. `#` starts a comment."""
    lines = [line.partition("#")[0] for line in read_small_text(path, "a word list").splitlines()]
    labels = re.findall(r"(?m)^([^\d,;:\n]+): *+[^,;\n]+$", "\n".join(lines))
    # A colon ends a label, and a row of signs is a rule or a spreadsheet's empty row.
    lines = [re.sub(r"^(?:[^\d,;:]*:|[-=_*,;\s]*$)", "", line).strip() for line in lines]
    doubts = [doubt] if (doubt := _drop_heading(lines)) else []
    filled = [line for line in lines if line]
    counted = len(filled) > 1 and all(map(_COUNTER.match, filled))
    in_columns = sum("  " in _MARKER.sub("", line).strip() for line in filled) > 1
    words = []
    for number, line in enumerate(lines, 1):
        line = _MARKER.sub(",", _COUNTER.sub("", line) if counted else line)
        for word in SEPARATORS.split(line.replace("  ", ",") if in_columns else line):
            with located(f"{path} line {number}"):
                words += [word.strip()] if normal_word(word) else []
    spaced = [word for word in words if len(word.split()) > 1]
    if len(labels) > 1:
        doubts.append(f"{quoted(labels[0])} is left out as a label; give words without meanings")
    elif spaced and (in_columns or 2 * len(spaced) > len(words) or "  " in "|".join(spaced)):
        doubts.append(f"{quoted(spaced[0])} is read as one word; put commas between words")
    for doubt in doubts:
        log.warning("%s: %s", path, doubt)
    return normal_words(words)


def _drop_heading(lines: list[str]) -> str | None:
    """Blank the first line if it plainly stands apart as a heading, and say what is in doubt."""
    filled = list(filter(None, lines))
    if len(filled) < 3:
        return None
    first, start = filled[0], lines.index(filled[0])
    plain = [line for line in filled if not (_MARKER.match(line) or _COUNTER.match(line))]
    capitals = [line for line in plain if line[0].isupper()]
    alone = not lines[start + 1] and all(lines[start + 2 :][:2]) and not SEPARATORS.search(first)
    if plain == [first] or (alone and first in capitals and (" " in first or not capitals[1:])):
        lines[start] = ""
        return f"{quoted(first)} is left out as a heading; put # before it, or set it as the rest"
    openers = {line for above, line in pairwise(["", *lines]) if not above}
    headed = 0 < 2 * len(capitals) < len(filled) and openers.issuperset(capitals)
    if headed or (alone and first in plain) or first.casefold() in ("word", "words"):
        doubtful = quoted(capitals[0] if headed else first)
        return f"{doubtful} is read as a word; if it is a heading, put # before it"
    return None
