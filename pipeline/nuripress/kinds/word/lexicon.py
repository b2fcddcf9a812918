"""The words that a recipe draws on, as Python and the composer's kernels hold them."""

from functools import cache
from itertools import accumulate, chain
from typing import Annotated

from nuripress import resources
from nuripress.engine.board import SHAPES
from nuripress.engine.memory import Capacity, Stack, Struct
from nuripress.engine.view import View, allocate
from nuripress.formats.words import MAX_LISTED, read_words
from nuripress.kinds.word.position import alike_words, alphabet_of

WordLists = tuple[tuple[str, ...], ...]

LONGEST = 16
"""The longest word that the composer has room for."""
OUR_LISTS = {
    "en": ("animals", "food", "home", "music", "nature", "ocean", "school", "space", "sports"),
    "de": ("essen", "haus", "meer", "natur", "schule", "tiere"),
    "es": ("animales", "casa", "comida", "escuela", "mar", "naturaleza"),
    "fr": ("animaux", "classe", "cuisine", "maison", "mer", "paysage"),
}
"""The packaged lists that a seed chooses among. A file added beside them changes no puzzle."""
_MOST_LISTS = max(map(len, OUR_LISTS.values()))


class ListedWord(Struct):
    start: int
    """Where its letters begin. Words that a grid cannot tell apart share theirs."""
    length: int


class Lexicon(Struct):
    entries: Annotated[Stack[ListedWord], Capacity(fixed=MAX_LISTED)]
    letters: Annotated[Stack[int], Capacity(fixed=MAX_LISTED * LONGEST)]
    list_starts: Annotated[Stack[int], Capacity(fixed=_MOST_LISTS + 1)]
    """The first entry of each list, and then the number of entries."""


@cache
def our_lists(language: str) -> WordLists:
    folder = resources.CONFIG / resources.WORD_FOLDERS[language]
    return tuple(read_words(folder / f"{name}.txt") for name in OUR_LISTS[language])


class Vocabulary:
    """Word lists, laid out for the kernels."""

    def __init__(self, lists: WordLists) -> None:
        self.words = list(chain(*lists))
        groups = alike_words(self.words)
        self.written = {word: first for first, alike in groups.items() for word in alike}
        """The way round in which each word is laid along its route."""
        starts = dict(zip(groups, accumulate(map(len, groups), initial=0), strict=False))
        numbers = {letter: number for number, letter in enumerate(alphabet_of(groups))}
        self.lexicon: View = allocate(Lexicon, SHAPES[0])
        self.lexicon.letters.fill([numbers[letter] for letter in "".join(groups)])
        self.lexicon.list_starts.fill(list(accumulate(map(len, lists), initial=0)))
        for word in self.words:
            entry = self.lexicon.entries.push()
            entry.start, entry.length = starts[self.written[word]], len(word)
