import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nuripress.errors import InputError
from nuripress.formats.words import normal_word, normal_words, read_words


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        (" ice Cream ", "ICECREAM"),
        ("jack-o’-lantern", "JACKOLANTERN"),
        ("Füße", "FÜSSE"),
        ("FÜẞE", "FÜSSE"),
        ("n\u0303andu\u0301", "ÑANDÚ"),
        ("ёжик", "ЁЖИК"),
        ("φως", "ΦΩΣ"),
        ("μαΐου", "ΜΑΪΟΥ"),
        ("ﬁsh", "FISH"),
        ("soft\u00adhyphen", "SOFTHYPHEN"),
        ("か\u3099き", "がき"),
    ],
)
def test_a_word_becomes_grid_letters(typed, letters):
    assert normal_word(typed) == letters


@pytest.mark.parametrize(("typed", "cause"), [("r2d2", "'2'"), ("a#b", "'#'"), ("q\u0301", "0301")])
def test_what_cannot_go_in_a_cell_is_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        normal_word(typed)


def test_a_list_is_sorted_and_holds_each_word_once():
    assert normal_words(["owl", "Cat", " ", "OWL", "c-a-t"]) == ("CAT", "OWL")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_words(tmp_path, encoding):
    path = tmp_path / "words.txt"
    path.write_bytes('# Pets 1\r\ncat\r\n\r\n"guinea pig", émeu;dog\t\r\n'.encode(encoding))
    assert read_words(path) == ("CAT", "DOG", "GUINEAPIG", "ÉMEU")


def test_a_bad_word_in_a_file_is_named_with_its_line(tmp_path):
    (tmp_path / "words.txt").write_text("cat\n4ox\n")
    with pytest.raises(InputError, match=r"words.txt line 2: the word '4ox'"):
        read_words(tmp_path / "words.txt")


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(categories=["Lu", "Ll", "Lt", "Lm", "Zs", "Pd"]), max_size=8))
def test_normalising_twice_changes_nothing(typed):
    word = normal_word(typed)
    assert normal_word(word) == word == word.upper() == unicodedata.normalize("NFC", word)
