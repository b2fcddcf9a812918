"""Word Nurikabe as text: a letter in a cell, and a list of words."""

from collections.abc import Sequence
from unicodedata import normalize

from nuripress.errors import InputError
from nuripress.formats.notation import MAX_CLUE, AnswerForm, Notation, overlaid, quoted
from nuripress.formats.words import normal_word
from nuripress.puzzle import Answer, Clue, Grid, Puzzle, Rows


def _read_word(value: object) -> str:
    if not isinstance(value, str) or not (word := normal_word(value)):
        raise InputError(f"{quoted(value)} is not a word; write it in letters")
    if len(word) > MAX_CLUE:
        raise InputError(f"the word {quoted(value)} is longer than any grid")
    return word


def _read_clue(value: object) -> Clue:
    typed = normalize("NFC", value) if isinstance(value, str) else ""
    if len(typed) != 1 or not typed.isalpha() or len(letter := normal_word(typed)) != 1:
        raise InputError(f"{quoted(value)} is not a clue; write one upper-case letter")
    return letter


class _Letters(AnswerForm):
    """Each white cell of the answer holds its letter."""

    white, white_name = r"[^\W\d_]", "a letter"

    def from_typed(self, grids: Sequence[tuple[Grid, Rows]], puzzle: Puzzle) -> Answer:
        rows = ["".join(row) for row in overlaid(*grids[0], str)]
        return self.from_json(rows, puzzle)


NOTATION = Notation("word", read_clue=_read_clue, read_word=_read_word, answer_form=_Letters())
