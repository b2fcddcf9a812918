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
    ("nurikabe", 2): "d0392f589748c558",
    ("nurimeizu", 2): "6f827e69e8e825f5",
    ("pento", 2): "62e12e9fc1ee061d",
    ("tapa-islands", 2): "138af9ee194415dc",
    ("word", 2): "2994fc76ba127e3f",
    ("full", 2): "a21950682881b404",
    ("double", 2): "646a6960a4fddc80",
}

# By kind, generator and grader.
GRADES = {
    ("nurikabe", 2, 2): "540125c070d47d45",
    ("nurimeizu", 2, 2): "a0110c325f70f6cd",
    ("pento", 2, 1): "f5ab55523c515031",
    ("tapa-islands", 2, 1): "27d99dfca2264c6f",
    ("word", 2, 1): "75d21cea27820c66",
    ("full", 2, 1): "92d897f1577f7cd8",
    ("double", 2, 2): "a0bf41abf21abc57",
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
