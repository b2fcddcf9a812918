"""A spelling list, shared among as many puzzles as it needs."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from nuripress.batch.run import RanDryError
from nuripress.errors import InputError
from nuripress.formats.notation import counted
from nuripress.kinds.operations.making import check_recipe
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Level, Record
from nuripress.recipe import Recipe

MOST_WORDS = 200
"""A longer list is a stock to choose from, and is not split."""
_MOST_CELLS = 81
"""Long words in a larger grid take many seconds to place, and a class needs dozens."""
_MOST_ADDED = 5
_MEAN_LETTERS = {Level.EASY: (6.0, 5.2), Level.MEDIUM: (6.5, 5.5)}
"""For the words of one puzzle: the most to try first, and the most if that finds none."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SpellingList:
    """The words of a recipe that cannot be met as it stands."""

    recipe: Recipe
    keeps_size: bool
    short_words: Sequence[str]
    """Long words bend in so many ways that short ones must hem them in."""

    def sets(self, make: Callable[[Recipe], list[Record]]) -> list[Sequence[Record]] | None:
        """Sets of puzzles, each set with every word; or None if no split gives them."""
        for parts in self.splits():
            try:
                made = [make(part) for part in parts]
            except RanDryError:
                continue
            self._report(parts)
            return list(zip(*made, strict=True))
        return None

    def splits(self) -> Iterator[list[Recipe]]:
        """Ways to share out the words, each among as few puzzles as it can be."""
        words = sorted(self.recipe.theme.words or (), key=len, reverse=True)
        # A word that is too long for any grid spoils every split, so it is tried first.
        if not 0 < len(words) <= MOST_WORDS or not (self.keeps_size or self._part(words[:1], 7)):
            return
        fewest = 1
        for mean in _MEAN_LETTERS.get(self.recipe.level, _MEAN_LETTERS[Level.MEDIUM]):
            for count in range(fewest, len(words) + 1):
                if parts := self._dealt(words, count, mean):
                    yield parts
                    fewest = min(count + 1, len(words))
                    break

    def _dealt(self, words: Sequence[str], count: int, mean: float) -> list[Recipe]:
        """Dealing like cards gives each puzzle long words and short, and parts those that rhyme."""
        parts = []
        for first in range(count):
            if (part := self._part(words[first::count], mean)) is None:
                return []
            parts.append(part)
        return parts

    def _part(self, words: Sequence[str], mean: float) -> Recipe | None:
        """A recipe for all of `words`, with as few short ones added as will do."""
        letters = set("".join(words))
        spare = [word for word in self.short_words if word not in (self.recipe.theme.words or ())]
        spare.sort(key=lambda word: len(letters & set(word)))
        size_for = kind_named(self.recipe.kind).parts.composer.size_for
        for added in range(_MOST_ADDED + 1):
            chosen = tuple(sorted([*words, *spare[:added]]))
            if sum(map(len, chosen)) > mean * len(chosen):
                continue
            part = replace(
                self.recipe, theme=replace(self.recipe.theme, words=chosen, all_words=True)
            )
            if size_for and not self.keeps_size:
                width, height = size_for(part.theme)
                if width * height > _MOST_CELLS:
                    return None
                part = replace(part, width=width, height=height)
            try:
                check_recipe(part)
            except InputError:
                continue
            return part
        return None

    def _report(self, parts: Sequence[Recipe]) -> None:
        own = set(self.recipe.theme.words or ())
        added = sorted({word for part in parts for word in part.theme.words or ()} - own)
        log.info(
            "The list of %s takes %s.", counted(len(own), "word"), counted(len(parts), "puzzle")
        )
        if added:
            log.warning(
                "these short words are added, so that there is only one answer: %s."
                " With more short words of your own, fewer are needed",
                ", ".join(added),
            )
