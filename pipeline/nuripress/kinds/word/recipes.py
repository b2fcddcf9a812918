"""Which words suit which grid: the size to choose, and the recipes that cannot be met."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from nuripress.formats.notation import counted
from nuripress.kinds.shared.pieces.footprints import footprint, load_at
from nuripress.kinds.word.lexicon import LONGEST, WordLists, our_lists
from nuripress.kinds.word.lookalikes import lookalikes
from nuripress.kinds.word.sizes import SIDES, USUAL_SIZE
from nuripress.puzzle import Level
from nuripress.recipe import GENTLE_ISLAND, Recipe, Theme

# Loads, in percent of the rim's corners. A free choice of words keeps to the comfortable ones.
_SPARSEST, _AIRY, _ROOMY, _BEST, _SNUG, _DENSEST = 40, 55, 65, 88, 98, 100
_EASY_MEAN, _LONGEST_MEAN = 7, 8
_FEWEST_WORDS = 3
_MOST_NAMED = 12
_AMPLE = 100
"""A list of more words than this has enough that can be told apart."""


def default_size(theme: Theme) -> tuple[int, int]:
    """The grid for a theme's words. If none suits them, the nearest, which `refusal` explains."""
    if theme.words is None:
        return USUAL_SIZE
    load = load_of(theme.words)
    if not theme.all_words:
        alike = lookalikes(theme.words) if len(theme.words) <= _AMPLE else []
        load = min(load - load_of(alike), load_at(*USUAL_SIZE, _BEST))

    def misfit(size: tuple[int, int]) -> tuple[bool, int]:
        overfull = theme.all_words and load > load_at(*size, _DENSEST)
        gap = abs(load_at(*size, _BEST) - load) + 2 * (size[0] - size[1])
        return overfull, gap

    sizes = sorted(_sizes(), key=misfit)
    suitable = (size for size in sizes if not _fault(Recipe("word", *size, theme=theme)))
    return next(suitable, sizes[0])


def _sizes() -> Iterator[tuple[int, int]]:
    """Squares, and rectangles a little wider than high."""
    return ((w, h) for h in SIDES for w in SIDES if 0 <= w - h <= 2)


@lru_cache(maxsize=16)
def refusal(recipe: Recipe) -> str | None:
    fault = _fault(recipe)
    if fault is None or recipe.theme.words is None:
        return fault
    width, height = default_size(recipe.theme)
    if _fault(replace(recipe, width=width, height=height)) is None:
        return f"{fault}; or use the size {width}x{height}, which suits them"
    return fault


def _fault(recipe: Recipe) -> str | None:
    words, every = recipe.theme.words, recipe.theme.all_words
    if words is None:
        return "to use all the words, give the words too" if every else None
    longest = _longest(recipe)
    usable = sorted((word for word in words if len(word) <= longest), key=len)
    if len(usable) < len(words) and (every or _lacking(recipe, usable)):
        too_long = _named(word for word in words if len(word) > longest)
        return f"a word can have {longest} letters at most here, so leave out {too_long}"
    if more := _lacking(recipe, usable):
        return f"the words are too few for the grid; add {counted(more, 'word')} or so"
    fitting = _shortest(usable, _load(recipe, _densest(recipe, usable)))
    if every and len(fitting) < len(words):
        return (
            f"there is no room for all {len(words)} words; leave out "
            f"{_named(sorted(usable[len(fitting) :]))}, or ask for only some in each puzzle"
        )
    if not _can_fill(usable, _load(recipe, _SPARSEST), _load(recipe, _DENSEST)):
        return "no choice of these words fills the grid; add some shorter words"
    return _too_long_together(fitting, recipe.level) or _too_alike(recipe, usable)


def _lacking(recipe: Recipe, words: list[str]) -> int:
    """About how many more words the grid needs."""
    lack = _load(recipe, _sparsest(words)) - load_of(words)
    return max(0, _FEWEST_WORDS - len(words), -(-lack // footprint(4)))


def _too_alike(recipe: Recipe, words: list[str]) -> str | None:
    alike = lookalikes(words) if len(words) <= _AMPLE else []
    rest = [word for word in words if word not in alike]
    if not alike or not (recipe.theme.all_words or _lacking(recipe, rest)):
        return None
    return (
        "some of the words are so alike that they could change places in any grid; "
        f"put other words in place of {_named(alike)}"
    )


def _too_long_together(words: list[str], level: Level) -> str | None:
    """Long words can bend in so many ways that short ones must hem them in."""
    mean = _EASY_MEAN if level is Level.EASY else _LONGEST_MEAN
    if sum(map(len, words)) <= mean * len(words):
        return None
    return (
        f"at this level the words may have {mean} letters on average, and these have more; "
        f"put short words in place of some of {_named(w for w in words[::-1] if len(w) > mean)}"
    )


def _longest(recipe: Recipe) -> int:
    return min(LONGEST, recipe.width * recipe.height // 4)


def _sparsest(words: list[str]) -> int:
    """Long words need a tighter grid to hold them in place."""
    mean = _mean(words)
    return _SPARSEST if mean < 5 else _AIRY if mean < 6 else _ROOMY


def _densest(recipe: Recipe, words: list[str]) -> int:
    """Long words that pack a large grid leave the composer too little room to move them."""
    return _BEST if recipe.width * recipe.height > 100 and _mean(words) >= 5 else _DENSEST


def _mean(words: list[str]) -> int:
    return sum(map(len, words)) // max(1, len(words))


def load_of(words: Iterable[str]) -> int:
    return sum(footprint(len(word)) for word in words)


def _load(recipe: Recipe, percent: int) -> int:
    return load_at(recipe.width, recipe.height, percent)


def _shortest(by_length: list[str], room: int) -> list[str]:
    """As many words as fit."""
    loads = accumulate(footprint(len(word)) for word in by_length)
    return by_length[: sum(load <= room for load in loads)]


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
    lists = (recipe.theme.words,) if recipe.theme.words else our_lists(recipe.theme.words_in)
    return lists if recipe.theme.all_words else tuple(_handy(recipe, words) for words in lists)


def _handy(recipe: Recipe, words: tuple[str, ...]) -> tuple[str, ...]:
    longest = _longest(recipe)
    liked = 2 + (recipe.width + recipe.height) // 3
    if recipe.theme.style == "gentle":
        liked = min(liked, GENTLE_ISLAND)
    for limit in range(min(longest, liked), longest + 1):
        handy = tuple(word for word in words if len(word) <= limit)
        if load_of(handy) >= 2 * _load(recipe, _SNUG):
            break
    return handy


@lru_cache(maxsize=16)
def loads_for(recipe: Recipe) -> tuple[int, int]:
    """The least and the most load of the words in one puzzle."""
    lists = lists_for(recipe)
    if recipe.theme.all_words:
        return load_of(lists[0]), load_of(lists[0])
    least, most = _load(recipe, _ROOMY), _load(recipe, _SNUG)
    if all(_can_fill(words, least, most) for words in lists):
        return least, most
    return _load(recipe, _SPARSEST), _load(recipe, _DENSEST)
