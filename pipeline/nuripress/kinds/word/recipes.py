"""Which words suit which grid: the size to choose, and the recipes that cannot be met."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from nuripress.formats.notation import counted
from nuripress.kinds.shared.footprints import footprint, load_at
from nuripress.kinds.word import KIND
from nuripress.kinds.word.lexicon import LONGEST, WordLists, our_lists
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme

# Loads, in percent of the rim's corners. A free choice of words keeps to the comfortable ones.
_SPARSEST, _AIRY, _BEST, _SNUG, _DENSEST = 40, 55, 75, 95, 110
_FEWEST_WORDS = 3
_MOST_NAMED = 12


def default_size(theme: Theme) -> tuple[int, int]:
    """The grid for a theme's words. If none suits them, the nearest, which `refusal` explains."""
    if theme.words is None:
        return KIND.default_size
    load = load_of(theme.words)
    if not theme.all_words:
        load = min(load, load_at(*KIND.default_size, _BEST))

    def rank(size: tuple[int, int]) -> tuple[bool, int]:
        refused = _fault(Recipe(KIND.name, *size, Level.MEDIUM, theme)) is not None
        return refused, abs(load_at(*size, _BEST) - load) + 4 * (size[0] - size[1])

    return min(_sizes(), key=rank)


def _sizes() -> Iterator[tuple[int, int]]:
    """Squares, and rectangles a little wider than high."""
    return ((w, h) for h in KIND.sides for w in KIND.sides if 0 <= w - h <= 2)


@lru_cache(maxsize=16)
def refusal(recipe: Recipe) -> str | None:
    fault = _fault(recipe)
    if fault is None or recipe.theme.words is None:
        return fault
    width, height = default_size(recipe.theme)
    if _fault(replace(recipe, width=width, height=height)) is None:
        return f"{fault}; or use the size {width}x{height}, which suits these words"
    return fault


def _fault(recipe: Recipe) -> str | None:
    words, every = recipe.theme.words, recipe.theme.all_words
    if words is None:
        return "to use all the words, give the words too" if every else None
    longest = _longest(recipe)
    usable = [word for word in words if len(word) <= longest]
    short_of_words = len(usable) < _FEWEST_WORDS or load_of(usable) < _load(recipe, _SPARSEST)
    if len(usable) < len(words) and (every or short_of_words):
        too_long = _named(word for word in words if len(word) > longest)
        return f"a word can have {longest} letters at most here, so leave out {too_long}"
    if short_of_words:
        lack = _load(recipe, _SPARSEST) - load_of(usable)
        more = max(_FEWEST_WORDS - len(usable), -(-lack // footprint(5)))
        return f"the words are too few for the grid; add about {counted(more, 'word')}"
    if every and load_of(words) > _load(recipe, _DENSEST):
        extra = _named(_overflow(words, _load(recipe, _DENSEST)))
        return (
            f"there is no room for all {len(words)} words; leave out {extra}, "
            "or do not ask for all the words, so that each puzzle takes some of them"
        )
    if not every and not _can_fill(usable, _load(recipe, _SPARSEST), _load(recipe, _DENSEST)):
        return "no choice of these words fills the grid; add some shorter words"
    return None


def _longest(recipe: Recipe) -> int:
    return min(LONGEST, recipe.width * recipe.height // 4)


def load_of(words: Iterable[str]) -> int:
    return sum(footprint(len(word)) for word in words)


def _load(recipe: Recipe, percent: int) -> int:
    return load_at(recipe.width, recipe.height, percent)


def _overflow(words: Iterable[str], room: int) -> list[str]:
    """The fewest words to leave out so that the rest fit: the longest."""
    kept, left_out = sorted(words, key=len), []
    load = load_of(kept)
    while load > room:
        left_out.append(kept.pop())
        load -= footprint(len(left_out[-1]))
    return sorted(left_out)


def _named(words: Iterable[str]) -> str:
    names = [word if len(word) <= 2 * LONGEST else f"{word[:LONGEST]}…" for word in words]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _can_fill(words: Iterable[str], least: int, most: int) -> bool:
    """Whether the load of some of the words lies in a range."""
    loads, below_most = 1, (2 << most) - 1
    for word in words:
        loads |= (loads << footprint(len(word))) & below_most
    return bool(loads >> least)


def lists_for(recipe: Recipe) -> WordLists:
    """The lists to draw on. Given a choice, a small grid takes short words, and so more of them."""
    lists = (recipe.theme.words,) if recipe.theme.words else our_lists()
    return lists if recipe.theme.all_words else tuple(_handy(recipe, words) for words in lists)


def _handy(recipe: Recipe, words: tuple[str, ...]) -> tuple[str, ...]:
    longest = _longest(recipe)
    for limit in range(min(longest, 2 + (recipe.width + recipe.height) // 3), longest + 1):
        handy = tuple(word for word in words if len(word) <= limit)
        if load_of(handy) >= 2 * _load(recipe, _SNUG):
            break
    return handy


def loads_for(recipe: Recipe) -> tuple[int, int]:
    """The least and the most load of the words in one puzzle."""
    lists = lists_for(recipe)
    if recipe.theme.all_words:
        return load_of(lists[0]), load_of(lists[0])
    least, most = _load(recipe, _AIRY), _load(recipe, _SNUG)
    if all(_can_fill(words, least, most) for words in lists):
        return least, most
    return _load(recipe, _SPARSEST), _load(recipe, _DENSEST)
