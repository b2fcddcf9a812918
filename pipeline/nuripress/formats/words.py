"""Words as people type them, turned into the letters that go in a grid."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from nuripress.errors import InputError
from nuripress.formats.small_text import read_small_text

MAX_LISTED = 5000
"""The most words in a recipe. Every record's origin holds them all, so they must be few."""
SEPARATORS = re.compile(r"[,;\t\r\n、，]")
_PUNCTUATION = "'’‘ʼ`\"“”.·"


def normal_word(typed: str) -> str:
    """`typed` with one upper-case NFC code point a letter.

    Spaces, hyphens and apostrophes are dropped, and ß is spelt SS, as in a crossword.
    """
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
    return tuple(sorted({normal_word(word) for word in typed} - {""}))


def read_words(path: Path) -> tuple[str, ...]:
    """The words of a file: one a line, or between commas. `#` starts a comment."""
    words: set[str] = set()
    for number, line in enumerate(read_small_text(path, "a word list").splitlines(), 1):
        try:
            words.update(normal_words(SEPARATORS.split(line.partition("#")[0])))
        except InputError as error:
            raise InputError(f"{path} line {number}: {error}") from None
    return tuple(sorted(words))
