"""Finds words that could change places in any grid, such as CAT, CAN, MAT and MAN.

Among words of one length, some given letter must suit just one of them, at its distance from an
end; and so again among the rest. Otherwise they can be passed round from island to island.
"""

from collections import Counter
from collections.abc import Iterable

from nuripress.kinds.word.position import alike_words

LetterMark = tuple[str, int, int]
"""A letter, its distance from the nearer end of a word, and the length of that word."""


def lookalikes(words: Iterable[str]) -> list[str]:
    """Words to leave out, so that one given letter for each can tell the others apart."""
    groups = alike_words(words)
    left, extra = list(groups), []
    while left:
        shared = Counter(mark for word in left for mark in _marks(word))
        unclear = [word for word in left if all(shared[mark] > 1 for mark in _telling(word))]
        if len(unclear) == len(left):
            extra += groups[unclear.pop()]
        left = unclear
    return sorted(extra)


def _marks(word: str) -> set[LetterMark]:
    return {_mark(word, index) for index in range(len(word))}


def _telling(word: str) -> set[LetterMark]:
    """The marks that also show which way round the word runs, if that matters."""
    turned = word[::-1]
    return {_mark(word, i) for i in range(len(word)) if word[i] != turned[i] or word == turned}


def _mark(word: str, index: int) -> LetterMark:
    return word[index], min(index, len(word) - 1 - index), len(word)
