"""Word Nurikabe as text: a letter in a cell, and a list of words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from nuripress.errors import InputError
from nuripress.formats.notation import (
    ANSWER,
    MAX_CLUE,
    PROGRESS,
    AnswerForm,
    Notation,
    OwnField,
    TypedGrids,
    overlaid,
    quoted,
)
from nuripress.formats.words import normal_word
from nuripress.puzzle import Answer, Clue, Puzzle

_MOST_WORDS = MAX_CLUE // 2


def _read_word(value: object) -> str:
    if not isinstance(value, str) or not (word := normal_word(value)):
        raise InputError(f"{quoted(value)} is not a word; write it in letters")
    if len(word) > MAX_CLUE:
        raise InputError(f"the word {quoted(value)} is longer than any grid")
    return word


def _read_words(words: object, puzzle: Puzzle) -> Puzzle:
    if words is None:
        raise InputError("`words` is missing; list the words of the puzzle")
    if not isinstance(words, list | tuple):
        raise InputError(f"`words` must be a list, not {quoted(words)}")
    if len(words) > _MOST_WORDS:
        raise InputError(f"there are {len(words)} words; no grid holds more than {_MOST_WORDS}")
    return replace(puzzle, words=tuple(map(_read_word, words)))


def _typed_words(lines: dict[int, str], width: int, height: int) -> list[str]:
    """Commas, semicolons or tabs part the words if there are any; else spaces do."""
    text = "\n".join(lines.values())
    parts = re.split(r"[,;\t\n]" if re.search(r"[,;\t]", text) else r"\s", text)
    return [word for part in parts if (word := part.strip(' "'))]


def _type_words(words: Sequence[str]) -> list[str]:
    return [" ".join(("words:", *words))]


def _read_clue(value: object) -> Clue:
    typed = normalize("NFC", value) if isinstance(value, str) else ""
    if len(typed) != 1 or not typed.isalpha() or len(letter := normal_word(typed)) != 1:
        raise InputError(f"{quoted(value)} is not a clue; write one upper-case letter")
    return letter


class _Letters(AnswerForm):
    """Each white cell of the answer holds its letter."""

    white, white_name = r"[^\W\d_]", "a letter"

    def from_json(self, value: Any, puzzle: Puzzle, name: str = ANSWER) -> Answer:
        rows = super().from_json(value, puzzle, name)
        if name != PROGRESS:
            return rows
        return tuple(re.sub(self.white, lambda s: str(_read_clue(s[0])), str(row)) for row in rows)

    def from_typed(self, grids: TypedGrids, puzzle: Puzzle, name: str) -> Answer:
        rows = ["".join(row) for row in overlaid(*grids[0], str)]
        return self.from_json(rows, puzzle, name)


NOTATION = Notation(
    "word",
    read_clue=_read_clue,
    own_field=OwnField("words", _read_words, _typed_words, _type_words),
    answer_form=_Letters(),
)
