"""A code gives the same puzzles, levels and scores until a version is raised.

When one of these fails and the change is meant, raise the version and add a line for it here.
Never edit the digest of a version that has been released.
"""

import hashlib
import json
from functools import cache

from nuripress.batch.run import make_records
from nuripress.kinds.operations.files import record_to_json
from nuripress.puzzle import Record
from nuripress.recipe import Recipe, Theme
from tests.kinds.all_kinds import every_kind, levels_of

# By kind and generator.
PUZZLES = {
    ("nurikabe", 2): "5fdbd79755866ea8",
    ("nurimeizu", 2): "0f357807f1489dbc",
    ("pento", 2): "475fa67225a96b59",
    ("tapa-islands", 2): "c7bbecd106633777",
    ("word", 2): "77461ba8618723bd",
    ("full", 2): "22e3cce581a1c5b3",
    ("double", 2): "5e6e3405ea9adb0e",
}

# By kind, generator and grader.
GRADES = {
    ("nurikabe", 2, 2): "0250e22c2c6b2465",
    ("nurimeizu", 2, 2): "f4cfdac6b79ecc74",
    ("pento", 2, 1): "0a82b450aa7544ed",
    ("tapa-islands", 2, 1): "b1bf5c5a98c1bdce",
    ("word", 2, 1): "7bff9fe157d36648",
    ("full", 2, 1): "d94a9effb9bf32d2",
    ("double", 2, 2): "a58e024f23fab6d9",
}

# Sizes and themes that take other paths through a generator.
MORE = [
    Recipe("nurikabe", 20, 20),
    Recipe("nurikabe", 10, 10, theme=Theme(symmetry="point")),
    Recipe("nurikabe", 10, 10, theme=Theme(clues=(3, 4, 5, 6, 7), hidden=2)),
    Recipe("nurimeizu", 20, 20),
    Recipe("nurimeizu", 10, 10, theme=Theme(symmetry="mirror")),
    Recipe("nurimeizu", 10, 10, theme=Theme(rooms=(1, 4), marks="circles", corners=True)),
    Recipe("word", 6, 6, theme=Theme(words=("APPLE", "FIG", "LEMON", "PLUM"), all_words=True)),
]


@cache
def made(kind):
    recipes = [Recipe(kind.name, *kind.default_size, level) for level in levels_of(kind)]
    recipes += [recipe for recipe in MORE if recipe.kind == kind.name]
    return [record for recipe in recipes for record in make_records(recipe, "pin", 3, workers=1)]


def digest(values):
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


@every_kind
def test_a_code_gives_the_puzzles_of_this_generator(kind):
    puzzles = [record_to_json(Record(record.puzzle)) for record in made(kind)]
    assert digest(puzzles) == PUZZLES[kind.name, kind.generator]


@every_kind
def test_they_have_the_grades_of_this_grader(kind):
    grades = [(record.difficulty, record.score) for record in made(kind)]
    assert digest(grades) == GRADES[kind.name, kind.generator, kind.grader]
