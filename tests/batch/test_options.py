import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nuripress import resources
from nuripress.batch.options import PuzzleOptions, options_of
from nuripress.errors import InputError
from nuripress.formats.config import ConfigModel, load_config
from nuripress.puzzle import Level
from nuripress.recipe import OPTIONS, Recipe, Theme


def recipe(kind="nurikabe", **flags):
    return PuzzleOptions.from_flags(kind=kind, **flags).recipe()


def test_defaults():
    assert recipe() == Recipe("nurikabe", 10, 10, Level.MEDIUM)
    assert recipe("double") == Recipe("double", 8, 8, Level.MEDIUM)


@pytest.mark.parametrize("size", ["12", 12, "12x12", " 12 x 12 ", "12×12", "12X12", "12 by 12"])
def test_spellings(size):
    typed = recipe("Tapa Islands", size=size, difficulty=" Hard")
    assert typed == Recipe("tapa-islands", 12, 12, Level.HARD)


@pytest.mark.parametrize("size", ["18x10", (18, 10), ["18", "10"]])
def test_the_width_comes_first(size):
    assert recipe(size=size) == Recipe("nurikabe", 18, 10)


THEMES = [
    ("nurikabe", {"clues": "4"}, Theme(clues=(4,))),
    ("nurikabe", {"clues": "only 4s"}, Theme(clues=(4,))),
    ("nurikabe", {"clues": "3-5"}, Theme(clues=(3, 4, 5))),
    ("nurikabe", {"clues": "3 to 5"}, Theme(clues=(3, 4, 5))),
    ("nurikabe", {"clues": "6, 2,4"}, Theme(clues=(2, 4, 6))),
    ("nurikabe", {"clues": "2 4 and 6"}, Theme(clues=(2, 4, 6))),
    ("nurikabe", {"clues": ["7", "2–3"]}, Theme(clues=(2, 3, 7))),
    ("nurikabe", {"clues": range(3, 6)}, Theme(clues=(3, 4, 5))),
    ("nurikabe", {"symmetry": "Point", "hidden": "2"}, Theme(symmetry="point", hidden=2)),
    ("nurikabe", {"symmetry": "none", "corners": "no"}, Theme()),
    ("nurimaze", {"rooms": "1-3", "corners": "yes"}, Theme(rooms=(1, 3), corners=True)),
    ("nurimeizu", {"rooms": [1, 5]}, Theme(rooms=(1, 5))),
    ("nurimeizu", {"marks": "Circles only"}, Theme(marks="circles")),
    ("nurimeizu", {"marks": "no"}, Theme(marks="none")),
    ("nurimeizu", {"marks": "both"}, Theme()),
    ("word", {"words": "owl, Füße"}, Theme(words=("FÜSSE", "OWL"))),
    (
        "word",
        {"words": ["no", "a b"], "all_words": True},
        Theme(words=("AB", "NO"), all_words=True),
    ),
]


@pytest.mark.parametrize(("kind", "flags", "theme"), THEMES)
def test_themes_as_typed_and_back_from_a_records_origin(kind, flags, theme):
    asked = recipe(kind, size=10, **flags)
    assert asked.theme == theme
    stored = json.loads(json.dumps(options_of(asked, "section 2")))
    assert stored == options_of(asked, "section 2")
    assert stored.pop("stream") == "section 2"
    assert recipe(asked.kind, **stored) == asked


@pytest.mark.parametrize(("kind", "flags", "theme"), THEMES)
def test_a_theme_spelt_as_flags_reads_back(kind, flags, theme):
    pairs = (flag.removeprefix("--").partition(" ") for flag in theme.flags())
    typed = {key.replace("-", "_"): text or True for key, _, text in pairs}
    assert recipe(kind, size=10, **typed).theme == theme


def test_an_option_at_its_default_is_not_in_the_origin():
    defaults = {key: option.default for key, option in OPTIONS.items()}
    assert options_of(recipe(**defaults)) == {"size": "10x10", "difficulty": "medium"}


def test_the_stored_options():
    assert options_of(recipe(size="18 × 10", clues="2-3", hidden=0)) == {
        "size": "18x10",
        "difficulty": "medium",
        "clues": [2, 3],
    }


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"kind": "nurikabee"}, "Did you mean nurikabe"),
        ({"size": "ten"}, "size: 'ten' is not a size"),
        ({"size": "10x10x10"}, "is not a size"),
        ({"size": "-7"}, "is not a size"),
        ({"difficulty": "tough"}, "not one of easy, medium, hard, expert"),
        ({"clues": "7-3"}, "write 3-7"),
        ({"clues": "0-3"}, "between 1 and"),
        ({"clues": "1-4000"}, "between 1 and 250"),
        ({"clues": "-3"}, "cannot read"),
        ({"clues": "2.5"}, "cannot read"),
        ({"clues": "1-3-5"}, "cannot read"),
        ({"clues": "1000003"}, "cannot read"),
        ({"hidden": -1}, "hidden should be greater"),
        ({"rooms": "1-4"}, "rooms is a theme of nurimeizu, not of nurikabe"),
        ({"kind": "nurimeizu", "rooms": "1,4"}, "has gaps"),
        ({"kind": "word", "all_words": True}, "give the words too"),
        ({"kind": "word", "words": "cat dog"}, "put commas between them"),
        ({"kind": "word", "words": []}, "there are 0 words"),
        ({"kind": "word", "words": [["a"]]}, "give a list of words"),
    ],
)
def test_bad_options(flags, message):
    with pytest.raises(InputError, match=message):
        recipe(**flags)


def test_words_come_from_a_file_beside_the_config_or_a_packaged_list(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "CONFIG", tmp_path)
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "sea-life.txt").write_text("eel\ncod\n")
    (tmp_path / "mine.txt").write_text("owl\n")
    for name, words in [("mine.txt", ("OWL",)), ("Sea Life", ("COD", "EEL"))]:
        (tmp_path / "a.yaml").write_text(f"kind: word\nwords: {name}")
        assert load_config(tmp_path / "a.yaml", PuzzleOptions).words == words


def test_a_config_reads_a_word_file_once(tmp_path, monkeypatch):
    class Many(ConfigModel):
        slots: list[PuzzleOptions]

    reads = []
    monkeypatch.setattr(
        "nuripress.formats.words.read_words", lambda path: reads.append(path) or ("OWL",)
    )
    (tmp_path / "mine.txt").touch()
    (tmp_path / "a.yaml").write_text("slots:\n" + "- {kind: word, words: mine.txt}\n" * 3)
    assert [slot.words for slot in load_config(tmp_path / "a.yaml", Many).slots] == [("OWL",)] * 3
    assert reads == [tmp_path / "mine.txt"]


def test_a_theme_of_another_kind_is_named_by_line(tmp_path):
    (tmp_path / "a.yaml").write_text("kind: pento\nsize: 8\nhidden: 2\n")
    with pytest.raises(InputError, match="line 3: hidden is a theme of nurikabe"):
        load_config(tmp_path / "a.yaml", PuzzleOptions)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(PuzzleOptions.model_fields)), st.text("0149x×-–., ;tos²٣~/\0"))
def test_any_text_gives_options_or_a_message(key, text):
    kind = "word" if "words" in key else "nurikabe"
    with contextlib.suppress(InputError):
        assert PuzzleOptions.from_flags(**{"kind": kind, key: text}).kind == kind
