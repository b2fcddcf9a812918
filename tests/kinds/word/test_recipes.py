"""Word Nurikabe from our own lists, and from what a teacher types."""

from hashlib import blake2b

import pytest

from nuripress.batch.options import PuzzleOptions
from nuripress.errors import InputError
from nuripress.kinds.operations.making import check_recipe, make
from nuripress.kinds.word import KIND
from nuripress.kinds.word.lexicon import OUR_LISTS, our_lists
from nuripress.puzzle import Level
from nuripress.recipe import Recipe
from nuripress.resources import CONFIG, WORD_FOLDERS

TWENTY = (
    "about, after, again, because, before, could, every, friend, great, house, little, mother, "
    "people, school, should, their, there, through, water, would"
)


def recipe_for(words, **options):
    return PuzzleOptions.from_flags(kind="word", words=words, **options).recipe()


@pytest.mark.parametrize("language", WORD_FOLDERS)
def test_our_lists_change_only_with_the_generator_version(language):
    pinned = {
        "en": "5f3e00e448d03bd1",
        "de": "2b87ac9377f1ad9f",
        "es": "aed9acacf99dc35f",
        "fr": "79dfd7cb1a672bf2",
    }
    digest = blake2b(repr(our_lists(language)).encode(), digest_size=8).hexdigest()
    assert (KIND.generator, digest) == (2, pinned[language])
    files = sorted((CONFIG / WORD_FOLDERS[language]).glob("*.txt"))
    assert tuple(path.stem for path in files) == OUR_LISTS[language]


def test_without_words_the_seed_picks_one_of_our_lists():
    picked = set()
    for seed in range(12):
        words = set(make(Recipe("word", 7, 6, Level.HARD), bytes([seed])).puzzle.words)
        (source, *_) = (listed for listed in our_lists("en") if words <= set(listed))
        picked.add(source)
    assert len(picked) >= 4


@pytest.mark.parametrize(
    ("words", "level"),
    [
        ("cat, hat, mat, sat, bat, rat", "easy"),
        ("cat, can, mat, map, dog", "medium"),
        ("bird, fish, frog, lion, wolf", "hard"),
        ("red, green, blue, yellow, black, white", "medium"),
        ("level, noon, kayak, dad, eye, radar", "medium"),
        ("top, pot, stop, spot, tops, I, a", "hard"),
        ("Füße, Straße, café, ice-cream, Café, sea", "medium"),
        ("кот, собака, мышь, ёж, заяц", "easy"),
        ("responsibility, duty, care, task, role, work, help", "medium"),
    ],
)
def test_all_the_words_are_used_in_a_grid_chosen_for_them(words, level):
    recipe = recipe_for(words, all_words=True, difficulty=level)
    record = make(recipe, b"class")
    assert (record.puzzle.words, record.difficulty) == (recipe.theme.words, level)


def test_a_long_list_gives_each_puzzle_some_of_its_words():
    recipe = recipe_for(TWENTY, size="7x7", difficulty="hard")
    chosen = [make(recipe, bytes([seed])).puzzle.words for seed in range(3)]
    assert all(set(words) < set(recipe.theme.words) for words in chosen)
    assert all(len(set(words)) == len(words) for words in chosen) and len(set(chosen)) > 1


@pytest.mark.parametrize(
    ("words", "all_words", "size"),
    [
        ("animals", False, (10, 10)),
        (TWENTY, False, (10, 10)),
        ("sun, moon, star, comet", False, (6, 6)),
        (", ".join(TWENTY.split(", ")[:12]), True, (12, 12)),
    ],
)
def test_the_words_choose_the_size(words, all_words, size):
    recipe = recipe_for(words, all_words=all_words)
    check_recipe(recipe)
    assert (recipe.width, recipe.height) == size


@pytest.mark.parametrize(
    ("words", "options", "reason"),
    [
        (TWENTY, {}, "no room for all 20 words; leave out BECAUSE, LITTLE, .* and THROUGH,"),
        ("one, two, three, four, five, six, seven", {"size": "6"}, "SEVEN.* size 8x7"),
        ("sun, moon, star, comet", {"size": "10"}, "too few .* add 6 words .* size 6x6"),
        ("cat, dog", {}, "too few"),
        ("cat, can, mat, man, dog", {}, "so alike .* in place of MAT$"),
        ("cat, dog, owl, electroencephalogram", {}, "leave out ELECTROENCEPHALOGRAM"),
        ("dictionary, government, experience, restaurant", {}, "8 letters on average.*GOVERNMENT"),
    ],
)
def test_words_that_cannot_fit_are_named(words, options, reason):
    with pytest.raises(InputError, match=reason):
        check_recipe(recipe_for(words, all_words=True, **options))
