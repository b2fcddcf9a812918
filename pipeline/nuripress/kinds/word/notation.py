"""Word Nurikabe as text: a letter in a cell, and a list of words."""

import re
from unicodedata import normalize

from nuripress.errors import InputError
from nuripress.formats.notation import MAX_CLUE, AnswerForm, Notation, quoted
from nuripress.kinds.word import KIND
from nuripress.puzzle import Clue


def read_word(value: object) -> str:
    """A word as it fills cells: upper-case NFC letters, without spaces or hyphens. ß is SS."""
    if not isinstance(value, str):
        raise InputError(f"{quoted(value)} is not a word; write it as text")
    word = normalize("NFC", normalize("NFC", re.sub(r"[\s\-‐-―]", "", value)).upper())
    if not word.isalpha():
        raise InputError(
            f"{quoted(value)} cannot be spelt with one letter a cell; use letters only"
        )
    if len(word) > MAX_CLUE:
        raise InputError(f"the word {quoted(value)} is longer than any grid")
    return word


def _read_clue(value: object) -> Clue:
    letter = normalize("NFC", value.upper()) if isinstance(value, str) else ""
    if len(letter) != 1 or not letter.isalpha():
        raise InputError(f"{quoted(value)} is not a clue; write one upper-case letter")
    return letter


NOTATION = Notation(
    KIND.name, read_clue=_read_clue, read_word=read_word, answer_form=AnswerForm.LETTERS
)
